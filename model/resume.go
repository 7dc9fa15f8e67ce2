package model

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
)

var errUnfinished = errors.New("an unfinished game of Battleship has no replay: it would show the fleets")

// fetchGame claims a saved game, to go on with it. It may wait for the disk.
func fetchGame(e *env, game SavedGame) (opener, error) {
	if game.Game == record.WarGame {
		saved, err := claim(e.Library, game.ID, record.WarGame)
		return func(e *env) (screen, tea.Cmd) { return resumeWar(e, saved, slot{library: e.Library, id: game.ID}) }, err
	}
	if game.Players[guestSeat].Kind == record.Guest {
		invite, problem := e.Library.Invite(game.ID)
		return hostAgain(game, invite, problem), nil
	}
	match, err := claimMatch(e, game.ID)
	return func(e *env) (screen, tea.Cmd) { return openMatch(e, match, true) }, err
}

// claim takes up a saved game, which must still be what it was listed as.
func claim(library Library, id GameID, listed record.Game) (record.Record, error) {
	saved, err := library.Claim(id)
	if err == nil && (saved.War != nil) != (listed == record.WarGame) {
		library.Release(id)
		err = fmt.Errorf("the saved game is no longer one of %s", listed)
	}
	return saved, err
}

// replayOf returns the opener of a record's replay.
func replayOf(saved record.Record) (opener, error) {
	if saved.Battleship == nil {
		_, err := saved.Summary() // a playback trusts its moves
		return func(e *env) (screen, tea.Cmd) { return openWarReplay(e, saved.Header, *saved.War) }, err
	}
	game, err := saved.Battleship.Replay()
	if err == nil && !game.Public().Outcome.Over() {
		err = errUnfinished
	}
	return func(e *env) (screen, tea.Cmd) { return openReview(e, saved.Names(), game.Public()) }, err
}
