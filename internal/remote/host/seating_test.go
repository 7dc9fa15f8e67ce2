package host

import (
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func TestWatchersAreBoundedAndLeaveTheGuestAlone(t *testing.T) {
	expectNoLeaks(t)
	p := startHost(t)
	g := p.begin(rowsAToE)
	watcher := p.connect()
	watcher.pass("Bob is playing Ann", "Ann is aiming")
	for range maxNewcomers - 1 {
		p.connect().see("Bob is playing Ann")
	}
	p.connect().see("no room for another watcher")

	p.answer("Ann, take your shot", "a1\r")
	watcher.answer("Ann fired at A1: hit", "q")
	check(t, watcher.session.Wait())
	if strings.Contains(watcher.text(), "your seat") {
		t.Errorf("a watcher was told:\n%s", watcher.text())
	}
	p.connect().see("Bob is playing Ann")
	g.see("Bob, take your shot")
}

// connectDeaf connects a client that never answers a ping, as over a dead line.
func (p *testHost) connectDeaf() *testGuest {
	socket := p.dialWithoutCode()
	config := &gossh.ClientConfig{User: p.hosting.Invite.Code, HostKeyCallback: gossh.InsecureIgnoreHostKey()}
	conn, channels, _, err := gossh.NewClientConn(socket, p.hosting.Invite.Listen, config)
	check(p.t, err)
	noRequests := make(chan *gossh.Request)
	close(noRequests)
	client := gossh.NewClient(conn, channels, noRequests)
	session, err := client.NewSession()
	check(p.t, err)
	return p.shell(client, session)
}

func TestAGuestWhoDoesNotAnswerIsReplacedWithNoQuestion(t *testing.T) {
	p := startHostWith(t, time.Millisecond)
	p.connectDeaf().see("Your name")
	p.connect().answer("Your name", "Bob\r")
	if p.see("Bob is placing"); strings.Contains(p.text(), "Somebody else") {
		t.Errorf("the host was told:\n%s", p.text())
	}
}
