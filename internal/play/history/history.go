// Package history answers questions about a person's saved games: which they
// played, with what fleets, and how their daily seas went.
package history

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// Part is a finished game of Battleship, and the seat that one player had in it.
type Part struct {
	library.SavedGame
	Seat engine.Seat
}

// PartsOf yields the named person's parts in their latest games, newest first. It may wait for a disk.
func PartsOf(games library.Summaries, name string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for game := range games.Finished() {
			for _, seat := range engine.Seats() {
				player := game.Players[seat]
				theirs := !player.Kind.Program() && player.Kind != record.Nobody && strings.EqualFold(player.Name, name)
				if game.Game == record.BattleshipGame && theirs && !yield(Part{game, seat}) {
					return
				}
			}
		}
	}
}

// People returns a name, and then those of the others who have lately finished a
// game of Battleship at this keyboard. It may wait for a disk.
func People(games library.Summaries, name string) []string {
	const most = 8
	names := []string{name}
	for game := range games.Finished() {
		for _, player := range game.Players {
			if games.HasOneOwner() || len(names) == most {
				return names
			}
			if game.Game == record.BattleshipGame && player.Kind == record.Person {
				names = withName(names, player.Name)
			}
		}
	}
	return names
}

// withName appends a name, unless it is there in some letter case.
func withName(names []string, name string) []string {
	if slices.ContainsFunc(names, func(known string) bool { return strings.EqualFold(known, name) }) {
		return names
	}
	return append(names, name)
}

// GamesToLearnFrom returns the parts, newest first, from which a level learns the named person's habits.
func GamesToLearnFrom(games library.Summaries, name string) (parts []Part) {
	const memory = 100 // games; the weight of an older one would be negligible
	for part := range PartsOf(games, name) {
		if part.Fleets[part.Seat] != nil {
			parts = append(parts, part)
		}
		if len(parts) == memory {
			break
		}
	}
	return parts
}

// FleetsOf returns the named person's fleets in their GamesToLearnFrom.
func FleetsOf(games library.Summaries, name string) (fleets []battleship.Fleet) {
	for _, part := range GamesToLearnFrom(games, name) {
		fleets = append(fleets, part.Fleets[part.Seat])
	}
	return fleets
}

// ErrNoPreviousFleet is what to tell a player for whom PreviousFleet finds none.
var ErrNoPreviousFleet = errors.New("you have no previous fleet that fits these rules")

// PreviousFleet returns a player's fleet from the latest finished game where it
// fits the rules, or nil. It may wait for the disk. A guest can give any name,
// so a guest is offered no fleet, and a guest's fleet is offered to nobody.
func PreviousFleet(games library.Summaries, player record.Player, rules battleship.Rules) battleship.Fleet {
	if player.Kind != record.Person {
		return nil
	}
	for game := range games.Finished() {
		for seat, owner := range game.Players {
			theirs := owner.Kind == player.Kind && strings.EqualFold(owner.Name, player.Name)
			if fleet := refit(rules, game.Fleets[seat]); theirs && fleet != nil {
				return fleet
			}
		}
	}
	return nil
}

// refit returns an old fleet with the ships' names in these rules, or nil if it
// is not a whole and legal fleet under them.
func refit(rules battleship.Rules, old battleship.Fleet) battleship.Fleet {
	if len(old) != len(rules.Fleet) {
		return nil
	}
	var fleet battleship.Fleet
	for i, ship := range old {
		ship.Name = rules.Fleet[i].Name
		if rules.CheckPlacement(fleet, ship) != nil {
			return nil
		}
		fleet = append(fleet, ship)
	}
	return fleet
}

// Latest returns the latest game that is wanted, or nil. It lists them all only if no recent one is. It may wait for a disk.
func Latest(games library.Summaries, today daily.Date, wanted func(library.SavedGame) bool) *library.SavedGame {
	found, _ := games.Recent(today) // the menu tells of damage
	if !slices.ContainsFunc(found[:min(len(found), library.RecentGames)], wanted) {
		found, _ = games.List()
	}
	if i := slices.IndexFunc(found, wanted); i >= 0 {
		return &found[i]
	}
	return nil
}

// Replayable returns the finished games of a list, but for daily seas that somebody has yet to sink.
// If there is none it says so.
func Replayable(games []library.SavedGame) ([]library.SavedGame, error) {
	inPlay := map[string]bool{}
	for _, game := range games {
		inPlay[game.Daily] = inPlay[game.Daily] || game.Daily != "" && !game.Practice && !game.Outcome.Over()
	}
	hidden := func(game library.SavedGame) bool { return !game.Outcome.Over() || inPlay[game.Daily] }
	if games = slices.DeleteFunc(slices.Clone(games), hidden); len(games) == 0 {
		return nil, errors.New("there is no finished game to replay yet")
	}
	return games, nil
}

// SuggestLevel returns a sentence that suggests the next level, if the named person's latest
// three games against the computer were wins against this level, or else "". It may wait for a disk.
func SuggestLevel(games library.Summaries, name string, level record.Kind) string {
	levels, wins := []record.Kind{record.Easy, record.Normal, record.Hard, record.Master}, 0
	for part := range PartsOf(games, name) {
		against := part.Players[part.Seat.Other()].Kind
		if !against.Computer() {
			continue
		}
		if against != level || level == record.Master || part.Outcome != engine.WinFor(part.Seat) {
			break
		}
		if wins++; wins == 3 {
			return "Three wins running! Try " + string(levels[slices.Index(levels, level)+1]) + " next."
		}
	}
	return ""
}
