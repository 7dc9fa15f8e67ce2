//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// scriptedBot writes a shell script, and returns its path and the player that runs it.
func scriptedBot(t *testing.T, script string) (path, player string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "bot.sh")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	return path, "bot:sh " + path
}

// heldBot places its fleet and, asked to fire, says so through a named pipe and
// waits there for leave to answer. Then it crashes with exit code 7.
func heldBot(t *testing.T) (player string, meet func()) {
	t.Helper()
	path, player := scriptedBot(t, `while read -r word _; do case $word in
		place) echo random;;
		fire) [ -n "$fired" ] && exit 7; fired=1; : >"$0.asked"; : >"$0.go"; echo A1;;
	esac; done`)
	pipes := []string{path + ".asked", path + ".go"}
	if out, err := command("", "mkfifo", pipes...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return player, func() {
		t.Helper()
		if _, err := os.ReadFile(pipes[0]); err != nil {
			t.Fatal(err)
		}
		pipes = pipes[1:]
	}
}

func (s *session) signal(signals ...syscall.Signal) {
	for _, signal := range signals {
		_ = s.cmd.Process.Signal(signal)
	}
}

func TestTimeSpentStoppedIsNotChargedToABot(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"arena --games 1 easy", "battleship --first 2 --vs"} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			player, meet := heldBot(t)
			onScreen := strings.HasPrefix(args, "battleship")
			s := start(t, command(t.TempDir(), binary, append(strings.Fields(args), player)...))
			if onScreen {
				s.see("place your Carrier")
				s.send("s" + enter)
			}
			meet()
			s.signal(syscall.SIGSTOP)
			time.Sleep(1200 * time.Millisecond) // longer than a move may take
			meet()
			s.signal(syscall.SIGCONT)
			if onScreen {
				s.see("fired at A1", "take your shot")
				s.send(enter)
			}
			if reason := s.match(`exit code 7|too slow|no answer`)[0]; reason != "exit code 7" {
				t.Errorf("the bot was late:\n%s", s.text())
			}
		})
	}
}

func TestABotThatAsksOnTheTerminalFailsWithItsOwnMessage(t *testing.T) {
	t.Parallel()
	_, player := scriptedBot(t, `read -r password </dev/tty || { echo "no password" >&2; exit 3; }`)
	s := start(t, command(t.TempDir(), binary, "arena", "easy", player, "--games", "1"))
	if s.exitCode(); !strings.Contains(s.text(), "exit code 3") || !strings.Contains(s.text(), "no password") {
		t.Error(s.text())
	}
}

// ignoringSignals starts warroom as nohup does in a script's background job.
func ignoringSignals(t *testing.T, args ...string) *session {
	return start(t, command(t.TempDir(), "sh", append([]string{"-c", `trap '' HUP INT; exec "$0" "$@"`, binary}, args...)...))
}

func TestARunOutlastsIgnoredSignals(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"arena --move-time 1h --games 1 easy", "simulate battleship --games 1 --shooter"} {
		player, meet := heldBot(t)
		s := ignoringSignals(t, append(strings.Fields(args), player)...)
		meet()
		s.signal(syscall.SIGHUP, syscall.SIGINT)
		go meet() // a bot that has been ended would never come
		if code := s.exitCode(); code != 0 {
			t.Fatalf("%s: exit code %d", args, code)
		}
	}
}

func TestAGameOutlastsIgnoredSignalsButNotItsTerminal(t *testing.T) {
	t.Parallel()
	s := ignoringSignals(t, "battleship", "--vs", "friend")
	s.see("Carrier: A1")
	s.signal(syscall.SIGHUP, syscall.SIGINT)
	for _, square := range []string{"B1", "C1", "D1"} {
		s.send(down)
		s.see("Carrier: " + square)
	}
	_ = s.pty.Close()
	s.signal(syscall.SIGWINCH) // the repaint ends our own read, which holds the terminal open
	s.exitCode()
}
