package model

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
)

// ErrUnfinished refuses the replay of a game that is still being played.
var ErrUnfinished = errors.New("an unfinished game of Battleship has no replay: it would show the fleets")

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
		return nil, ErrUnfinished
	}
	game, err := saved.Battleship.Replay()
	return func(e *env) (screen, tea.Cmd) { return openReview(e, saved.Names(), game.Public()) }, err
}

func gameWords(s record.Summary) string {
	switch {
	case s.Game == record.WarGame:
		return "War"
	case s.Rules.Name == (Settings{}).preset().Name:
		return "Battleship"
	default:
		return "Battleship " + s.Rules.Name
	}
}

func playerWords(s record.Summary) string {
	switch second := s.Players[1]; {
	case second.Kind.Computer():
		return s.Players[0].Name + " v " + string(second.Kind)
	case second.Kind == record.Guest:
		return s.Players[0].Name + " v " + second.Name + " (SSH)"
	default:
		return s.Players[0].Name + " v " + second.Name
	}
}

func progressWords(s record.Summary) string {
	winner, won := s.Outcome.Winner()
	switch shots := s.Shots[0] + s.Shots[1]; {
	case won:
		return s.Players[winner].Name + " won"
	case s.Outcome.Over():
		return "a draw"
	case s.Game == record.WarGame:
		return fmt.Sprintf("round %d", s.Rounds+1)
	case shots == 0:
		return "no shots yet"
	default:
		return fmt.Sprintf("shot %d", shots+1)
	}
}
