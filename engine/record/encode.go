package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// Encode returns the record as indented JSON, or an error if it holds no game.
func (r Record) Encode() ([]byte, error) {
	f := file{Game: r.Game(), Played: r.Played.UTC().Format(time.RFC3339Nano), Players: r.Players[:], Score: r.Score[:]}
	switch f.Game {
	case BattleshipGame:
		f.Battleship = r.Battleship.file()
	case WarGame:
		w := r.War
		f.War = &warFile{
			Rules: w.Rules, Deck: words(w.Deck[:]), Pickups: pickupLines(w.Pickups),
			Hands: addedField(w.Hands), Paused: addedField(w.Paused), Pending: addedField(w.Pending),
		}
	default:
		return nil, errNoGame
	}
	f.Version = f.oldestVersion()
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

func (b *Battleship) file() *battleshipFile {
	f := &battleshipFile{
		Rules: rulesFile{
			Name:     b.Rules.Name,
			Fleet:    b.Rules.Fleet,
			MayTouch: b.Rules.MayTouch,
			Salvo:    b.Rules.Salvo,
			Streak:   b.Rules.Streak,
		},
		First: int(b.First), SharedScreen: b.SharedScreen, Shots: lines(b.Volleys),
		TipsAllowed: addedField(b.TipsAllowed),
		Tips:        addedField(b.Tips),
		Daily:       addedField(b.Daily),
		Practice:    addedField(b.Practice),
		Forfeit:     addedField(b.Forfeit),
		Learned:     addedField(b.Learned),
		Marked:      addedField(words(b.Marked)),
		Tipped:      addedField(b.Tipped),
	}
	if b.Rules.Size != battleship.Side {
		f.Rules.Size = addedField(b.Rules.Size)
	}
	if b.Resigned {
		f.Resigned = fmt.Append(nil, int(b.Resigner))
	}
	for seat, fleet := range b.Fleets {
		ships := make([]string, len(fleet))
		for i, ship := range fleet {
			ships[i] = fmt.Sprint(ship.Head, " ", ship.Orientation)
		}
		f.Fleets = append(f.Fleets, fleetFile{Ships: ships, Confirmed: b.Confirmed[seat]})
	}
	return f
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
