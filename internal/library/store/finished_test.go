package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/warroom/internal/library"
)

func TestFinishedYieldsTheNewestFirstWithoutWaitingForList(t *testing.T) {
	s := open(t, t.TempDir())
	oldest, newest := s.Save("", warGame(1, toTheEnd)), s.Save("", warGame(9, toTheEnd))
	s.Save("", warGame(10, 5))
	plant(t, s, "finished/damaged.json", nil)
	plant(t, s, "finished/sent.json", encoded(warGame(5, toTheEnd)))
	check(t, os.Chtimes(s.path(finishedDir, "sent"), time.Time{}, warGame(5, 0).Played))

	s.listing.Lock()
	defer s.listing.Unlock()
	var ids []library.GameID
	for game := range s.Finished() {
		ids = append(ids, game.ID)
	}
	if want := []library.GameID{newest, "sent", oldest}; !slices.Equal(ids, want) {
		t.Errorf("%q, want %q", ids, want)
	}
}

// plantFinished makes many finished games, a minute apart and named as Save
// names them. Most are links, which are quicker to make than files.
func plantFinished(t testing.TB, s *Store, count int) {
	data, err := os.ReadFile("../../../engine/record/testdata/v1/battleship.json")
	check(t, err)
	var linked string
	for i := range count {
		name := filepath.Join(finishedDir, time.Unix(60*int64(i), 0).UTC().Format(idTime)+"-battleship-abcde"+extension)
		if i%1000 == 0 { // file systems limit the links to one file
			plant(t, s, name, data)
			linked = filepath.Join(s.home, name)
		} else {
			check(t, os.Link(linked, filepath.Join(s.home, name)))
		}
	}
}

func TestFinishedReadsNoMoreThanItsLimit(t *testing.T) {
	s := open(t, t.TempDir())
	plantFinished(t, s, maxFinished+1)
	if games := slices.Collect(s.Finished()); len(games) != maxFinished {
		t.Errorf("%d games", len(games))
	}
}

// BenchmarkFinished reads the latest of 100,000 games: the 100 that the hard
// computer learns from, and all that it searches for a player who has none.
func BenchmarkFinished(b *testing.B) {
	s := open(b, b.TempDir())
	plantFinished(b, s, 100_000)
	for _, want := range []int{100, maxFinished} {
		b.Run(fmt.Sprint(want), func(b *testing.B) {
			for b.Loop() {
				read := 0
				for range Open(s.home).Finished() {
					read++
					if read == want {
						break
					}
				}
				if read != want {
					b.Fatal("games are missing")
				}
			}
		})
	}
}
