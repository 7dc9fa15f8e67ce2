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
	if exists(finished) && (!exists(unfinished) || s.hasLeftCopy(id)) {
		return finished
	}
	return unfinished
}

// hasLeftCopy reports whether the files of this name in the two folders hold
// the same game, as they may after a backup has been restored.
func (s *Store) hasLeftCopy(id library.GameID) bool {
	early, _, err := readRecord(readPlainFile, s.path(unfinishedDir, id))
	if err != nil {
		return false
	}
	late, _, err := readRecord(readPlainFile, s.path(finishedDir, id))
	return err == nil && continues(late, early)
}

// continues reports whether late is early, with any number of further moves.
func continues(late, early record.Record) bool {
	switch {
	case late.Game() != early.Game(), late.Players != early.Players:
		return false
	case late.War != nil:
		a, b := late.War, early.War
		return a.Rules == b.Rules && a.Deck == b.Deck && startsWith(a.Pickups, b.Pickups)
	default:
		a, b := late.Battleship, early.Battleship
		if b.Resigned && (!a.Resigned || a.Resigner != b.Resigner || len(a.Volleys) != len(b.Volleys)) {
			return false
		}
		return a.First == b.First && a.Daily == b.Daily && reflect.DeepEqual(a.Rules, b.Rules) && reflect.DeepEqual(a.Fleets, b.Fleets) && startsWith(a.Volleys, b.Volleys)
	}
}

func startsWith[T comparable](moves, first [][]T) bool {
	return len(first) <= len(moves) && slices.EqualFunc(moves[:len(first)], first, slices.Equal)
}
