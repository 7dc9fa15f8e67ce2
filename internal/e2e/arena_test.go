//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestAnInterruptedArenaPrintsWhatItHasAndLeavesNoBot(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	// The bot plays one game. Then it notes its process, and neither answers nor ends with its input.
	const stuck = `set -- $(for row in A B C D E F G H I J; do seq -f $row%g 10; done)
while read word rest; do case $word in
place) echo random;; fire) echo $1; shift;; over) echo $$ >>"$0.pids"; exec sleep 100;;
esac; done`
	script := filepath.Join(home, "stuck.sh")
	if err := os.WriteFile(script, []byte(stuck), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := command(home, binary, "arena", "easy", "bot:sh "+script, "--learn", "--move-time", "1h")
	s := start(t, cmd)
	var pids []byte
	s.see("%")
	poll(t, "the bot to note its process", func() bool {
		pids, _ = os.ReadFile(script + ".pids")
		return len(pids) > 0
	})
	s.see("s left", "waiting for stuck.sh")
	s.send(ctrlC)
	if code := s.exitCode(); code != 130 || strings.Contains(s.received(), "forfeited") {
		t.Errorf("exit code %d after %q", code, s.received())
	}
	s.see("Win rate", "interrupted: these are 1 of the 100 games")
	for word := range strings.FieldsSeq(string(pids)) {
		if pid, _ := strconv.Atoi(word); syscall.Kill(pid, 0) == nil {
			t.Errorf("bot %d is still running", pid)
		}
	}
}

func TestAWatchedArenaPrintsTheStandingsOfWhatItShowed(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := warroom(t, home, "arena easy normal --watch --seed 1 --save "+home)
	s.see("easy", "normal", "fired at")
	s.send("e")
	s.see("wins game 1 of 100")
	s.send("\x1b[C")
	s.see("Game 2 of 100")
	s.send("q")
	if code := s.exitCode(); code != 0 {
		t.Errorf("exit code %d", code)
	}
	s.see("Arena: 1 game,", "Win rate")
	warroom(t, home, "replay "+filepath.Join(home, "001-easy-v-normal.json")).see("easy", "normal")
}
