package cli

import (
	"os"
	"strings"
	"testing"

	"example.com/warroom/internal/display"
)

func try(args string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(strings.Fields(args), output{nil, &out, &errs, display.Unicode})
	return code, out.String(), errs.String()
}

// sampleSize returns small, or full if WARROOM_FULL_TESTS is set.
func sampleSize(small, full int) int {
	if os.Getenv("WARROOM_FULL_TESTS") != "" {
		return full
	}
	return small
}

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{"--help": "battleship", "war -h": "--no-mouse", "--version": "warroom "} {
		if code, stdout, stderr := try(args); code != 0 || stderr != "" || !strings.Contains(stdout, want) {
			t.Errorf("%s: %d, %q, %q", args, code, stdout, stderr)
		}
	}
}

func TestAWrongArgumentGetsOneLineThatSaysWhatIsAllowed(t *testing.T) {
	for args, want := range map[string][2]string{
		"chess":                                {"chess", "battleship"},
		"--colour":                             {"--colour", "--ascii"},
		"war --vs friend":                      {"--vs", "--names"},
		"battleship --vs cat":                  {"cat", "friend"},
		"battleship --vs":                      {"--vs", "friend"},
		"battleship --rules nuclear":           {"nuclear", "classic|salvo|streak|russian"},
		"battleship --shared-screen --vs hard": {"--shared-screen", "friend"},
		"host --listen 127.0.0.1:99999":        {"--listen", "IP:PORT"},
		"battleship --size 5":                  {"--size", "from 6 to 10"},
		"battleship --fleet 4,x":               {`"x"`, "4,3,3,2"},
		"battleship --fleet 6":                 {"--fleet", "1 to 5"},
		"battleship --touch maybe":             {"maybe", "yes|no"},
		"battleship --shots two":               {"two", "one|salvo|streak"},
		"battleship --rules russian --size 6":  {"cannot fit", "--touch yes"},
		"simulate battleship --size 6 --touch no --fleet 5,5,5,5": {"cannot fit", "6 by 6"},
		"war --face-down 2":       {"--face-down", "3|1"},
		"war --rounds 0":          {"--rounds", "from 1 to"},
		"simulate":                {"war", "battleship"},
		"simulate war --games 0":  {"--games", "from 1 to"},
		"simulate war --games -5": {"-5", "from 1 to"},
		"simulate battleship --games 99999999999999999999": {"--games", "from 1 to"},
		"simulate battleship --learn --shooter easy":       {"--learn", "hard"},
		"war --seed -1":                  {"--seed", "whole number"},
		"war --names a,b,c":              {"--names", "Ann,Bob"},
		"war --names Wolfeschlegelstein": {"--names", "16 columns"},
		"war --\x1b[2Jx":                 {"--x", "--seed"},
	} {
		code, stdout, stderr := try(args)
		if code != exitUsage || stdout != "" || strings.Count(stderr, "\n") != 1 || strings.Contains(stderr, "\x1b") ||
			!strings.Contains(stderr, want[0]) || !strings.Contains(stderr, want[1]) {
			t.Errorf("%q: %d, %q, %q", args, code, stdout, stderr)
		}
	}
}
