package library

import (
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
)

// ReserveDaily returns the handle for a person's attempt at a date, which only one
// program can hold. If the attempt has a file after all, it returns that
// game's id instead. It may wait for the disk.
func ReserveDaily(library Library, date daily.Date, name string) (saves *SaveHandle, existing GameID, err error) {
	shared, ok := library.(Reserver)
	if !ok {
		return NewSaveHandle(library), "", nil
	}
	id := GameID("daily-" + date)
	if !hasOneOwner(library) {
		id += GameID("-" + NameTag(name))
	}
	switch used, err := shared.Reserve(id); {
	case err != nil:
		return nil, "", err
	case used:
		return nil, id, nil
	default:
		return &SaveHandle{library: library, id: id}, "", nil
	}
}

// hasOneOwner reports whether every daily sea in a library is one person's,
// whatever they are called just now. A member of a club has such a library.
func hasOneOwner(games Summaries) bool {
	_, own := games.(DailyHider)
	return own
}

// DailyHistory returns the summaries of a library's games, in the same order.
// Those that are not the named person's are left blank.
func DailyHistory(of Summaries, games []SavedGame, name string) daily.History {
	history := make(daily.History, len(games))
	for i, game := range games {
		if hasOneOwner(of) || strings.EqualFold(game.Players[engine.One].Name, name) {
			history[i] = game.Summary
		}
	}
	return history
}

// DailyPlayers returns a name, and then those of the others who have played a daily sea, latest first.
func DailyPlayers(games []SavedGame, name string) []string {
	names, known := []string{name}, map[string]bool{strings.ToLower(name): true}
	for _, game := range games {
		if other := game.Players[engine.One].Name; game.Daily != "" && !known[strings.ToLower(other)] {
			names, known[strings.ToLower(other)] = append(names, other), true
		}
	}
	return names
}

// DailyFleet returns the fleet of a date for the players of a library.
func DailyFleet(games Summaries, date daily.Date) battleship.Fleet {
	if hider, ok := games.(DailyHider); ok {
		return hider.DailyFleet(date)
	}
	return daily.Fleet(date)
}
