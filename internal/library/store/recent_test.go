package store

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"example.com/warroom/internal/library"
)

func TestRecentReadsOnlyWhatItReturnsOnceThereIsAnIndex(t *testing.T) {
	s := open(t, t.TempDir())
	whole, err := os.ReadFile("../../../engine/record/testdata/v1/battleship.json")
	check(t, err)
	playedOn := func(day int) []byte {
		return regexp.MustCompile(`"played": "[^"]+"`).ReplaceAll(whole, fmt.Appendf(nil, `"played": "2026-01-%02dT10:00:00Z"`, day))
	}
	for day := 1; day <= 30; day++ { // the names are in the opposite order
		plant(t, s, fmt.Sprintf("finished/%02d.json", 31-day), playedOn(day))
	}
	s.List()
	plant(t, s, "finished/30.json", []byte("the oldest, which is not read"))
	plant(t, s, "finished/new.json", playedOn(31))
	plant(t, s, "finished/damaged.json", []byte("{"))
	games, damaged := open(t, s.home).Recent("")
	if len(games) != library.RecentGames || games[0].ID != "new" || games[1].ID != "01" || len(damaged) != 1 {
		t.Errorf("%d games from %v, and %v", len(games), games[0].ID, damaged)
	}
}
