package bot

import (
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// afterASinking returns a game of two shots a turn with a wreck at A1.
func afterASinking(t testing.TB) *battleship.Game {
	classes, err := battleship.ParseFleet("2, 1")
	must(t, err)
	rules := battleship.Rules{Name: "custom", Size: 6, Fleet: classes, Salvo: true}
	fleet, err := parseFleet(" e1V,a1h\r", rules, nil)
	must(t, err)
	game, err := battleship.NewSolo(rules, fleet)
	must(t, err)
	_, err = game.Fire(engine.One, battleship.At(0, 0), battleship.At(5, 5))
	must(t, err)
	return game
}

func TestWrongShotsAreExplained(t *testing.T) {
	view := afterASinking(t).View(engine.One)
	for answer, want := range map[string]string{
		"C3":          "takes 2 squares on one line, not 1",
		"C3 c3":       "C3 is in the salvo twice",
		"C3 F6":       "already fired at F6",
		"C3 B2":       "B2 is water",
		"C3 G1":       "there is no row G",
		"C3 C0":       "there is no column 0",
		"3 4":         "like B5",
		"my shot: C3": "standard error",
	} {
		_, err := parseShots(answer, view)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", answer, err, want)
		}
	}
}

func TestWrongFleetsAreExplained(t *testing.T) {
	rules := afterASinking(t).Public().Rules
	for answer, want := range map[string]string{
		"A1h":     "has 2 ships, not 1",
		"A1h A2v": "overlap",
		"A1h B3v": "touch",
		"A6h C1v": "at A6h, with size 2,",
		"A1h H1h": "there is no row H",
		"A1 C1":   "like A1h",
	} {
		_, err := parseFleet(answer, rules, newRand())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", answer, err, want)
		}
	}
}

// FuzzAnswer checks that the referee accepts whatever the parsers do, and that
// a refusal is plain text.
func FuzzAnswer(f *testing.F) {
	for _, seed := range []string{"\ufeffc3,  D4\r", "RANDOM", "a1h f6V", "\x1b[2J\xff", "", "C3 C3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		game := afterASinking(t)
		view := game.View(engine.One)
		squares, shotsErr := parseShots(answer, view)
		if shotsErr == nil {
			_, err := game.Fire(engine.One, squares...)
			must(t, err)
		}
		fleet, fleetErr := parseFleet(answer, view.Rules, newRand())
		if fleetErr == nil {
			_, err := battleship.NewSolo(view.Rules, fleet)
			must(t, err)
		}
		for _, err := range []error{shotsErr, fleetErr} {
			if reason := wrongAnswer(answer, err); reason != engine.PlainText(reason) || len(reason) > 500 {
				t.Errorf("reason %q", reason)
			}
		}
	})
}
