package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library/store"
)

func TestDailyRefusesADateWithItsCause(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	for date, want := range map[string]string{"9999-01-01": "in the future", "2026-02-30": "not a day", "today": "YYYY-MM-DD", "": "YYYY-MM-DD"} {
		if code, stdout, stderr := try("daily --date " + date); code != exitUsage || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: %d, %q, %q", date, code, stdout, stderr)
		}
	}
}

func TestShareWaitsForTheLastShip(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	fleet := daily.Fleet("2000-01-01")
	moves := &record.Battleship{
		Rules: battleship.Classic(), Daily: "2000-01-01", Fleets: [2]battleship.Fleet{engine.Two: fleet}, Confirmed: [2]bool{true, true},
		Volleys: [][]battleship.Square{{battleship.At(9, 9)}},
	}
	save := func() {
		library := store.Open(store.Home())
		players := [2]record.Player{{Name: "Ann", Kind: record.Person}, {Name: "Nobody", Kind: record.Nobody}}
		library.Save("daily", record.Record{Header: record.Header{Players: players}, Battleship: moves})
		if err := library.Close(); err != nil {
			t.Fatal(err)
		}
	}
	save()
	if code, stdout, stderr := try("daily --share --date 2000-01-01"); code != exitFailure || stdout != "" || !strings.Contains(stderr, "2000-01-01 is not finished") {
		t.Errorf("unfinished: %d, %q, %q", code, stdout, stderr)
	}
	for _, ship := range fleet {
		for _, square := range ship.Squares() {
			moves.Volleys = append(moves.Volleys, []battleship.Square{square})
		}
	}
	save()
	want := regexp.MustCompile(`^warroom daily 2000-01-01: 18 shots, aim \d+%\n·✕✕✕✕▓✕✕✕▓✕✕▓✕✕▓✕▓\npar 54, streak 1\n$`)
	if code, stdout, stderr := try("daily --share --date 2000-01-01"); code != exitOK || !want.MatchString(stdout) || stderr != "" {
		t.Errorf("finished: %d, %q, %q", code, stdout, stderr)
	}
	for name, want := range map[string]int{"ANN": exitOK, "Bob": exitFailure} {
		if code, _, _ := try("daily --share --date 2000-01-01 --name " + name); code != want {
			t.Errorf("%s's share: %d", name, code)
		}
	}
	if _, stdout, _ := try("stats --json"); !strings.Contains(strings.Join(strings.Fields(stdout), ""), `"daily":{"played":1,"streak":0,"best_streak":1}`) {
		t.Error(stdout)
	}
	moves.Practice = true
	save()
	if _, stdout, _ := try("daily --share --date 2000-01-01"); !strings.HasSuffix(stdout, "\npar 54, practice\n") {
		t.Error(stdout)
	}
}

func TestPracticeSaysWhenThereIsNone(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	if code, stdout, _ := try("practice --name Ann"); code != exitOK || !strings.HasPrefix(stdout, "Nothing to practise for Ann") {
		t.Errorf("%d, %q", code, stdout)
	}
}

func TestSettingsAreNeverSetAsideUntold(t *testing.T) {
	for _, command := range []string{"practice", "daily --share"} {
		home := t.TempDir()
		t.Setenv("WARROOM_HOME", home)
		if err := os.WriteFile(filepath.Join(home, "settings.json"), []byte("\x00\x01"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, _, stderr := try(command); !strings.Contains(stderr, "settings") {
			t.Errorf("%s: %q", command, stderr)
		}
	}
}
