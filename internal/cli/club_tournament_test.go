package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/warroom/internal/club"
)

func TestTheOwnerStartsShowsAndCancelsATournament(t *testing.T) {
	home := t.TempDir()
	t.Setenv("WARROOM_HOME", home)
	opened, err := club.Open(filepath.Join(home, "club.db"), club.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Ann", "Bob", "Cat"} {
		member, err := opened.Visit(t.Context(), club.Visitor{Fingerprint: name, Open: true})
		if err != nil || member.SetName(name) != nil {
			t.Fatal("cannot join:", err)
		}
		member.Close()
	}
	if err := opened.Close(); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		args string
		code int
		want string
	}{
		{"show --json", 1, "no tournament yet"},
		{"start Spring", 2, "--format"},
		{"start Spring --format league Ann Bob", 1, "3 to 20 players, not 2"},
		{"start Spring --format cup --rules salvo Ann Cat", 0, "Started"},
		{"show", 0, "Ann v Cat"},
		{"cancel", 0, "Cancelled"},
		{"cancel", 1, "no tournament is running"},
		{"start Summer --format league", 0, "Started"},
		{"show --json", 0, `"Bob"`},
		{"show spring", 0, "Spring (cup): cancelled"},
	} {
		code, stdout, stderr := try("club tournament " + step.args)
		if code != step.code || !strings.Contains(stdout+stderr, step.want) || code != 0 && stdout != "" {
			t.Errorf("%s: %d, %q, %q", step.args, code, stdout, stderr)
		}
	}
}
