//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// expectRestored checks that every mode that was set has been reset.
func (s *session) expectRestored() {
	s.t.Helper()
	output := s.received()
	for _, mode := range []string{"1049", "1003", "1004", "1006", "2004"} {
		if set := strings.LastIndex(output, "\x1b[?"+mode+"h"); set < 0 || set > strings.LastIndex(output, "\x1b[?"+mode+"l") {
			s.t.Errorf("mode %s was never set, or is still set", mode)
		}
	}
	if strings.LastIndex(output, "\x1b[?25l") > strings.LastIndex(output, "\x1b[?25h") {
		s.t.Error("the cursor is still hidden")
	}
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	signal := func(sig syscall.Signal) func(*session) { return func(s *session) { _ = s.cmd.Process.Signal(sig) } }
	for name, leave := range map[string]func(*session){
		"q":       func(s *session) { s.send("q") },
		"ctrl+c":  func(s *session) { s.send(ctrlC) },
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGHUP":  signal(syscall.SIGHUP),
		"SIGINT":  signal(syscall.SIGINT),
	} {
		t.Run(name, func(t *testing.T) {
			idle := start(t, command("", "cat"))
			cooked, _ := term.GetState(idle.pty.Fd())

			s := warroom(t, t.TempDir(), "")
			s.see("Battleship")
			leave(s)
			if code := s.exitCode(); code != 0 {
				t.Errorf("exit code %d", code)
			}
			s.expectRestored()
			if after, err := term.GetState(s.pty.Fd()); err != nil || *after != *cooked {
				t.Errorf("terminal settings %v, %v; want %v", after, err, cooked)
			}
		})
	}
}

func TestTheTerminalIsAskedNothingAndGetsColour(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "")
	s.see("Battleship")
	if query := regexp.MustCompile("\x1b(\\]1\\d;\\?|\\[6n|\\[0?c)").FindString(s.received()); query != "" {
		t.Errorf("asked %q", query)
	}
	if !regexp.MustCompile(`\x1b\[([\d;]*;)?48;5;`).MatchString(s.received()) {
		t.Error("no colour")
	}
}

func TestPlainFlags(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "war --ascii --no-mouse --no-animation --names Zoë,李 --seed 1")
	s.see("Zoe")
	s.send(" w")
	s.see("W A R")
	if output := s.received(); strings.Contains(output, "\x1b[?1003h") || strings.ContainsFunc(output, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("the mouse is on, or this is not ASCII: %q", output)
	}
}

func TestBurstsClicksAndResizesLoseNothing(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "battleship --vs friend")
	s.see("Carrier: A1")
	s.send("jjj" + strings.Repeat(right+left, 499) + right + right)
	s.see("Carrier: D3")
	s.resize(30, 5)
	s.see("too small", "40×18")
	s.resize(80, 24)
	s.see("Carrier: D3")
	s.send("\x1b[<0;9;9M\x1b[<0;9;9m")
	s.see("ship 2 of 5", "place your Battleship")
}

func TestATerminalWithoutASizeIsTakenFor80By24(t *testing.T) {
	t.Parallel()
	s := start(t, command(t.TempDir(), "sh", "-c", "stty rows 0 cols 0; exec "+binary))
	s.see("Battleship", "? help")
	s.send(enter)
	s.see("set-up")
}

func TestSuspendAndResumeInAShell(t *testing.T) {
	t.Parallel()
	shell := command(t.TempDir(), "bash", "--norc", "--noprofile", "--noediting", "+o", "history", "-i")
	shell.Env = append(shell.Env, "PS1=prompt>")
	s := start(t, shell)
	s.see("prompt>")
	s.send(binary + " battleship --vs friend --names Ann,Bob" + enter)
	s.see("Ann, place your Carrier")
	byKey, bySignal := func() { s.send(ctrlZ) }, func() {
		job, err := unix.IoctlGetInt(int(s.pty.Fd()), unix.TIOCGPGRP)
		if err != nil || unix.Kill(job, unix.SIGTSTP) != nil {
			t.Fatal("cannot signal the shell's job:", err)
		}
	}
	for stops, stop := range []func(){byKey, bySignal} {
		stop()
		s.match(fmt.Sprintf(`(?s)(Stopped.*){%d}prompt>`, stops+1)) // fg typed any sooner is echoed ahead of the prompt
		s.expectRestored()
		s.send("fg" + enter)
		s.see("Pass the keyboard to Ann")
		s.until("the mouse", func() bool { return strings.Count(s.received(), "\x1b[?1003h") == stops+2 })
	}
	s.send(ctrlC)
	s.see("prompt>fg")
}

func TestSuspendIsIgnoredWithoutAShell(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "battleship --vs friend")
	s.see("Carrier: A1")
	s.send(ctrlZ + down)
	s.see("Carrier: B1")
}

func TestWithoutAUsableTerminalOneLineSaysSo(t *testing.T) {
	t.Parallel()
	output, err := command(t.TempDir(), binary, "war").CombinedOutput()
	if err == nil || string(output) != "warroom: needs a terminal, but standard output is not one. To play without one, add --plain to battleship, daily or war\n" {
		t.Errorf("%q, %v", output, err)
	}
}

func TestADumbTerminalStartsInPlainModeAndIsAskedBeforeResigning(t *testing.T) {
	t.Parallel()
	dumb := command(t.TempDir(), binary)
	dumb.Env = append(dumb.Env, "TERM=dumb")
	s := start(t, dumb)
	s.send("battleship easy quick\nscatter\nready\nresign\nyes\nquit\n")
	if code := s.exitCode(); code != 0 || strings.Contains(s.received(), esc) || !strings.Contains(s.received(), "Resign?") {
		t.Errorf("exit code %d after %q", code, s.received())
	}
}
