package records

import (
	"fmt"
	"os"
	"slices"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/model/screen"
)

// cachingLibrary holds copies of one game, and notes which are read.
type cachingLibrary struct {
	library.Library
	game   record.Record
	games  []library.SavedGame
	cache  map[string][]byte
	read   []library.GameID
	writes int
}

func newLibrary(t *testing.T, copies int) *cachingLibrary {
	t.Helper()
	data, err := os.ReadFile("../../engine/record/testdata/v1/battleship.json")
	if err != nil {
		t.Fatal(err)
	}
	game, summary, err := record.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	l := &cachingLibrary{game: game, cache: map[string][]byte{}}
	for i := range copies {
		l.games = append(l.games, library.SavedGame{ID: library.GameID(fmt.Sprint(i)), Summary: summary})
	}
	return l
}

func (l *cachingLibrary) List() ([]library.SavedGame, []error) { return l.games, nil }
func (l *cachingLibrary) Cached(key string) []byte             { return l.cache[key] }

func (l *cachingLibrary) KeepCached(key string, data []byte) {
	l.cache[key] = data
	l.writes++
}

func (l *cachingLibrary) Read(id library.GameID) (record.Record, error) {
	l.read = append(l.read, id)
	return l.game, nil
}

func (l *cachingLibrary) open() *Statistics {
	return LoadStatistics(screen.NewEnv(screen.Config{Library: l, Clock: screen.WallClock{}}), l)
}

func TestAimIsWorkedOutOnceForTheGamesOnShow(t *testing.T) {
	kept := newLibrary(t, 100)
	m := kept.open()
	first := m.Init()
	if _, cmd := m.Update(tea.KeyMsg{Type: tea.KeyDown}); cmd != nil || len(kept.read) > 0 {
		t.Fatal("a key read a game or started a second command")
	}
	answer := first()
	later := kept.open()
	later.Init()
	if _, cmd := later.Update(answer); cmd != nil || later.shown().Latest[29].Aim != nil {
		t.Error("a later screen took a stale answer")
	}
	for _, cmd := m.Update(answer); cmd != nil; {
		_, cmd = m.Update(cmd())
	}
	if len(kept.read) != 30 || !slices.Equal(kept.read[:3], []library.GameID{"0", "1", "2"}) || kept.writes != 1 {
		t.Errorf("read %v, and worked out %d", kept.read, kept.writes)
	}

	// If the measure changes, raise package coach's notesVersion along with these figures.
	players := coach.StatisticsWithAim(kept, kept.games, "").Players
	got := fmt.Sprintf("%.3f %.3f", *players[0].RuleSets[0].Latest[0].Aim, *m.shown().Latest[0].Aim)
	if want := "0.277 0.983"; got != want {
		t.Errorf("got %s, want %s; a change to the measure needs a new notesVersion", got, want)
	}

	kept.game.Players[1].Kind = record.Master
	if aim := coach.StatisticsWithAim(kept, kept.games, "").Players[0].RuleSets[0].Latest[0].Aim; aim != nil {
		t.Errorf("a changed record has the old aim, %v", *aim)
	}
}
