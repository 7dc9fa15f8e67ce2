package host

import (
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/remote/sshd"
)

func TestAWholeGameAndARematch(t *testing.T) {
	expectNoLeaks(t)
	p := startHost(t)
	g := p.begin(rowsAToE)
	for i, hull := range strings.Fields("A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2") {
		if i > 0 {
			miss := string(rune('J'-i/10)) + string(rune('0'+i%9+1))
			g.answer("Bob, take your shot", miss+"\r")
			g.see("Bob fired at " + miss)
		}
		p.answer("Ann, take your shot", hull+"\r")
		p.see("Ann fired at " + hull)
	}
	g.pass("Ann wins", "Waiting for Ann to agree")
	p.pass("Bob wants a rematch", "ship 1 of 5")
	g.answer("ship 1 of 5", "s\r")
	p.answer("ship 1 of 5", "s\r")
	g.see("Bob, take your shot")
	g.see("Ann 1 – 0 Bob")

	p.answer("Bob is aiming", "\x1b")
	p.answer("Leave this game?", "y")
	check(t, g.session.Wait())
	g.see("the host has left")
	p.see("Continue")
	if conn, err := net.Dial("tcp", p.hosting.Invite.Listen); err == nil {
		t.Errorf("the port is still open: %v", conn.Close())
	}

	p.stop()
	records, _ := filepath.Glob(filepath.Join(p.home, "*finished", "*"))
	invites, _ := filepath.Glob(filepath.Join(p.home, "invites", "*"))
	if len(records) != 2 || len(invites) != 1 {
		t.Errorf("saved %q and %q", records, invites)
	}
	for _, path := range records {
		if data, _ := os.ReadFile(path); strings.Contains(string(data), p.hosting.Invite.Code) {
			t.Errorf("the code is in %s", path)
		}
	}
}

func TestTheSeatIsKeptThroughDropsQuitsAndReplacement(t *testing.T) {
	expectNoLeaks(t)
	p := startHost(t)
	check(t, p.begin("s").client.Close())
	p.answer("Bob is disconnected", "b2\r")

	quitter := p.connect()
	quitter.see("Ann fired at B2: hit")
	quitter.answer("Bob, take your shot", "qy")
	check(t, quitter.session.Wait())
	quitter.see("your seat is kept")

	old := p.connect()
	old.see("Bob, take your shot")
	newer := p.connect()
	newer.answer("Take seat", "t")
	p.see("Somebody else took Bob's seat")
	check(t, old.session.Wait())
	old.see("somebody else with the code has taken your seat")
	if restored := old.received(); !strings.Contains(restored, "\x1b[?1049l") || !strings.Contains(restored, "\x1b[?1003l") {
		t.Error("the old terminal was not restored")
	}
	newer.answer("Bob, take your shot", "j10\r")
	p.see("Bob fired at J10")
}

func TestTheGuestHasTheirOwnWindowColoursAndMouse(t *testing.T) {
	p := startHost(t)
	g := p.connect()
	g.answer("Your name", "\x1b[200~\x1b]0;x\x07Bob\x1b[201~\r")
	g.answer("Carrier: A1", "\x1b[<35;12;9M")
	g.see("Bob, place your Carrier: C2")
	check(t, g.session.WindowChange(10, 40))
	g.see("too small")
	check(t, g.session.WindowChange(1<<30, 1<<30))
	check(t, g.session.WindowChange(36, 120))
	g.see("┏")
	p.see("Bob is placing")
	if !strings.Contains(g.received(), "48;5;") || strings.Contains(p.received(), "48;5;") || strings.Contains(p.received(), "\x1b]0;") {
		t.Error("colours or a title crossed over")
	}
}

func TestTheGuestsFramesDoNotDependOnUnseenShips(t *testing.T) {
	var guests []*testGuest
	var hosts []*testHost
	for _, fleet := range []string{rowsAToE, "a2\rg4\rh4\ri4\re1\r"} {
		p := startHost(t)
		hosts, guests = append(hosts, p), append(guests, p.begin(fleet))
	}
	for _, shot := range strings.Fields("A3 J10 E1 E2") {
		for i, g := range guests {
			hosts[i].answer("Ann, take your shot", shot+"\r")
			g.answer("Bob, take your shot", shot+"\r")
			g.see("Bob fired at " + shot)
		}
		// The two splashes need not be in step, so wait until the frames agree.
		eventually(t, func() bool { return guests[0].styled() == guests[1].styled() },
			func() string { return "Bob can tell the games apart:\n" + guests[0].styled() + guests[1].styled() })
	}
	guests[0].see("sank the Destroyer")
}

func TestRefusals(t *testing.T) {
	expectNoLeaks(t)
	p := startHost(t)
	if _, banner, err := p.dial("AAA-AAA-AAA"); err == nil || !strings.Contains(banner, "wrong code") {
		t.Errorf("a wrong code got %q, %v", banner, err)
	}

	_, session := p.session()
	if output, err := session.CombinedOutput("id"); err == nil || !strings.Contains(string(output), "no commands here") {
		t.Errorf("a command got %q, %v", output, err)
	}

	_, session = p.session()
	var help strings.Builder
	session.Stderr = &help
	if check(t, session.Shell()); session.Wait() == nil || !strings.Contains(help.String(), "needs a terminal") || strings.Count(help.String(), "\n") != 1 {
		t.Errorf("no terminal got %q", help.String())
	}

	client, session := p.session()
	_, forward := client.Dial("tcp", p.hosting.Invite.Listen)
	_, reverse := client.Listen("tcp", "127.0.0.1:0")
	if refusals := []error{session.RequestSubsystem("sftp"), forward, reverse}; slices.Contains(refusals, nil) {
		t.Errorf("subsystem, forwarding and its reverse got %v", refusals)
	}
	p.see("Waiting for your friend")
}

func expectDisconnect(t *testing.T, conn net.Conn) {
	t.Helper()
	check(t, conn.SetReadDeadline(time.Now().Add(waitTimeout)))
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("still connected")
	}
}

func (p *testHost) dialWithoutCode() net.Conn {
	conn, err := net.Dial("tcp", p.hosting.Invite.Listen)
	check(p.t, err)
	p.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestACrowdNeitherUnseatsNorLocksOutTheGuest(t *testing.T) {
	expectNoLeaks(t)
	p := startHost(t)
	g := p.connect()
	g.see("Your name")
	oldest := p.dialWithoutCode()
	for range 128 { // as many as may be pending
		p.dialWithoutCode()
	}
	expectDisconnect(t, oldest)
	g.answer("Your name", "Bob\r")
	g.see("Bob, place your")
	p.connect().see("Bob is playing Ann")
}

func TestAGuestWhoFloodsAndNeverReadsDoesNotFreezeTheHost(t *testing.T) {
	expectNoLeaks(t)
	p := startHost(t)
	_, session := p.session()
	keys, err := session.StdinPipe()
	_, unread := session.StdoutPipe()
	check(t, errors.Join(err, unread, session.RequestPty("xterm-256color", 200, 500, nil), session.Shell()))
	go func() {
		_, _ = io.WriteString(keys, "Bob\r\x1b[200~"+strings.Repeat("x", 1<<20)+"\x1b[201~"+"s\r"+strings.Repeat("?", 1<<20))
	}()
	p.answer("Bob is ready", "s\r")
	p.answer("Ann, take your shot", "e5\r")
	p.see("Ann fired at E5")
	newer := p.connect()
	newer.answer("Take seat", "t")
	newer.see("Bob, take your shot")
	p.stop()
}

func TestListening(t *testing.T) {
	p := startHost(t)
	for address, want := range map[string]string{
		p.hosting.Invite.Listen: "choose another port", "example.com:22": "use :PORT or IP:PORT", "127.0.0.1:99999": "use :PORT",
	} {
		if _, err := p.server.Host(library.Invite{Listen: address}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", address, err)
		}
	}

	again, err := New(store.Open(p.home).HostKey).Host(library.Invite{Listen: "localhost:0", Code: "x\x1b"}, nil)
	check(t, err)
	again.Close()
	if again.Fingerprint != p.hosting.Fingerprint || !sshd.ValidCode(again.Invite.Code) || again.Invite.Code == p.hosting.Invite.Code {
		t.Errorf("%+v after %+v", again, p.hosting)
	}
	if info, err := os.Stat(filepath.Join(p.home, "host_key")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the host key: %v, %v", info, err)
	}
}
