package record

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func fixture2(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", "v2", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion2FixturesOpen(t *testing.T) {
	for name, want := range map[string]string{
		"resigned":    "[{Ann person} {Bob person}] 2 quick 7 true [0 2]  false",
		"arena":       "[{starter bot} {Computer master}] 1 custom 6 false [0 0]  false",
		"daily":       "[{Ann person} {Nobody nobody}] 1 classic 0 false [0 0] 2026-12-24 true",
		"war-by-hand": "[{Ann person} {Bob person}] 0  0 false [0 0]  false",
	} {
		_, s, err := Decode([]byte(fixture2(t, name)))
		got := fmt.Sprintf("%v %v %s %d %t %v %s %t", s.Players, s.Outcome, s.Rules.Name, s.Rules.Size, s.Resigned, s.Tips, s.Daily, s.Practice)
		if err != nil || got != want {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestEveryFixtureIsWrittenBackByteForByte(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "v?", "*.json"))
	if len(paths) < 8 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		r, _, err := Decode(data)
		written, _ := r.Encode()
		if err != nil || string(written) != strings.ReplaceAll(string(data), "\r\n", "\n") {
			t.Errorf("%s: %v\n%s", path, err, written)
		}
	}
}

func TestAnythingNewMakesVersion2(t *testing.T) {
	for i, c := range []struct {
		fixture string
		change  func(*Record)
		version int
	}{
		{"battleship", func(r *Record) { r.Battleship.Rules.Size, r.Battleship.Rules.Name = 10, "custom" }, 1},
		{"battleship", func(r *Record) { r.Battleship.Rules.Size = 9 }, 2},
		{"battleship", func(r *Record) { r.Battleship.Resigned = true }, 2},
		{"battleship", func(r *Record) { r.Battleship.Tips[0] = 1 }, 2},
		{"battleship", func(r *Record) { r.Battleship.TipsAllowed[1] = true }, 2},
		{"battleship", func(r *Record) { r.Players[0].Kind = Easy }, 2},
		{"battleship", func(r *Record) { r.Players[1].Kind = densityKind }, 2},
		{"war", func(r *Record) { r.War.Hands = 1 }, 2},
		{"war", func(r *Record) { r.War.Paused = true }, 2},
		{"war", func(r *Record) { r.War.Pending = 1 }, 2},
	} {
		r, _, _ := Decode([]byte(fixture(t, c.fixture)))
		c.change(&r)
		if data, err := r.Encode(); err != nil || !strings.Contains(string(data), fmt.Sprintf(`"version": %d,`, c.version)) {
			t.Errorf("case %d: %v, %.20q", i, err, data)
		}
	}
}

func TestVersion1IgnoresTheFieldsOfVersion2(t *testing.T) {
	strays := strings.NewReplacer(
		`"may_touch"`, `"size": 6, "may_touch"`,
		`"first"`, `"resigned": 0, "tips": "many", "daily": 5, "first"`,
		`"deck"`, `"hands": 2, "paused": "no", "pending": 99, "deck"`,
	)
	for _, name := range []string{"battleship", "battleship-unfinished", "war"} {
		want, _, _ := Decode([]byte(fixture(t, name)))
		if got, _, err := Decode([]byte(strays.Replace(fixture(t, name)))); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v, or it reads differently", name, err)
		}
	}
}

func TestVersion2RefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct{ fixture, old, new, want string }{
		{"arena", `"version": 2`, `"version": 1`, `player 1 cannot be of kind "bot"`},
		{"arena", `"first"`, `"resigned": 1, "first"`, "the game is over"},
		{"arena", `"first"`, `"tips": [1], "first"`, "needs 2 values, not 1"},
		{"arena", `"first"`, `"tips": [-1, 0], "first"`, "from 0 to"},
		{"arena", `"first"`, `"practice": true, "first"`, "only a daily sea"},
		{"arena", `"master"`, `"nobody"`, "in no other game"},
		{"resigned", `"size": 7`, `"size": 5`, "not 6 to 10"},
		{"resigned", `"size": 7`, `"size": "7"`, `"battleship.rules.size" has the wrong kind`},
		{"resigned", `"resigned": 0`, `"resigned": 256`, "not 0 or 1"},
		{"daily", "2026-12-24", "2026-02-30", "not a date"},
		{"daily", `"first": 0`, `"first": 1`, "shoots first"},
		{"daily", `"first"`, `"tips": [1, 0], "first"`, "no tips"},
		{"daily", `"streak": false`, `"streak": true`, "classic rules"},
		{"war-by-hand", `"hands": 2`, `"hands": 3`, "not 0, 1 or 2"},
		{"war-by-hand", `"pending": 2`, `"pending": 99`, "the last round has"},
	} {
		_, _, err := Decode([]byte(strings.Replace(fixture2(t, c.fixture), c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: %v, want %q", c.fixture, c.new, err, c.want)
		}
	}
}
