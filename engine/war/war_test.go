package war

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/warroom/engine"
)

func Example() {
	rng := engine.Seed(7).Rand()
	deck := NewDeck()
	deck.Shuffle(rng)
	game := New(Standard(), deck.Deal())

	round := game.Play(rng)
	fmt.Println(round.Events[0].Card, "against", round.Events[1].Card, game.Counts())

	game.Finish(rng)
	fmt.Println(game.Story().Rounds, "rounds", game.Counts())
	// Output:
	// 10D against JH [25 27]
	// 362 rounds [52 0]
}

func pile(symbols string) Pile {
	var p Pile
	for _, symbol := range strings.Fields(symbols) {
		for rank := Rank(2); rank <= Ace; rank++ {
			if rank.Symbol() == symbol {
				p.PutCard(NewCard(rank, Spades))
			}
		}
	}
	return p
}

func symbols(p Pile) string {
	var list []string
	for !p.NoMoreCards() {
		list = append(list, p.NextCard().Rank().Symbol())
	}
	return strings.Join(list, " ")
}

func inOrder() Rules { return Rules{FaceDown: 3, Short: LastCard, Pickup: InOrder} }

func dealt(rules Rules, seed engine.Seed) Game {
	deck := NewDeck()
	deck.Shuffle(seed.Rand())
	return New(rules, deck.Deal())
}

func TestOneRoundWorked(t *testing.T) {
	for _, c := range []struct {
		one, two           string
		wars               int
		oneAfter, twoAfter string
		outcome            engine.Outcome
	}{
		{"A 3", "K 4", 0, "3 A K", "4", engine.Undecided},
		{"2 5", "A 4", 0, "5", "4 A 2", engine.Undecided},
		{"7 2 3 4 K 9", "7 5 6 8 Q 10", 1, "9 7 2 3 4 K 7 5 6 8 Q", "10", engine.Undecided},
		{"7 2 3 K", "7 5 6 8 Q 10", 1, "7 2 3 K 7 5 6 8 Q", "10", engine.Undecided},
		{"7 2 K", "7 5 6 8 Q 10", 1, "7 2 K 7 5 6 8 Q", "10", engine.Undecided},
		{"7 K", "7 5 6 8 Q 10", 1, "7 K 7 5 6 8 Q", "10", engine.Undecided},
		{"7", "7 5 6 8 4 10", 1, "7 7 5 6 8 4", "10", engine.Undecided},
		{"7", "7 5 6 8 7 2 3 4 9", 2, "", "7 5 6 8 7 2 3 4 9 7", engine.TwoWins},
		{"7 2 3 4 J 2 3 4 5", "7 5 6 8 J 5 6 8 9", 2, "", "7 5 6 8 J 5 6 8 9 7 2 3 4 J 2 3 4 5", engine.TwoWins},
		{"7 9", "7 9", 1, "", "", engine.Draw},
	} {
		game := New(inOrder(), [2]Pile{pile(c.one), pile(c.two)})
		game.Play(nil)
		one, two := symbols(game.piles[0]), symbols(game.piles[1])
		if one != c.oneAfter || two != c.twoAfter || game.story.Wars != c.wars || game.outcome != c.outcome {
			t.Errorf("%s | %s gave %s | %s, %d wars, outcome %v", c.one, c.two, one, two, game.story.Wars, game.outcome)
		}
	}
}

func TestTheBiggestHaulCountsEveryRound(t *testing.T) {
	for piles, want := range map[[2]string]int{{"A", "K"}: 2, {"7 2 3 K", "7 5 6 8 Q"}: 9, {"7", "7"}: 0} {
		game := New(inOrder(), [2]Pile{pile(piles[0]), pile(piles[1])})
		if game.Finish(nil); game.Story().BiggestHaul != want {
			t.Errorf("%q: %d cards, want %d", piles, game.Story().BiggestHaul, want)
		}
	}
}

func TestEndings(t *testing.T) {
	forfeit, limited := inOrder(), inOrder()
	forfeit.Short, limited.Rounds = Forfeit, 2
	for _, c := range []struct {
		rules    Rules
		one, two string
		rounds   int
		outcome  engine.Outcome
		ending   Ending
	}{
		{inOrder(), "2 5 3", "6 4", 6, engine.Draw, Repeated},
		{forfeit, "7 2 3 A", "7 5 6 8 2", 1, engine.TwoWins, Forfeited},
		{forfeit, "7 2 3 4 A", "7 5 6 8 2", 1, engine.OneWins, OutOfCards},
		{forfeit, "7 2", "7 5 6", 1, engine.Draw, Forfeited},
		{limited, "A K 2", "3 4 5", 2, engine.OneWins, RoundLimit},
		{limited, "A 2 9", "3 4 5", 2, engine.Draw, RoundLimit},
	} {
		game := New(c.rules, [2]Pile{pile(c.one), pile(c.two)})
		game.Finish(nil)
		if got := game.Story(); got.Rounds != c.rounds || got.Ending != c.ending || game.Outcome() != c.outcome {
			t.Errorf("%s | %s gave %+v, outcome %v", c.one, c.two, got, game.Outcome())
		}
	}
}

func TestARepeatIsFoundInTheRoundThatItHappens(t *testing.T) {
	repeats := 0
	for seed := range engine.Seed(2000) {
		deck := NewDeck()
		deck.Shuffle(seed.Rand())
		var piles [2]Pile
		for i, card := range deck[:5+seed%5] {
			piles[i%2].PutCard(card)
		}
		game := New(inOrder(), piles)
		position := func() string { return symbols(game.piles[0]) + "|" + symbols(game.piles[1]) }
		for seen := map[string]bool{}; !game.outcome.Over(); {
			seen[position()] = true
			game.Play(nil)
			if seen[position()] != (game.story.Ending == Repeated) {
				t.Fatalf("seed %d, round %d: %+v", seed, game.story.Rounds, game.story)
			}
		}
		if game.story.Ending == Repeated {
			repeats++
		}
	}
	if repeats < 100 {
		t.Errorf("only %d games repeated", repeats)
	}
}

func TestShuffleIsUnbiased(t *testing.T) {
	const shuffles = 52_000
	rng, fresh := engine.Seed(1).Rand(), NewDeck()
	var counts [DeckSize][DeckSize]float64
	for range shuffles {
		deck := fresh
		deck.Shuffle(rng)
		for place, card := range deck {
			counts[slices.Index(fresh[:], card)][place]++
		}
	}
	const expected, freedom = shuffles / DeckSize, 51 * 51
	chiSquare := 0.0
	for _, row := range counts {
		for _, count := range row {
			chiSquare += (count - expected) * (count - expected) / expected
		}
	}
	if chiSquare > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-square %.0f on %d degrees of freedom", chiSquare, freedom)
	}
}

func TestEventsAccountForAll52CardsAndMatchFinish(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := Rules{
			FaceDown: rapid.SampledFrom([]int{3, 1}).Draw(t, "face down"),
			Short:    rapid.SampledFrom([]Short{LastCard, Forfeit}).Draw(t, "short"),
			Pickup:   rapid.SampledFrom([]Pickup{Shuffled, InOrder}).Draw(t, "pickup"),
		}
		seed := engine.Seed(rapid.Uint64().Draw(t, "seed"))
		watched := dealt(rules, seed)
		unwatched := watched
		unwatched.Finish(seed.Rand())

		counts, table := watched.Counts(), 0
		for rng := seed.Rand(); !watched.Outcome().Over(); {
			for _, event := range watched.Play(rng).Events {
				switch event.Action {
				case Turn, Lay:
					counts[event.Seat]--
					table++
				case Take:
					counts[event.Seat] += table
					table = 0
				case TurnAgain, Declare, Concede:
				}
			}
			if counts != watched.Counts() || counts[0]+counts[1]+table != DeckSize {
				t.Fatalf("events give %v and %d on the table, piles hold %v", counts, table, watched.Counts())
			}
		}
		if watched.story != unwatched.story || watched.outcome != unwatched.outcome {
			t.Fatalf("watched %+v, unwatched %+v", watched.story, unwatched.story)
		}
	})
}

func TestRoundsDoNotAllocate(t *testing.T) {
	for _, rules := range []Rules{Standard(), inOrder()} {
		start, rng := dealt(rules, 1), engine.Seed(2).Rand()
		game := new(Game)
		if got := testing.AllocsPerRun(20, func() { *game = start; game.Finish(rng) }); got != 0 {
			t.Errorf("%s: %v allocations in a game", rules.Pickup, got)
		}
	}
}
