//go:build unix

package e2e

import (
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// invitation waits for a host to show its line, and returns the address and code.
func (s *session) invitation() (address, code string) {
	line := s.match(`ssh -p (\d+) (\S+)@127\.0\.0\.1`)
	return "127.0.0.1:" + line[1], line[2]
}

func join(t testing.TB, address, code string) *screen {
	t.Helper()
	return joinWithSize(t, address, code, 80, 24)
}

func joinWithSize(t testing.TB, address, code string, cols, rows int) *screen {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	client, err := gossh.Dial("tcp", address, &gossh.ClientConfig{User: code, HostKeyCallback: gossh.InsecureIgnoreHostKey()})
	must(err)
	t.Cleanup(func() { _ = client.Close() })
	session, err := client.NewSession()
	must(err)
	input, err := session.StdinPipe()
	must(err)
	output, err := session.StdoutPipe()
	must(err)
	must(session.RequestPty("xterm-256color", rows, cols, nil))
	s := newScreen(t, input, output)
	s.mu.Lock()
	s.emulator.Resize(cols, rows)
	s.mu.Unlock()
	must(session.Shell())
	return s
}

func TestAHostedGameOutlivesItsHost(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	host := warroom(t, home, "host --listen 127.0.0.1:0 --name Ann --rules russian")
	address, code := host.invitation()

	rival := warroom(t, t.TempDir(), "host --listen "+address)
	if exit := rival.exitCode(); exit == 0 || !strings.Contains(rival.received(), "address already in use") {
		t.Errorf("exit code %d after %q", exit, rival.received())
	}

	guest := join(t, address, code)
	guest.see("Ann invites you")
	guest.send("Bob\rs\r")
	host.see("Bob is ready")
	host.send(ctrlC)
	guest.see("the host has left")
	host.exitCode()

	host = warroom(t, home, "")
	host.see("▸ Continue", "Ann v Bob (SSH)")
	host.send(enter)
	host.see("place your Battleship", "Waiting for Bob to connect", code)
	join(t, address, code).see("Ann is placing ships")
}
