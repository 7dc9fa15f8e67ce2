package arena

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/bot"
)

func TestTheMarginCoversTheWilsonInterval(t *testing.T) {
	for wins, want := range map[int64]float64{0: 0.0370, 50: 0.0962, 90: 0.0744, 100: 0.0370} {
		if margin := wilsonMargin(float64(wins)/100, 100); math.Abs(margin-want) > 0.0001 {
			t.Errorf("%d wins of 100: margin %.4f, want %.4f", wins, margin, want)
		}
	}
}

func TestALongNameMakesRoomForItsNumber(t *testing.T) {
	if got := freeName("abcdefghijklmnop", []Player{{Name: "ABCDEFGHIJKLMNOP"}, {Name: "abcdefghijklmn 2"}}); got != "abcdefghijklmn 3" {
		t.Errorf("got %q", got)
	}
}

// resultsOf returns the results of three players, of whom the last is benched. The
// first two win some games against each other, which cycle through some different ones.
func resultsOf(wins [2]int, different, walkovers int) Results {
	results := Arena{Players: make([]Player, 3)}.newResults()
	results.Players[2].Benched = new(bot.Forfeit)
	for i := range wins[0] + wins[1] {
		game := duel{number: int64(i), loser: engine.Two}
		if i >= wins[0] {
			game.loser = engine.One
		}
		game.record.Battleship = &record.Battleship{Volleys: make([][]battleship.Square, i%different)}
		results.add(game)
	}
	for i := range 2 * walkovers {
		results.add(duel{number: int64(i), pair: 1 + i%2, loser: engine.Two})
	}
	return results
}

func TestOnlyDifferentGamesThatWerePlayedNarrowTheMargin(t *testing.T) {
	for name, c := range map[string]struct {
		results      Results
		repeats      int
		rate, margin float64
	}{
		"different games":  {resultsOf([2]int{50, 50}, 100, 0), 0, 0.5, 0.0962},
		"repeated games":   {resultsOf([2]int{50, 50}, 10, 0), 10, 0.5, 0.2634},
		"and the benched":  {resultsOf([2]int{50, 50}, 100, 100), 0, 0.5, 0.0962},
		"only the benched": {resultsOf([2]int{}, 1, 100), 0, 0, 1},
		"no games":         {resultsOf([2]int{}, 1, 0), 0, 0, 1},
	} {
		rate, margin := c.results.WinRate(0)
		if repeats := c.results.Pairs[0].Repeats(); rate != c.rate || math.Abs(margin-c.margin) > 0.0001 || repeats != c.repeats {
			t.Errorf("%s: %.4f ± %.4f, with %d repeated", name, rate, margin, repeats)
		}
	}
}

func TestPlayersShareARankUnlessTheirMarginsAreApart(t *testing.T) {
	for wins, want := range map[[2]int][]int{{45, 55}: {1, 1, 3}, {30, 70}: {2, 1, 3}, {70, 30}: {1, 2, 3}} {
		if got := resultsOf(wins, 100, 10).Ranks(); !slices.Equal(got, want) {
			t.Errorf("wins %v: ranks %v, want %v", wins, got, want)
		}
	}
}

func TestForfeitsAreGroupedWithoutTheirParticulars(t *testing.T) {
	var forfeits Forfeits
	forfeits.add(5, bot.Forfeit{Reason: "crashed"})
	forfeits.add(7, bot.Forfeit{Reason: "fired at B7 twice"})
	forfeits.add(2, bot.Forfeit{Reason: "fired at C10 twice"})
	forfeits.add(9, bot.Forfeit{Reason: "fired at A1 twice"})
	var got []string
	for _, group := range forfeits {
		got = append(got, fmt.Sprintf("%d from game %d: %s", group.Count, group.Game, group.Reason))
	}
	if !slices.Equal(got, []string{"3 from game 2: fired at C10 twice", "1 from game 5: crashed"}) {
		t.Error(got)
	}
}
