package host

import (
	"bytes"
	"context"
	"io"
	"net"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/model"
	ui "example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

// waitTimeout bounds every wait. It only decides how soon a failure is reported.
const waitTimeout = 45 * time.Second

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t testing.TB, done func() bool, failure func() string) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > waitTimeout {
			t.Fatal(failure())
		}
	}
}

// screen is a terminal that a test types at and reads.
type screen struct {
	t        testing.TB
	keys     io.Writer
	mu       sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
}

func newScreen(t testing.TB) *screen { return &screen{t: t, emulator: vt.NewEmulator(120, 36)} }

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw.Write(p)
	return s.emulator.Write(p)
}

func (s *screen) read(how func(*screen) string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return how(s)
}

func (s *screen) text() string { return s.read(func(s *screen) string { return s.emulator.String() }) }

func (s *screen) styled() string {
	return s.read(func(s *screen) string { return s.emulator.Render() })
}

func (s *screen) received() string { return s.read(func(s *screen) string { return s.raw.String() }) }

func (s *screen) see(text string) {
	s.t.Helper()
	eventually(s.t, func() bool { return strings.Contains(s.text(), text) }, func() string { return "no " + text + " in:\n" + s.text() })
}

// answer types keys once the text has appeared.
func (s *screen) answer(text, keys string) {
	s.t.Helper()
	s.see(text)
	_, err := io.WriteString(s.keys, keys)
	check(s.t, err)
}

var refusal = regexp.MustCompile(`Too quick|(Enter|Space) again\?`)

// pass goes from a screen that refuses keys at first to the one that shows next.
// It presses Enter twice, Space twice and so on. That changes the refusal at
// every press, so each is seen to be refused before another is sent.
func (s *screen) pass(text, next string) {
	s.t.Helper()
	s.see(text)
	for key, refused, passed := "\r", "", false; !passed; {
		s.answer("", key)
		before := refused
		eventually(s.t, func() bool {
			shown := s.text()
			refused, passed = refusal.FindString(shown), strings.Contains(shown, next)
			return passed || refused != "" && refused != before
		}, func() string { return "no " + next + " in:\n" + s.text() })
		switch refused {
		case "Enter again?":
			key = " "
		case "Space again?":
			key = "\r"
		}
	}
}

// testHost is a host's whole program, on loopback.
type testHost struct {
	*screen
	home    string
	hosting guest.Hosting
	server  *Server
	stop    func()
}

// Host notes what the real server answers.
func (p *testHost) Host(invite library.Invite, app guest.App) (hosting guest.Hosting, err error) {
	p.hosting, err = p.server.Host(invite, app)
	return p.hosting, err
}

// startHost starts a host that takes no guest for dead, however busy the machine is.
func startHost(t testing.TB) *testHost { return startHostWith(t, waitTimeout) }

func startHostWith(t testing.TB, pingTimeout time.Duration) *testHost {
	p := &testHost{screen: newScreen(t), home: t.TempDir()}
	files := store.Open(p.home)
	p.server = New(files.HostKey)
	p.server.pingTimeout = pingTimeout
	theme := draw.NewTheme(terminal.NewRenderer(func(string) string { return "" }), display.Unicode, false)
	app, err := model.New(
		ui.Config{Theme: theme, Library: files, Server: p, Override: library.Display{NoAnimation: true}},
		ui.NewHostedGame{Name: "Ann", Rules: battleship.Classic(), Listen: "127.0.0.1:0"},
	)
	check(t, err)

	input, keys := io.Pipe()
	p.keys = keys
	sizes, ended := make(chan terminal.Size, 1), make(chan struct{})
	sizes <- terminal.Size{Width: 80, Height: 24}
	go func() {
		defer close(ended)
		_ = terminal.RunRemote(context.Background(), app, struct {
			io.Reader
			io.Writer
		}{input, p.screen}, sizes)
		_ = input.Close()
	}()
	p.stop = sync.OnceFunc(func() {
		_, _ = io.WriteString(keys, "\x03")
		<-ended
		p.server.Close()
		if err := files.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(p.stop)
	return p
}

func (p *testHost) dial(code string) (client *gossh.Client, banner string, err error) {
	client, err = gossh.Dial("tcp", p.hosting.Invite.Listen, &gossh.ClientConfig{
		User:           code,
		BannerCallback: func(message string) error { banner = message; return nil },
		HostKeyCallback: func(_ string, _ net.Addr, key gossh.PublicKey) error {
			if got := gossh.FingerprintSHA256(key); got != p.hosting.Fingerprint {
				p.t.Errorf("the key is %s, but %s is shown", got, p.hosting.Fingerprint)
			}
			return nil
		},
	})
	if err == nil {
		p.t.Cleanup(func() { _ = client.Close() })
	}
	return client, banner, err
}

func (p *testHost) session() (*gossh.Client, *gossh.Session) {
	p.t.Helper()
	client, _, err := p.dial(strings.ToLower(p.hosting.Invite.Code))
	check(p.t, err)
	session, err := client.NewSession()
	check(p.t, err)
	return client, session
}

type testGuest struct {
	*screen
	client  *gossh.Client
	session *gossh.Session
}

func (p *testHost) connect() *testGuest {
	p.t.Helper()
	return p.shell(p.session())
}

func (p *testHost) shell(client *gossh.Client, session *gossh.Session) *testGuest {
	p.t.Helper()
	g := &testGuest{screen: newScreen(p.t), client: client, session: session}
	var err error
	g.keys, err = g.session.StdinPipe()
	g.session.Stdout, g.session.Stderr = g.screen, g.screen
	check(p.t, err)
	check(p.t, g.session.RequestPty("xterm-256color", 24, 80, nil))
	check(p.t, g.session.Shell())
	return g
}

const rowsAToE = "a1\rb1\rc1\rd1\re1\r"

// confirm scatters the fleet and takes that back before its Enter, which would
// otherwise be ignored as a doubled press on the last ship.
const confirm = "su\r"

// begin takes a game to the host's first shot. Bob's ships lie in rows A to E.
func (p *testHost) begin(hostFleet string) *testGuest {
	g := p.connect()
	g.answer("Your name", "Bob\r"+rowsAToE+confirm)
	p.answer("place your Carrier", hostFleet+confirm)
	p.see("Ann, take your shot")
	return g
}

// expectNoLeaks checks, once a test has cleaned up, that its goroutines are gone.
func expectNoLeaks(t *testing.T) {
	ours := func() (stacks []string) {
		all := make([]byte, 1<<22)
		for stack := range strings.SplitSeq(string(all[:runtime.Stack(all, true)]), "\n\n") {
			if !strings.Contains(stack, "testing.(*T).Run") && !strings.Contains(stack, "os/signal.") {
				stacks = append(stacks, stack)
			}
		}
		return stacks
	}
	t.Cleanup(func() {
		eventually(t, func() bool { return len(ours()) == 0 }, func() string { return "left behind:\n" + strings.Join(ours(), "\n\n") })
	})
}
