package ai

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

func TestEachKindOfMistakeHasItsReason(t *testing.T) {
	classic, carrier := battleship.Classic(), battleship.Rules{Fleet: battleship.Classic().Fleet[:1], MayTouch: true}
	russian := battleship.Presets()[3]
	for _, c := range []struct {
		rules                                   battleship.Rules
		kind, misses, hits, volley, want, shown string
	}{
		{classic, "easy", "B4 D4 C3 C5", "", "C4", "no ship afloat fits at C4", "[]"},
		{carrier, "easy", "A4 C1", "", "A1", "only the Carrier is left: it cannot fit at A1", "[A2 A3 B1]"},
		{classic, "easy", "A2", "A1", "F6", "left a wounded ship at A1: try B1", "[A1]"},
		{classic, "easy", "A2 I10 J9", "A1", "J10", "left a wounded ship", "[A1]"},
		{classic, "easy", "A2", "A1", "E1", "a wounded ship goes on beside A1: try B1", "[A1]"},
		{classic, "easy", "E4", "E5 E6", "D5", "left the line of hits: go on to E7", "[E5 E6]"},
		{classic, "easy", "E3 D5 F5", "E5", "E4", "", "[]"}, // any side of a hit where the ship fits will do
		{classic, "easy", "", "J4", "I4", "", "[]"},
		{classic, "hard", "", "J4", "I4", "", "[]"},
		{classic, "easy", "G9 G6 F8 H8", "G7 C3 C4", "G8", "", "[]"},
		{russian, "easy", "", "E5", "D4", "ships may not bend or touch, so none is at D4", "[E5]"},
		{russian, "easy", "", "E5 E6", "D5", "ships may not bend or touch", "[E5 E6]"},
		{classic, "easy", "A2", "", "A1", "it is beside the miss at A2, so skip a square", ""},
		{carrier, "easy", "A3", "", "A1", "only long ships are left, so skip two from A3", ""},
		{classic, "easy", "", "", "A1", "E5 has more open water round it than A1", "[A2 A3 A4 A5 B1 C1 D1 E1]"},
		{classic, "hard", "", "", "E5", "this level often hides on the rim: try ", ""},
		{classic, "easy", "", "", "A1 E5", "E6 has more open water", ""},
		{classic, "easy", "", "", "E5", "", "[]"},
		{classic, "easy", "A2", "E5", "A1 E6", "", "[]"},        // advice on searching would seem to leave E5's other sides
		{classic, "hard", "", "", "C3", "this level often", ""}, // E5 has only a little more room
		{classic, "person", "", "", "E5", "", "[]"},
		{classic, "person", "", "", "A1", "", "[]"},
		{classic, "hard", "", "", "A5", "", "[]"},
	} {
		p, volley := Study(c.rules, marked(t, c.misses, c.hits), HidingOf(c.kind)), named(t, c.volley)
		a := p.Assess(volley)[0]
		got := p.Explain(a, volley)
		if fine := c.want == ""; !strings.HasPrefix(a.Mistake, c.want) || fine != (a.Mistake == "") ||
			got.Reason != a.Mistake || c.shown != "" && fmt.Sprintf("%v", got.Squares) != c.shown {
			t.Errorf("%s after %q, %q: %+v", c.volley, c.misses, c.hits, got)
		}
	}
}

func TestEveryMistakeHasAStepAndNoFigures(t *testing.T) {
	games := sampleSize(32, 200)
	rules, rng := battleship.Classic(), engine.Seed(7).Rand()
	figure := regexp.MustCompile(`\b\d|%`)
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
			if lesson.Kind == OffRim && hider != Hard && hider != Master {
				t.Errorf("%s has no preference for the rim: %+v", hider, lesson)
			}
			givesAway := slices.Contains(strings.FieldsFunc(lesson.Hint, func(r rune) bool { return r == ' ' || r == ',' }), a.Best.String())
			if len(lesson.Reason) > 50 || len(lesson.Hint) > 50 || lesson.Advice == "" || figure.MatchString(lesson.Reason) || givesAway && a.Best != a.Square {
				t.Errorf("%+v", lesson)
			}
		}
	}
	t.Log(all, kinds)
	if all < games || len(kinds) != 6 { // these levels never leave a wounded ship
		t.Errorf("%d mistakes, of %d kinds", all, len(kinds))
	}
}

func TestASquareThatHadToBeFiredAtIsNoMistake(t *testing.T) {
	boat := battleship.Ship{Class: battleship.Class{Size: 1}} // at A1
	// F5 is off the line of E5 and E6, and A1 leaves it.
	for square, blamed := range map[string]map[battleship.Mark]bool{
		"F5": {battleship.Miss: true, battleship.Hit: false}, "A1": {battleship.Hit: true, battleship.Sunk: false},
	} {
		for result, want := range blamed {
			game, squares := battleship.Public{Rules: battleship.Classic()}, named(t, "E5 E6 "+square)
			for i, result := range []battleship.Mark{battleship.Hit, battleship.Hit, result} {
				game.Volleys = append(game.Volleys, battleship.Volley{Shots: []battleship.Shot{{Square: squares[i], Result: result, Ship: boat}}})
			}
			review, _ := Analyse(game, [2]Hiding{}, func(step func()) error { step(); return nil })
			if got := review.Shots[2][0]; (got.Mistake != "") != want || got.Aim >= goodAim {
				t.Errorf("%s with result %d: %+v", square, result, got)
			}
		}
	}
}
