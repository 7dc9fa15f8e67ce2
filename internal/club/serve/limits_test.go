package serve

import (
	"errors"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"
)

func TestAFullClubSaysSoUntilSomebodyLeaves(t *testing.T) {
	s := start(t, Config{MaxPlayers: 1})
	s.join("Ann")
	s.join("Bob")
	ann := s.annsLobby()
	has(t, s.ask("Bob", "status"), "the club is full")
	ann.press("q")
	check(t, ann.Wait())
	has(t, s.ask("Bob", "status"), "Bob: ")
}

func TestOneMemberCannotTakeEveryPlace(t *testing.T) {
	s := start(t, Config{MaxPlayers: maxWindows + 1})
	s.join("Ann")
	s.join("Bob")
	for range maxWindows {
		s.annsLobby()
	}
	has(t, s.ask("Ann", "status"), "connected 10 times already")
	has(t, s.ask("Bob", "status"), "Bob: ")
}

func TestAnIdleMemberIsToldWhyTheClubHangsUp(t *testing.T) {
	s := start(t, Config{idle: 50 * time.Millisecond})
	s.join("Ann")
	has(t, s.window("Ann", "").lastWords(), "pressed no key")
}

func TestClosingTellsEverybodyAndRestoresTheirTerminals(t *testing.T) {
	s := start(t, Config{Open: true})
	s.join("Ann")
	ann, naming := s.annsLobby(), s.window("Bob", "status")
	naming.screen.await(t, "Your name")
	s.close()
	has(t, ann.lastWords(), "the club is closing")
	has(t, ann.screen.String(), ansi.ResetModeAltScreenSaveCursor)
	naming.screen.await(t, "the club is closing")
}

func TestAPanicEndsOnlyItsOwnVisit(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	one, two := s.annsLobby(), s.annsLobby()
	one.press("!")
	has(t, one.lastWords(), "your games are saved")
	has(t, s.log.String(), "in a screen")
	two.press("q")
	check(t, two.Wait())
}

func TestHugeWindowsPastesAndCommandsAreCutDown(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	w := s.annsLobby()
	check(t, w.WindowChange(1<<30, 1<<30))
	s.heard.await(t, "window 500x200;")
	w.press(ansi.BracketedPasteStart + strings.Repeat("q", 100_000) + ansi.BracketedPasteEnd)
	s.heard.await(t, "1024 characters;")
	has(t, s.ask("Ann", "record "+strings.Repeat("9", 100_000)), "at most 200 bytes")
}

// deaf is a connection that can stop reading, until the test ends.
type deaf struct {
	net.Conn
	stopped atomic.Bool
	ended   <-chan struct{}
}

func (d *deaf) Read(p []byte) (int, error) {
	if d.stopped.Load() {
		<-d.ended
		return 0, io.EOF
	}
	return d.Conn.Read(p)
}

func TestAClientThatNeverReadsHoldsUpNeitherOthersNorClosing(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	bob := s.join("Bob")
	socket := &deaf{Conn: must(net.Dial("tcp", s.Address())), ended: t.Context().Done()}
	defer func() { _ = socket.Close() }()
	conn, channels, requests, err := gossh.NewClientConn(socket, s.Address(), &gossh.ClientConfig{
		Auth: []gossh.AuthMethod{gossh.PublicKeys(keyOf("Ann"))}, HostKeyCallback: gossh.FixedHostKey(keyOf("host").PublicKey()),
	})
	check(t, err)
	session := must(gossh.NewClient(conn, channels, requests).NewSession())
	keys := must(session.StdinPipe())
	check(t, errors.Join(session.RequestPty("xterm", 24, 80, nil), session.Shell()))
	socket.stopped.Store(true)
	for width := range 200 { // each is a whole frame
		check(t, session.WindowChange(24, 100+width))
		must(io.WriteString(keys, "x"))
	}
	s.heard.await(t, "window 299x24;")
	must(bob.Challenge("Ann", short))
	has(t, s.ask("Bob", "status"), "Bob: ")
	s.close()
}

func TestVisitsLeaveNothingBehind(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann").Close()
	for i := range 3 * maxWindows { // a place that was not given back would soon refuse her
		w := s.annsLobby()
		if i%2 == 0 {
			w.press("q")
		} else {
			check(t, w.Close())
		}
		w.lastWords()
	}
	s.close()
	if len(s.windows) > 0 {
		t.Errorf("still counted: %v", s.windows)
	}
}
