package ai

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/phrases"
)

func TestEachKindOfMistakeHasItsReason(t *testing.T) {
	classic, carrier := battleship.Classic(), battleship.Rules{Fleet: battleship.Classic().Fleet[:1], MayTouch: true}
	for _, c := range []struct {
		rules                                   battleship.Rules
		kind, misses, hits, volley, want, shown string
	}{
		{classic, "easy", "B4 D4 C3 C5", "", "C4", "no ship afloat fits at C4", "[]"},
		{carrier, "easy", "A4 C1", "", "A1", "only the Carrier is left: it cannot fit at A1", "[A2 A3 B1]"},
		{classic, "easy", "A2", "A1", "F6", "left a wounded ship: B1 was 100% to hit", "[A1]"},
		{classic, "easy", "A2 I10 J9", "A1", "J10", "left a wounded ship", "[A1]"},
		{classic, "easy", "A2", "A1", "E1", "a wounded ship goes on beside its hit: try B1", "[A1]"},
		{classic, "easy", "E4", "E5 E6", "D5", "two hits in a line point along it, to E7", "[E5 E6]"},
		{classic, "easy", "E3 D5 F5", "E5", "E4", "the ship fits 9 ways through E6 and 5 through E4", "[E5 E6 E7 E8]"},
		{classic, "easy", "", "", "A1", "ships can lie 33 ways through D6 and 10 through A1", "[A2 A3 A4 A5 B1 C1 D1 E1]"},
		{classic, "hard", "", "", "E5", "this opponent favours the rim, such as ", ""},
		{classic, "easy", "", "", "A1 E5", "ships can lie ", ""},
		{classic, "easy", "", "", "E5", "", "[]"},
		{classic, "person", "", "", "E5", "", "[]"},
		{classic, "person", "", "", "A1", "", "[]"},
		{classic, "hard", "", "", "A5", "", "[]"},
	} {
		p, volley := Study(c.rules, marked(t, c.misses, c.hits), HidingOf(c.kind)), named(t, c.volley)
		a := p.Assess(volley)[0]
		got := p.Explain(a, volley)
		if fine := c.want == ""; !strings.HasPrefix(a.Mistake, c.want) || fine != (a.Mistake == "") || fine != (a.Cost == 0) ||
			got.Reason != a.Mistake || c.shown != "" && fmt.Sprintf("%v", got.Squares) != c.shown {
			t.Errorf("%s after %q, %q: %+v", c.volley, c.misses, c.hits, got)
		}
	}
}

func TestMostMistakesHaveAReasonBeyondTheOdds(t *testing.T) {
	const games = 200
	rules, rng := battleship.Classic(), engine.Seed(7).Rand()
	kinds, all := map[string]int{}, 0
	for game := range games {
		shooter, hider := []Level{Easy, Normal}[game%2], []Level{Easy, Normal, Hard, Master}[game/2%4]
		fleets := [2]battleship.Fleet{rules.Scatter(rng, nil), Player{Level: hider}.Fleet(rules, rng)}
		hiding := HidingOf(string(hider))
		assumptions := hiding.assumptions(rules.Side())
		for sea, volley := range volleysWithSeas(duel(t, rules, [2]Player{{Level: shooter}, {Level: Easy}}, fleets, engine.Seed(game), nil)) {
			if volley.Seat != engine.One || rng.IntN(8) > 0 { // a sample keeps the test quick
				continue
			}
			p, squares := newPosition(rules, sea, hiding, assumptions, reviewWork), volley.Squares()
			a := p.Assess(squares)[0]
			lesson := p.Explain(a, squares)
			if lesson.Kind == "" {
				continue
			}
			kinds[lesson.Kind]++
			all++
			givesAway := slices.Contains(strings.FieldsFunc(lesson.Hint, func(r rune) bool { return r == ' ' || r == ',' }), a.Best.String())
			if len(lesson.Reason) > 50 || len(lesson.Hint) > 50 || lesson.Advice == "" || givesAway && a.Best != a.Square {
				t.Errorf("%+v", lesson)
			}
		}
	}
	t.Log(all, kinds)
	if vague := kinds[string(phrases.Unlikely)]; all < games || 5*vague > all {
		t.Errorf("%d of %d mistakes have only the odds for a reason", vague, all)
	}
}
