package tournament

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func field(format Format, size int) Tournament {
	t := Tournament{Title: Title{Name: "Spring"}, Format: format, Players: make([]Player, size+1), Results: map[Pair]Result{}}
	for seed := 1; seed <= size; seed++ {
		t.Players[seed].Name = fmt.Sprint("P", seed)
	}
	return t
}

func (t Tournament) beat(winner, loser Seed, shots int) {
	t.Results[PairOf(winner, loser)] = Result{Game: 7, Fought: true, Decided: true, Winner: winner, Shots: shots}
}

// playOut decides every match as soon as it has two players, and returns how many there were.
func (t *Tournament) playOut(winner func(Pair) Seed) (played int) {
	for before := -1; played > before; {
		before = played
		for _, m := range t.Matches() {
			if pair := PairOf(m.Seeds[0], m.Seeds[1]); m.Paired() && !m.Decided {
				t.Results[pair] = Result{Decided: true, Winner: winner(pair)}
				played++
			}
		}
	}
	t.Finished = true
	return played
}

func order(t Tournament) (seeds []Seed) {
	for _, s := range t.Standings() {
		seeds = append(seeds, s.Seed)
	}
	return seeds
}

func TestInALeagueOfAnySizeEachPairMeetsOnceAndNobodyPlaysTwiceInARound(t *testing.T) {
	for size := 3; size <= 20; size++ {
		met, busy, matches := map[Pair]bool{}, map[[2]int]bool{}, field(League, size).Matches()
		for _, m := range matches {
			met[m.Seeds] = true
			busy[[2]int{m.Round, int(m.Seeds[0])}], busy[[2]int{m.Round, int(m.Seeds[1])}] = true, true
		}
		want, rounds := size*(size-1)/2, matches[len(matches)-1].Round
		if len(matches) != want || len(met) != want || len(busy) != 2*want || rounds != size-1+size%2 {
			t.Errorf("%d players: %d rounds of %v", size, rounds, matches)
		}
	}
}

func TestALeagueOfAnySizeIsRankedByItsWins(t *testing.T) {
	for size := 3; size <= 20; size++ {
		random, league, wins := rand.New(rand.NewPCG(1, uint64(size))), field(League, size), map[Seed]int{}
		league.playOut(func(pair Pair) Seed {
			winner := []Seed{0, pair[0], pair[1]}[random.IntN(3)]
			wins[winner]++
			return winner
		})
		standings := league.Standings()
		for i, s := range standings {
			if s.Rank != i+1 || s.Played != size-1 || s.Wins != wins[s.Seed] || s.Wins > standings[max(i-1, 0)].Wins {
				t.Fatalf("%d players: %+v in %+v", size, s, standings)
			}
		}
		if league.Winner() != standings[0].Seed {
			t.Errorf("%d players: %d has won %+v", size, league.Winner(), standings)
		}
	}
}

func TestACupOfAnySizeGivesByesToTheTopSeedsAndKeepsThemApart(t *testing.T) {
	for size := 2; size <= 256; size++ {
		cup, rounds := field(Cup, size), bits.Len(uint(size-1))
		cup.playOut(func(pair Pair) Seed { return pair[0] })
		for _, m := range cup.Matches() {
			left := Seed(2 << (rounds - m.Round)) // the best meets the worst of those who are left
			isBye := m.Round == 1 && int(m.Seeds[0]) <= 1<<rounds-size
			if m.Paired() == isBye || m.Paired() && m.Seeds[0]+m.Seeds[1] != left+1 {
				t.Fatalf("%d players: %+v", size, m)
			}
		}
	}
}

func TestACupOfAnySizeLeavesOnePlayerUnbeaten(t *testing.T) {
	for size := 2; size <= 256; size++ {
		random, cup := rand.New(rand.NewPCG(2, uint64(size))), field(Cup, size)
		played := cup.playOut(func(pair Pair) Seed { return pair[random.IntN(2)] })
		standings := cup.Standings()
		for i, s := range standings {
			if s.Played-s.Wins != min(i, 1) || s.Rank != 1<<bits.Len(uint(i))/2+1 {
				t.Fatalf("%d players: %+v in place %d", size, s, i+1)
			}
		}
		if played != size-1 || cup.Winner() != standings[0].Seed {
			t.Errorf("%d players: %d games, won by %d", size, played, cup.Winner())
		}
	}
}

func TestALeaguesTiesGoToTheGamesBetweenThoseTiedAndThenToFewerShots(t *testing.T) {
	for name, c := range map[string]struct {
		wins      [][3]int // the winner, the loser and the shots
		withdrawn Seed
		want      []Seed
	}{
		"their game":      {[][3]int{{4, 1, 90}, {4, 2, 90}, {1, 2, 20}, {1, 3, 20}, {3, 4, 50}, {2, 3, 60}}, 0, []Seed{4, 1, 2, 3}},
		"a ring":          {[][3]int{{1, 2, 60}, {2, 3, 50}, {3, 1, 40}}, 0, []Seed{3, 2, 1, 4}},
		"no fleet sunk":   {[][3]int{{1, 2, 0}, {2, 3, 50}, {3, 1, 60}}, 0, []Seed{2, 3, 1, 4}},
		"for each win":    {[][3]int{{1, 3, 50}, {1, 4, 0}, {2, 3, 40}, {2, 4, 44}}, 0, []Seed{2, 1, 3, 4}},
		"the leader left": {[][3]int{{2, 1, 50}, {2, 3, 50}, {4, 3, 50}}, 2, []Seed{4, 1, 3, 2}},
	} {
		league := field(League, 4)
		league.Players[c.withdrawn].Withdrawn = true
		for _, win := range c.wins {
			league.beat(Seed(win[0]), Seed(win[1]), win[2])
		}
		if got := order(league); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestEachFormatHasItsSizes(t *testing.T) {
	for size := range 258 {
		league, cup := League.Check(size) == nil, Cup.Check(size) == nil
		if league != (size >= 3 && size <= 20) || cup != (size >= 2 && size <= 256) {
			t.Errorf("%d players: a league %t, a cup %t", size, league, cup)
		}
	}
}

func TestTheReportListsTheGamesWhosePlayersAreKnown(t *testing.T) {
	cup := field(Cup, 3)
	cup.Results[Pair{2, 3}] = Result{Game: 7}
	report, _ := cup.Report()
	data, _ := json.Marshal(report)
	for _, want := range []string{
		`{"name":"Spring","format":"cup","finished":false,"cancelled":false,"winner":null,`,
		`"games":[{"id":7,"round":1,"players":["P2","P3"],"winner":null,"finished":false,"by_absence":false}]`,
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("no %s in %s", want, data)
		}
	}
	cup.beat(3, 2, 41)
	cup.Results[Pair{1, 3}], cup.Players[1].Withdrawn, cup.Finished = Result{Decided: true, Winner: 3}, true, true
	const want = `Spring (cup): P3 wins

Rank  Played  Wins  Name
   1       2     2  P3
   2       1     0  P1 (withdrawn)
   3       1     0  P2

Round  Game
    1  P3 beat P2 in 41 shots
    2  P3 has a walkover against P1`
	if _, lines := cup.Report(); strings.Join(lines, "\n") != want {
		t.Errorf("got:\n%s", strings.Join(lines, "\n"))
	}
}

func TestOnlyTheEndOfALeagueLetsTheSeedsChooseItsLeader(t *testing.T) {
	league, cup := field(League, 4), field(Cup, 4)
	for _, step := range []struct {
		do          func(*Tournament)
		league, cup string
	}{
		{func(*Tournament) {}, "under way", "4 still in"},
		{func(t *Tournament) { t.beat(2, 3, 0) }, "P2 leads", "3 still in"},
		{func(t *Tournament) { t.beat(1, 4, 0) }, "under way", "P1 and P2 still in"},
		{func(t *Tournament) { t.Finished = true }, "P1 wins", "no winner"},
		{func(t *Tournament) { t.Cancelled = true }, "cancelled", "cancelled"},
	} {
		step.do(&league)
		step.do(&cup)
		if league.Status() != step.league || cup.Status() != step.cup {
			t.Errorf("got %q and %q, want %q and %q", league.Status(), cup.Status(), step.league, step.cup)
		}
	}
}

func TestAWalkoverGoesToWhoeverDidTheirPart(t *testing.T) {
	for failed, want := range map[[2]bool][2]Seed{{true, false}: {3, 3}, {false, true}: {2, 2}, {true, true}: {0, 2}} {
		got := [2]Seed{field(League, 4).Walkover(Pair{2, 3}, failed), field(Cup, 4).Walkover(Pair{2, 3}, failed)}
		if got != want {
			t.Errorf("failed %v: a league and a cup give %v, want %v", failed, got, want)
		}
	}
}

func TestAPlayerIsStillInUntilTheyLoseOrWithdraw(t *testing.T) {
	cup := field(Cup, 4)
	cup.beat(3, 2, 40)
	cup.Players[4].Withdrawn = true
	for seed, want := range []bool{false, true, false, true, false} {
		if cup.StillIn(Seed(seed)) != want {
			t.Errorf("seed %d: want %t", seed, want)
		}
	}
}

func TestAMatchIsDescribedWithItsWinnerFirst(t *testing.T) {
	for want, m := range map[string]Match{
		"P1 has a bye":                 {1, Pair{1, 0}, Result{Decided: true, Winner: 1}},
		"Waiting for the round before": {2, Pair{1, 0}, Result{}},
		"P1 v P2: hiding their fleets": {1, Pair{1, 2}, Result{}},
		"P1 v P2: in battle":           {1, Pair{1, 2}, Result{Fought: true}},
		"P1 v P2: no result":           {1, Pair{1, 2}, Result{Decided: true}},
		"P1 beat P2, who resigned":     {1, Pair{1, 2}, Result{Fought: true, Decided: true, Winner: 1}},
		"P2 has a walkover against P1": {1, Pair{1, 2}, Result{Decided: true, Winner: 2}},
	} {
		if got := field(Cup, 3).Describe(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATieSaysWhatSettledIt(t *testing.T) {
	for want, wins := range map[string][][3]int{
		"":                         {{1, 2, 40}},
		"games between those tied": {{2, 1, 50}, {1, 3, 40}},
		"shots for each win":       {{2, 4, 40}, {1, 3, 50}},
		"the ladder at the start":  {{2, 4, 40}, {1, 3, 40}},
	} {
		league := field(League, 4)
		for _, win := range wins {
			league.beat(Seed(win[0]), Seed(win[1]), win[2])
		}
		top := league.Standings()
		if _, lines := league.Report(); top[0].Tiebreak != want || top[1].Tiebreak+top[2].Tiebreak != "" || !strings.Contains(lines[3], want) {
			t.Errorf("want %q: %+v", want, top)
		}
	}
}
