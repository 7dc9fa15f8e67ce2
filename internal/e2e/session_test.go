//go:build unix

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// waitTimeout bounds every wait. It only decides how soon a failure is reported.
const waitTimeout = 45 * time.Second

const (
	enter = "\r"
	esc   = "\x1b"
	ctrlC = "\x03"
	ctrlZ = "\x1a"
	up    = "\x1b[A"
	down  = "\x1b[B"
	right = "\x1b[C"
	left  = "\x1b[D"
)

var binary string

// journeysAtOnce is more than the cores, because a journey mostly waits for the program's animations.
const journeysAtOnce = "8"

// stopIgnoring keeps the programs under test from inheriting an ignored signal, as
// they would when the tests run under nohup or in a script's background job. A
// signal that is caught, unlike one that is ignored, is reset in a child.
func stopIgnoring(signals ...os.Signal) {
	for _, sig := range signals {
		if signal.Ignored(sig) {
			signal.Notify(make(chan os.Signal, 1), sig)
		}
	}
}

func TestMain(m *testing.M) {
	stopIgnoring(syscall.SIGINT, syscall.SIGHUP)
	if err := flag.Set("test.parallel", journeysAtOnce); err != nil { // m.Run parses -parallel, which overrides it
		panic(err)
	}
	dir, err := os.MkdirTemp("", "warroom-e2e")
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(dir, "warroom")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "../..")
	code := 1
	if out, err := build.CombinedOutput(); err != nil {
		fmt.Printf("%v\n%s", err, out)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// screen is an emulated terminal. It answers no query, like the worst real ones.
type screen struct {
	t     testing.TB
	input io.Writer

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
	arrived  time.Time // of the latest output
	changed  chan struct{}
	closed   chan struct{}
}

func newScreen(t testing.TB, input io.Writer, output io.Reader) *screen {
	s := &screen{t: t, input: input, emulator: vt.NewEmulator(80, 24), changed: make(chan struct{}, 1), closed: make(chan struct{})}
	go func() { _, _ = io.Copy(io.Discard, s.emulator) }()
	go func() {
		_, _ = io.Copy(s, output)
		_ = s.emulator.InputPipe().(io.Closer).Close()
		close(s.closed)
	}()
	return s
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.arrived = time.Now()
	s.raw.Write(p)
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return s.emulator.Write(p)
}

func (s *screen) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// received returns every byte that the terminal has been sent.
func (s *screen) received() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.String()
}

func (s *screen) send(keys string) {
	s.t.Helper()
	if _, err := io.WriteString(s.input, keys); err != nil {
		s.t.Fatal(err)
	}
}

func (s *screen) until(what string, done func() bool) {
	s.t.Helper()
	for timeout := time.After(waitTimeout); !done(); {
		select {
		case <-s.changed:
		case <-timeout:
			s.t.Fatalf("waited in vain for %s:\n%s", what, s.text())
		}
	}
}

// see waits until all the texts are on the screen together.
func (s *screen) see(texts ...string) {
	s.t.Helper()
	s.until(fmt.Sprintf("%q", texts), func() bool {
		shown := s.text()
		for _, text := range texts {
			if !strings.Contains(shown, text) {
				return false
			}
		}
		return true
	})
}

// match waits for a pattern, and returns the match and its groups.
func (s *screen) match(pattern string) (groups []string) {
	s.t.Helper()
	re := regexp.MustCompile(pattern)
	s.until(pattern, func() bool {
		groups = re.FindStringSubmatch(s.text())
		return groups != nil
	})
	return groups
}

var refusal = regexp.MustCompile(`Too quick|(Enter|Space|That key) again\?|The game is over`)

// pass goes from a screen that refuses keys at first to the one that shows next.
// It presses Enter twice, Space twice and so on. That changes the refusal at
// every press, so each is seen to be refused before another is sent.
func (s *screen) pass(text, next string) {
	s.t.Helper()
	s.until(text, func() bool { shown := s.text(); return strings.Contains(shown, text) && !refusal.MatchString(shown) })
	for key, refused, passed := enter, "", false; !passed; {
		s.send(key)
		before := refused
		s.until(next, func() bool {
			shown := s.text()
			refused, passed = refusal.FindString(shown), strings.Contains(shown, next)
			return passed || refused != "" && refused != before
		})
		switch refused {
		case "Enter again?":
			key = " "
		case "The game is over":
			key = "y"
		case "Space again?", "That key again?":
			key = enter
		}
	}
}

// session is a program running in a pseudo-terminal.
type session struct {
	*screen
	cmd      *exec.Cmd
	pty      *os.File
	exited   chan struct{}
	launched time.Time
}

func command(home, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"), "WARROOM_HOME=" + home}
	return cmd
}

func warroom(t testing.TB, home, args string) *session {
	return start(t, command(home, binary, strings.Fields(args)...))
}

func start(t testing.TB, cmd *exec.Cmd) *session {
	t.Helper()
	launched := time.Now()
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	s := &session{screen: newScreen(t, terminal, terminal), cmd: cmd, pty: terminal, launched: launched, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(s.kill)
	return s
}

func (s *session) kill() {
	_ = s.cmd.Process.Signal(syscall.SIGKILL)
	<-s.exited
	_ = s.pty.Close()
}

func (s *session) resize(cols, rows uint16) {
	s.t.Helper()
	s.mu.Lock()
	s.emulator.Resize(max(int(cols), 1), max(int(rows), 1))
	s.mu.Unlock()
	if err := pty.Setsize(s.pty, &pty.Winsize{Cols: cols, Rows: rows}); err != nil {
		s.t.Fatal(err)
	}
}

// exitCode waits for the program to end.
func (s *session) exitCode() int {
	s.t.Helper()
	for _, done := range []chan struct{}{s.exited, s.closed} {
		select {
		case <-done:
		case <-time.After(waitTimeout):
			s.t.Fatalf("still running:\n%s", s.text())
		}
	}
	return s.cmd.ProcessState.ExitCode()
}
