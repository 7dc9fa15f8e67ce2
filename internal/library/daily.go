package library

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
)

// ReserveDaily returns the handle for the attempt at a date, which only one
// program can hold. If the attempt has a file after all, it returns that
// game's id instead. It may wait for the disk.
func ReserveDaily(library Library, date daily.Date) (saves *SaveHandle, existing GameID, err error) {
	shared, ok := library.(Reserver)
	if !ok {
		return NewSaveHandle(library), "", nil
	}
	id := GameID("daily-" + date)
	switch used, err := shared.Reserve(id); {
	case err != nil:
		return nil, "", err
	case used:
		return nil, id, nil
	default:
		return &SaveHandle{library: library, id: id}, "", nil
	}
}

// DailyHistory returns the summaries of games, in the same order.
func DailyHistory(games []SavedGame) daily.History {
	history := make(daily.History, len(games))
	for i, game := range games {
		history[i] = game.Summary
	}
	return history
}

// DailyFleet returns the fleet of a date for the players of a library.
func DailyFleet(games Summaries, date daily.Date) battleship.Fleet {
	if hider, ok := games.(DailyHider); ok {
		return hider.DailyFleet(date)
	}
	return daily.Fleet(date)
}
