package war

import (
	"regexp"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/words"
)

func TestShortAndEmptyHandsAreShownToTheEnd(t *testing.T) {
	piles := func(ranks ...[]war.Rank) (piles [2]war.Pile) {
		for seat, list := range ranks {
			for _, rank := range list {
				piles[seat].PutCard(war.NewCard(rank, war.Clubs))
			}
		}
		return piles
	}
	long := []war.Rank{7, 5, 6, 8, 9, 10}
	for want, start := range map[string][2]war.Pile{
		"Ann has no card left, and turns the 7 again":        piles([]war.Rank{7}, long),
		"King beats 9: Ann takes 7 cards":                    piles([]war.Rank{7, war.King}, long),
		"King beats 9: Ann takes 8 cards":                    piles([]war.Rank{7, 2, war.King}, long),
		"Ann takes 9 cards, and has captured the 9 of clubs": piles([]war.Rank{7, 2, 3, war.King}, long),
		"Tied again, on 9s":                                  piles([]war.Rank{7, 9}, long),
	} {
		show := playback{game: war.New(war.Standard(), start), still: true}
		show.piles = show.game.Counts()
		captions := ""
		for !show.ended {
			captions += show.caption([2]string{"Ann", "Bob"}) + "\n"
			show.next()
		}
		if !regexp.MustCompile(want).MatchString(captions) {
			t.Errorf("no %q in:\n%s", want, captions)
		}
	}
}

func TestThePlaybackAlwaysHolds52Cards(t *testing.T) {
	deck := war.NewDeck()
	deck.Shuffle(engine.Seed(1).Rand())
	show := newPlayback(record.War{Rules: war.Standard(), Deck: deck}, false)
	for !show.ended {
		if held := show.piles[0] + show.piles[1] + len(show.laid[0]) + len(show.laid[1]); held != war.DeckSize {
			t.Fatalf("%d cards in round %d", held, show.game.Story().Rounds)
		}
		if aces := len(show.aces[0]) + len(show.aces[1]); aces != 4 {
			t.Fatalf("%d Aces in round %d", aces, show.game.Story().Rounds)
		}
		show.advance(70*time.Millisecond, false)
	}
}

func TestTheUsualTimeIsThatOfThePlayback(t *testing.T) {
	rules := war.Standard()
	rules.Rounds = 50
	const games = 100
	var total time.Duration
	for seed := range games {
		deck := war.NewDeck()
		deck.Shuffle(engine.Seed(seed).Rand())
		show := newPlayback(record.War{Rules: rules, Deck: deck}, false)
		total += 2 * openingTime
		for ; !show.ended; show.next() {
			total += show.remaining()
		}
	}
	if got, said := total/games, words.UsualWarTime(rules); (got - said).Abs() > said/20 {
		t.Errorf("a game takes %v, and the set-up says %v", got, said)
	}
}
