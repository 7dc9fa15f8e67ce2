package store

import (
	"reflect"
	"slices"
	"strings"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// finishedPrefix begins the id of a finished game whose file has the same name
// as another game's among the unfinished.
const finishedPrefix = finishedDir + "/"

// locate returns the path of a game's file, whether or not it exists yet.
func (s *Store) locate(id library.GameID) string {
	if name, ok := strings.CutPrefix(string(id), finishedPrefix); ok {
		return s.path(finishedDir, library.GameID(name))
	}
	finished, unfinished := s.path(finishedDir, id), s.path(unfinishedDir, id)
	if exists(finished) && (!exists(unfinished) || s.hasStaleCopy(id)) {
		return finished
	}
	return unfinished
}

// hasStaleCopy reports whether the files of this name in the two folders hold
// the same game, as they may after a backup has been restored.
func (s *Store) hasStaleCopy(id library.GameID) bool {
	early, _, err := readRecord(readPlainFile, s.path(unfinishedDir, id))
	if err != nil {
		return false
	}
	late, _, err := readRecord(readPlainFile, s.path(finishedDir, id))
	return err == nil && continues(late, early)
}

// continues reports whether late is early, with any number of further moves. For
// a game that it does not know it says no, so that no file is taken for a mere copy.
func continues(late, early record.Record) bool {
	if late.Game() != early.Game() || late.Players != early.Players {
		return false
	}
	switch late.Game() {
	case record.WarGame:
		return late.War.Rules == early.War.Rules && late.War.Deck == early.War.Deck &&
			startsWith(late.War.Pickups, early.War.Pickups)
	case record.BattleshipGame:
		return continuesBattleship(late.Battleship, early.Battleship)
	default:
		return false
	}
}

func continuesBattleship(late, early *record.Battleship) bool {
	sameEnd := late.Resigned && late.Resigner == early.Resigner && len(late.Volleys) == len(early.Volleys)
	if early.Resigned && !sameEnd {
		return false
	}
	return late.First == early.First && late.Daily == early.Daily &&
		reflect.DeepEqual(late.Rules, early.Rules) &&
		reflect.DeepEqual(late.Fleets, early.Fleets) &&
		startsWith(late.Volleys, early.Volleys)
}

func startsWith[T comparable](moves, first [][]T) bool {
	return len(first) <= len(moves) && slices.EqualFunc(moves[:len(first)], first, slices.Equal)
}
