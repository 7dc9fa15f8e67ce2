package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/warroom/engine/war"
)

// Encode returns the record as indented JSON, or an error if it holds no game.
func (r Record) Encode() ([]byte, error) {
	f := file{Version: version, Game: r.Game(), Played: r.Played.UTC().Format(time.RFC3339Nano), Players: r.Players[:], Score: r.Score[:]}
	switch f.Game {
	case BattleshipGame:
		b := r.Battleship
		f.Battleship = &battleshipFile{Rules: b.Rules, First: int(b.First), SharedScreen: b.SharedScreen, Shots: lines(b.Volleys)}
		for seat, fleet := range b.Fleets {
			ships := make([]string, len(fleet))
			for i, ship := range fleet {
				ships[i] = fmt.Sprint(ship.Head, " ", ship.Orientation)
			}
			f.Battleship.Fleets = append(f.Battleship.Fleets, fleetFile{Ships: ships, Confirmed: b.Confirmed[seat]})
		}
	case WarGame:
		w := r.War
		f.War = &warFile{Rules: w.Rules, Deck: words(w.Deck[:]), Pickups: pickupLines(w.Pickups)}
	default:
		return nil, errNoGame
	}
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

func words[T fmt.Stringer](items []T) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return strings.Join(names, " ")
}

func lines[T fmt.Stringer](groups [][]T) []string {
	list := make([]string, len(groups))
	for i, group := range groups {
		list[i] = words(group)
	}
	return list
}

func pickupLines(pickups [][]war.Card) []string {
	rounds, list := lines(pickups), []string{}
	for i, round := range rounds {
		rounds[i] = cmp.Or(round, noPickup)
	}
	for line := range slices.Chunk(rounds, pickupsPerLine) {
		list = append(list, strings.Join(line, ", "))
	}
	return list
}
