package ai

import (
	"strings"
	"testing"
)

func TestPhrasesAtTheirWidest(t *testing.T) {
	for _, c := range []struct {
		got, want string
		columns   int
	}{
		{tipText(noChance, 0), "no square that is left is likely to hit", 60},
		{tipText(certainHit, 100), "a ship is all but sure to be there", 60},
		{tipText(followsWound, 99), "a wounded ship may lie there: 99% to hit", 60},
		{tipText(likeliestSquare, 99), "no square is likelier: 99% to hit", 60},
		{tipText(narrowsSearch, 99), "it narrows the search the most: 99% to hit", 60},
	} {
		if c.got != c.want || len(c.got) > c.columns {
			t.Errorf("%q, want %q in %d columns", c.got, c.want, c.columns)
		}
	}
}

func TestMistakesAtTheirWidest(t *testing.T) {
	for _, m := range []mistakeText{
		noShipFits, lastShipIsLong, leftShip, notBesideHit, offLine, wouldTouch, besideMiss, nearMiss, littleWater, levelLikesRim, peopleLikeRim,
	} {
		if hint, full := (finding{mistakeText: m, better: 99, mark: 19}).say(9, "Battleship"); max(len(hint), len(full), len(m.Advice)) > 50 || strings.Contains(hint, "J10") || strings.Contains(hint+full, "{") {
			t.Errorf("%q, %q", hint, full)
		}
	}
}
