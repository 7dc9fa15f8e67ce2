package words

import "testing"

func TestPhrasesAtTheirWidest(t *testing.T) {
	const a10, j10 = 9, 99
	for _, c := range []struct {
		got, want string
		columns   int
	}{
		{Mistake(NoShipFits, a10, j10, 100), "no ship afloat fits at A10", 50},
		{Mistake(LeftWoundedShip, a10, j10, 100), "left a wounded ship: J10 was 100% to hit", 50},
		{Mistake(SalvoLeftOutBest, a10, j10, 100), "the salvo left out J10, at 100%", 50},
		{Mistake(PassedOverBest, a10, j10, 100), "the likeliest square was J10, at 100%", 50},
		{Tip(NoChance, 0), "no square that is left is likely to hit", 60},
		{Tip(Certain, 100), "a ship is all but sure to be there", 60},
		{Tip(FollowsHit, 99), "a wounded ship may lie there: 99% to hit", 60},
		{Tip(Likeliest, 99), "no square is likelier: 99% to hit", 60},
		{Tip(NarrowsSearch, 99), "it narrows the search the most: 99% to hit", 60},
	} {
		if c.got != c.want || len(c.got) > c.columns {
			t.Errorf("%q, want %q in %d columns", c.got, c.want, c.columns)
		}
	}
}
