package coach

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
)

// practiceOn returns the practice of the person in a released record, in a new data folder.
func practiceOn(t *testing.T) (p Practice, home string) {
	game, err := store.ReadRecord("../../../engine/record/testdata/v1/battleship.json")
	if err != nil {
		t.Fatal(err)
	}
	home = t.TempDir()
	kept := store.Open(home)
	t.Cleanup(func() { _ = kept.Close() })
	kept.Release(kept.Save("", game))
	return Practice{Library: kept, Name: game.Players[0].Name, Today: "2026-03-01"}, home
}

func TestAPositionComesBackUntilItIsSolvedTwice(t *testing.T) {
	p, _ := practiceOn(t)
	first, err := p.Due(t.Context(), 5)
	if err != nil || len(first) != 3 { // its other mistakes are too close to these
		t.Fatal(len(first), err)
	}
	if !slices.IsSortedFunc(first, func(a, b Exercise) int { return a.Volley - b.Volley }) {
		t.Error("a later position comes first, and shows the answer to an earlier one")
	}
	at := first[2].ShotRef
	isDue := func() bool {
		due, _ := p.Due(t.Context(), 100)
		return slices.ContainsFunc(due, func(e Exercise) bool { return e.ShotRef == at })
	}
	for day, solved := range []bool{false, true, false, true} {
		p.Today = daily.Date("2026-03-01").Plus(day)
		if due, _ := p.Due(t.Context(), 1); !isDue() || day > 0 && due[0].ShotRef != at {
			t.Fatalf("on day %d it does not come first", day)
		}
		for range 2 { // as in two windows
			if err := p.Answer(at, solved); err != nil || isDue() {
				t.Fatalf("on day %d it comes twice: %v", day, err)
			}
		}
	}
	if p.Today = "2026-04-01"; isDue() {
		t.Error("it comes back after two solves")
	}
}

// The fixture is a released format, and is never rewritten.
func TestProgressOfTheFirstVersionOpens(t *testing.T) {
	p, _ := practiceOn(t)
	data, err := os.ReadFile("testdata/v1/practice.json")
	if err = errors.Join(err, keepPractice(p, data)); err != nil {
		t.Fatal(err)
	}
	if got, err := p.progress(); err != nil || !slices.Equal(got, []tried{{ShotRef{"1", 2, 0}, 1, "2026-03-01"}}) {
		t.Error(got, err)
	}
}

func TestProgressThatCannotBeReadIsNotWrittenOver(t *testing.T) {
	for text, cause := range map[string]string{`{"version":2}`: "version 2", `{"version":1,`: "unexpected end", "\ufeff" + `{"version":1,"positions":[{"game":"gone","volley":-1}]}`: ""} {
		p, home := practiceOn(t)
		path := filepath.Join(home, "practice", library.NameTag(p.Name)+".json")
		if err := keepPractice(p, []byte(text)); err != nil {
			t.Fatal(err)
		}
		err := p.Answer(ShotRef{}, true)
		if after, _ := os.ReadFile(path); (err == nil) != (cause == "") || err != nil && (!strings.Contains(err.Error(), cause) || string(after) != text) {
			t.Errorf("%s: %v, and then %s", text, err, after)
		}
	}
}

func TestShortAndTippedGamesAreNotJudged(t *testing.T) {
	for _, c := range []struct {
		game record.Summary
		want bool
	}{
		{record.Summary{Shots: [2]int{17}}, true},
		{record.Summary{Shots: [2]int{20}, Resigned: true}, true},
		{record.Summary{Shots: [2]int{19}, Resigned: true}, false},
		{record.Summary{Shots: [2]int{40}, Tips: [2]int{1}}, false},
		{record.Summary{}, false},
	} {
		if Judgeable(c.game, 0) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func fleetAt(t *testing.T, places string) (fleet battleship.Fleet) {
	for i, place := range strings.Fields(places) {
		head, err := battleship.ParseSquare(place[:len(place)-1])
		if err != nil {
			t.Fatal(err)
		}
		fleet = append(fleet, battleship.Ship{Class: battleship.Classic().Fleet[i], Head: head})
		if strings.HasSuffix(place, "v") {
			fleet[i] = battleship.Ship{Class: fleet[i].Class, Head: head, Orientation: battleship.Vertical}
		}
	}
	return fleet
}

func TestAWeakFleetIsToldItsCause(t *testing.T) {
	const onRim = "A1h J1h A7h D10v E1v"
	for places, want := range map[string]string{
		onRim: "off the rim", "C3h D3h E3h H8v H2h": "water between", "A2h C2h E2h C8v A8h": "both halves", "B2h D6h F2h H7h J3h": "",
	} {
		if got := weakness(battleship.Classic(), fleetAt(t, places)); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: %q", places, got)
		}
	}
	v, err := JudgeFleet(t.Context(), library.None, battleship.Classic(), fleetAt(t, onRim))
	if err != nil || !v.Weak || v.Strong || v.Shots > 35 || v.Cause == "" {
		t.Errorf("%+v", v)
	}
}

func TestTheUsualShotsAreWhatMasterNeeds(t *testing.T) {
	for _, rules := range battleship.Presets() {
		if got, _ := meanShots(t.Context(), library.None, rules, nil); math.Abs(got-usualShots[rules.Name]) > clearGap {
			t.Errorf("%s: %.1f shots, not %.1f", rules.Name, got, usualShots[rules.Name])
		}
	}
}

func keepPractice(p Practice, data []byte) error {
	return p.Library.ChangePractice(p.Name, func([]byte) ([]byte, error) { return data, nil })
}
