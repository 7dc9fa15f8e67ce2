package history

import (
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// Daily returns the summaries of a library's games, in the same order.
// Those that are not the named person's are left blank.
func Daily(of library.Summaries, games []library.SavedGame, name string) daily.History {
	theirs := make(daily.History, len(games))
	for i, game := range games {
		if of.HasOneOwner() || strings.EqualFold(game.Players[engine.One].Name, name) {
			theirs[i] = game.Summary
		}
	}
	return theirs
}

// DailyPlayers returns a name, and then those of the others who have played a daily sea, latest first.
func DailyPlayers(games []library.SavedGame, name string) []string {
	names := []string{name}
	for _, game := range games {
		if game.Daily != "" {
			names = withName(names, game.Players[engine.One].Name)
		}
	}
	return names
}

// Rival is somebody else's finished attempt at a daily sea.
type Rival struct {
	Names [2]string // the player's, and theirs
	Shots int
	Sea   battleship.Sea
}

// DailyRival finds the best attempt of anybody else at the same computer at a daily
// sea, or nil. It must be given the sea's whole fleet, which only a player who has
// finished knows, and so it cannot spoil a sea. It may wait for the disk.
type DailyRival func(name, date string, fleet battleship.Fleet) *Rival

// DailyRivalIn returns the DailyRival of a library.
func DailyRivalIn(kept library.Library) DailyRival {
	return func(name, date string, fleet battleship.Fleet) (best *Rival) {
		if kept.HasOneOwner() {
			return nil
		}
		games, _ := kept.Recent(daily.Date(date)) // the menu tells of damage
		for _, other := range DailyPlayers(games, name)[1:] {
			i, begun := Daily(kept, games, other).Attempt(daily.Date(date))
			if !begun || !games[i].Outcome.Over() || !slices.Equal(games[i].Fleets[engine.Two], fleet) {
				continue
			}
			saved, _ := kept.Read(games[i].ID) // it may have been deleted since
			if shots := games[i].Shots[engine.One]; saved.Battleship != nil && (best == nil || shots < best.Shots) {
				game, _ := saved.Battleship.Replay() // Read has checked it
				best = &Rival{Names: [2]string{name, other}, Shots: shots, Sea: game.Public().Seas[engine.Two]}
			}
		}
		return best
	}
}
