package cli

import (
	"strings"
	"testing"
)

func TestTheManPageListsTheFlags(t *testing.T) {
	code, stdout, _ := try("--man")
	for _, want := range []string{".TH WARROOM 1", "serve", "--plain", "--max-players", "WARROOM_HOME"} {
		if code != exitOK || !strings.Contains(stdout, want) || strings.Contains(stdout, "--man") {
			t.Errorf("exit %d, and no %q in:\n%s", code, want, stdout)
		}
	}
}

func TestAShellIsGivenCompletions(t *testing.T) {
	for line, want := range map[string]string{
		"warroom pr":                            "practice\n",
		"warroom battleship --pl":               "--plain\n",
		"warroom club ba":                       "backup\n",
		"warroom battleship --rules ":           "classic\nsalvo\nstreak\nrussian\nquick\n",
		"warroom simulate battleship --rules q": "quick\n",
		"warroom arena --rules=r":               "russian\n",
		"warroom battleship --vs ":              "friend\neasy\nnormal\nhard\nmaster\n",
		"warroom battleship --vs m":             "master\n",
	} {
		t.Setenv("COMP_LINE", line)
		if code, stdout, stderr := try(""); code != exitOK || stdout != want || stderr != "" {
			t.Errorf("%q: %d, %q, %q", line, code, stdout, stderr)
		}
	}
}
