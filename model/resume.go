package model

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
)

var errUnfinished = errors.New("an unfinished game of Battleship has no replay: it would show the fleets")

// fetchGame claims a saved game, to go on with it. It may wait for the disk.
func fetchGame(e *env, game SavedGame) (opener, error) {
	if game.Game == record.WarGame {
		saved, err := e.Library.Claim(game.ID)
		if err == nil && saved.War == nil {
			e.Library.Release(game.ID)
			err = errors.New("the saved game is no longer one of War")
		}
		return func(e *env) (screen, tea.Cmd) { return resumeWar(e, saved, slot{library: e.Library, id: game.ID}) }, err
	}
	if game.Players[guestSeat].Kind == record.Guest {
		invite, problem := e.Library.Invite(game.ID)
		return hostAgain(game, invite, problem), nil
	}
	match, err := claimMatch(e, game.ID)
	return func(e *env) (screen, tea.Cmd) { return openMatch(e, match, true) }, err
}

// replayOf returns the opener of a record's replay.
func replayOf(saved record.Record) (opener, error) {
	summary, err := saved.Summary()
	switch {
	case err != nil:
		return nil, err
	case saved.War != nil:
		return func(e *env) (screen, tea.Cmd) { return openWarReplay(e, saved.Header, *saved.War) }, nil
	case !summary.Outcome.Over():
		return nil, errUnfinished
	}
	game, err := saved.Battleship.Replay()
	return func(e *env) (screen, tea.Cmd) { return openReview(e, saved.Names(), game.Public()) }, err
}
