package serve

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/views/draw"
)

// must returns the result of a call that the test needs to work.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func has(t *testing.T, text, words string) {
	t.Helper()
	if !strings.Contains(text, words) {
		t.Errorf("got %q, want %q in it", text, words)
	}
}

// transcript collects what is written to it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

func (s *transcript) await(t *testing.T, words string) {
	t.Helper()
	for start := time.Now(); !strings.Contains(s.String(), words); time.Sleep(time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			t.Fatalf("no %q in %q", words, s)
		}
	}
}

// probe stands in for the screens, and notes what reaches them.
type probe struct{ heard io.Writer }

func (probe) Init() tea.Cmd { return nil }
func (probe) View() string  { return "lobby" }

func (p probe) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		_, _ = fmt.Fprintf(p.heard, "window %dx%d;", msg.Width, msg.Height)
	case tea.KeyMsg:
		_, _ = fmt.Fprintf(p.heard, "%d characters;", len(msg.Runes))
		switch msg.String() {
		case "q":
			return p, tea.Quit
		case "!":
			panic("in a screen")
		}
	}
	return p, nil
}

// testServer is a club on loopback, whose clock stands at noon on 1 March 2026 plus some minutes.
type testServer struct {
	*Server
	t          *testing.T
	club       *club.Club
	code       string
	log, heard transcript
	minutes    atomic.Int64
	close      func()
}

func privateKey(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

func keyOf(name string) gossh.Signer { return must(gossh.NewSignerFromKey(privateKey(name))) }

func start(t *testing.T, config Config) *testServer {
	t.Parallel()
	s := &testServer{t: t}
	config.Log = slog.New(slog.NewTextHandler(&s.log, nil))
	now := func() time.Time { return time.Date(2026, 3, 1, 12, int(s.minutes.Load()), 0, 0, time.UTC) }
	s.club = must(club.Open(filepath.Join(t.TempDir(), "club.db"), club.Options{Log: config.Log, Now: now}))
	check(t, s.club.SetLine("CODE"))
	config.Club, config.Address, config.MaxPlayers = s.club, "127.0.0.1:0", cmp.Or(config.MaxPlayers, 100)
	config.HostKey = pem.EncodeToMemory(must(gossh.MarshalPrivateKey(privateKey("host"), "")))
	config.App = func(member *club.Member, _ *draw.Theme, _ engine.Seed) tea.Model {
		_, _ = fmt.Fprintf(&s.heard, "start %+v;", member.StartCommand())
		return probe{&s.heard}
	}
	config.Plain = func(member *club.Member, lines Lines) error {
		opener := match.Opener{Context: member.Context(), Library: member, Now: now, Seeds: engine.Seed(1).Branch}
		session := plain.New(opener, lines.In, lines.Print)
		session.Settings = member.Settings()
		return session.Club(member, lines.Obey)
	}
	s.Server, s.code = must(Listen(config)), must(s.club.Code())
	s.close = sync.OnceFunc(s.Close)
	t.Cleanup(func() {
		s.close()
		check(t, s.club.Close())
	})
	return s
}

// join makes a member without SSH.
func (s *testServer) join(name string) *club.Member {
	member := must(s.club.Visit(s.t.Context(), club.Visitor{Fingerprint: gossh.FingerprintSHA256(keyOf(name).PublicKey()), Open: true}))
	s.t.Cleanup(member.Close)
	check(s.t, member.SetName(name))
	return member
}

// dial tries what OpenSSH would. It returns nil if it is refused, and what it was told.
func (s *testServer) dial(user string, keys ...gossh.Signer) (client *gossh.Client, told string) {
	client, err := gossh.Dial("tcp", s.Address(), &gossh.ClientConfig{
		User: user, HostKeyCallback: gossh.FixedHostKey(keyOf("host").PublicKey()),
		BannerCallback: func(banner string) error { told += banner; return nil },
		Auth: []gossh.AuthMethod{
			gossh.PublicKeys(keys...),
			gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil }),
		},
	})
	if err == nil {
		s.t.Cleanup(func() { _ = client.Close() })
	}
	return client, told
}

func (s *testServer) session(user string, keys ...gossh.Signer) *gossh.Session {
	s.t.Helper()
	client, told := s.dial(user, keys...)
	if client == nil {
		s.t.Fatalf("refused: %q", told)
	}
	return must(client.NewSession())
}

// script runs a command with no terminal. If it fails, stdout is its exit status.
func script(session *gossh.Session, command, typed string) (stdout, stderr string) {
	var out, errs bytes.Buffer
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(typed), &out, &errs
	if exit, ok := errors.AsType[*gossh.ExitError](session.Run(command)); ok {
		fmt.Fprint(&out, "exit ", exit.ExitStatus())
	}
	return out.String(), errs.String()
}

// ask returns all that a member's command prints.
func (s *testServer) ask(name, command string) string {
	stdout, stderr := script(s.session("anything", keyOf(name)), command, "")
	return stdout + stderr
}

// window is a member's session with a terminal.
type window struct {
	*gossh.Session
	keys           io.Writer
	screen, stderr transcript
}

func (s *testServer) window(name, command string) *window {
	w := &window{Session: s.session(name, keyOf(name))}
	w.keys, w.Stdout, w.Stderr = must(w.StdinPipe()), &w.screen, &w.stderr
	check(s.t, errors.Join(w.RequestPty("xterm", 24, 80, nil), w.Start(command)))
	return w
}

func (s *testServer) annsLobby() *window {
	w := s.window("Ann", "")
	w.screen.await(s.t, "lobby")
	return w
}

func (w *window) press(keys string) { must(io.WriteString(w.keys, keys)) }

// lastWords waits for the session to end.
func (w *window) lastWords() string {
	_ = w.Wait()
	return w.stderr.String()
}
