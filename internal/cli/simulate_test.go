package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestSimulateJSONHasItsPromisedFields(t *testing.T) {
	for args, fields := range map[string]string{
		"simulate war --games 20 --pickup In-Order --json":        "games rounds mean stderr median p99 max wars_mean wins draws",
		"simulate battleship --games 20 --shooter DENSITY --json": "games shots mean stderr median p99 max",
	} {
		code, stdout, stderr := try(args)
		var report struct{ Games int }
		if err := json.Unmarshal([]byte(stdout), &report); err != nil || report.Games != 20 || code != 0 || stderr != "" {
			t.Errorf("%s: %d, %v, %q, %q", args, code, err, stdout, stderr)
		}
		for _, field := range strings.Fields(fields) {
			if !strings.Contains(stdout, `"`+field+`":`) {
				t.Errorf("%s: no %s in %s", args, field, stdout)
			}
		}
	}
}

func TestSimulatePrintsATableAndAHistogram(t *testing.T) {
	for _, args := range []string{"simulate war --games 1", "simulate war --games 500 --rounds 3", "simulate battleship --games 3 --learn --fleets rim"} {
		code, stdout, _ := try(args + " --seed 9")
		_, again, _ := try(args + " --seed 9")
		if code != 0 || stdout != again || !strings.Contains(stdout, "Median") || !strings.Contains(stdout, "█") {
			t.Errorf("%s: %d\n%s\n%s", args, code, stdout, again)
		}
	}
}

func TestHouseRulesGoOnTopOfThePreset(t *testing.T) {
	for flags, want := range map[string]string{
		"":                                       "classic 0 5 true false false",
		"--size 10 --fleet 2,3,3,4,5":            "classic 0 5 true false false",
		"--shots salvo":                          "salvo 0 5 true true false",
		"--size 7 --fleet 4,3,2":                 "quick 7 3 true false false",
		"--rules quick --touch no":               "custom 7 3 false false false",
		"--shots salvo --rules russian --size 8": "custom 8 10 false true false",
	} {
		_, stdout, stderr := try("simulate battleship --games 2 --shooter easy --json " + flags)
		var report battleshipReport
		err := json.Unmarshal([]byte(stdout), &report)
		r := report.Rules
		if got := fmt.Sprintf("%s %d %d %t %t %t", r.Name, r.Size, len(r.Fleet), r.MayTouch, r.Salvo, r.Streak); err != nil || got != want {
			t.Errorf("%q: %s, want %s (%v, %s)", flags, got, want, err, stderr)
		}
	}
}

func TestSimulateNamesRulesThatAreNotClassic(t *testing.T) {
	for flags, want := range map[string]string{"": "uniform fleets\n", "--rules quick": "uniform fleets, quick rules\n"} {
		if _, stdout, _ := try("simulate battleship --shooter easy --games 1 " + flags); !strings.Contains(stdout, want) {
			t.Errorf("no %q in:\n%s", want, stdout)
		}
	}
}
