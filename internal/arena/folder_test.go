package arena

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/warroom/engine/ai"
)

func TestAForfeitSaysWhatIsWrongInTheFolder(t *testing.T) {
	script(t, "", "", "") // skips the test where there is no shell
	for _, c := range []struct{ file, text, want string }{
		{"run.txt", "false bot.c -o bot && ./bot", `code 1; run.txt has "&&", but there is no shell`},
		{"run.txt", "./gone src; ./bot\nmore", `not found; run.txt has ";", but there is no shell`},
		{"run.txt", "DEPTH=2 ./bot", `run.txt has "DEPTH=", but there is no shell`},
		{"run.txt", "~/bot", `run.txt has "~", but there is no shell`},
		{"run.txt", "true bot.c\n./bot", "only the first runs"},
		{"Run.txt.txt", "true", "; Run.txt.txt is not read"},
		{"run (1).txt", "true", "run (1).txt is not read"},
		{"run.txt", "./caf\xe9", "save it as UTF-8"},
		{"run.rtf", "true", "run.rtf is not read"},
		{"bot.py.txt", "", "bot.py.txt is not read"},
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, c.file), c.text)
		player, ok := OfFolder(dir)
		results, _ := play(t, small(player, level(ai.Easy)), 1)
		if benched := results.Players[0].Benched; !ok || benched == nil || !strings.Contains(benched.Reason, c.want) {
			t.Errorf("%s with %q: %v, %v", c.file, c.text, ok, benched)
		}
	}
}

func TestASoundRunTxtHasNoProblem(t *testing.T) {
	dir := t.TempDir()
	const command = `sh -c "a && b" 'c;d' --depth=2 old~1`
	write(t, filepath.Join(dir, "run.txt"), command+"\n\n# a note\n")
	write(t, filepath.Join(dir, "run.txt.txt"), "old")
	if player, _ := OfFolder(dir); player.Command != command || player.Problem != "" {
		t.Errorf("%+v", player)
	}
}

func TestALinkedRunTxtIsNotRead(t *testing.T) {
	dir, canary := t.TempDir(), filepath.Join(t.TempDir(), "grades.txt")
	write(t, canary, "canary")
	write(t, filepath.Join(dir, "bot.py"), "")
	if err := os.Symlink(canary, filepath.Join(dir, "run.txt")); err != nil {
		t.Skip(err)
	}
	if player, ok := OfFolder(dir); !ok || player.Command != "" || !strings.Contains(player.Problem, "is a link") {
		t.Errorf("%+v", player)
	}
}
