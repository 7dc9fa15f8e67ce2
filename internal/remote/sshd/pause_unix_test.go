//go:build unix

package sshd

import (
	"context"
	"net"
	"os/exec"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func TestTimeSpentStoppedIsNotChargedToAGuest(t *testing.T) {
	s := start(t, Config{handshakeTimeout: time.Second, KeepAlive: time.Second, Run: func(ctx context.Context, _ *Session) error {
		<-ctx.Done()
		return nil
	}})
	connect := func() (*gossh.Client, <-chan *gossh.Request) {
		socket, err := net.Dial("tcp", s.Address())
		check(t, err)
		conn, channels, pings, err := gossh.NewClientConn(socket, "", &gossh.ClientConfig{HostKeyCallback: gossh.FixedHostKey(s.key.PublicKey())})
		check(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		return gossh.NewClient(conn, channels, nil), pings
	}
	playing, pings := connect()
	session, err := playing.NewSession()
	check(t, err)
	check(t, session.Shell())
	ping := <-pings
	arriving, _ := connect()

	// This process is stopped for longer than either guest may take.
	check(t, exec.Command("sh", "-c", "kill -STOP $PPID; sleep 1.2; kill -CONT $PPID").Run())

	_ = ping.Reply(false, nil)
	for guest, client := range map[string]*gossh.Client{"being pinged": playing, "arriving": arriving} {
		if _, _, err := client.SendRequest("still there?", true, nil); err != nil {
			t.Errorf("the guest who was %s was disconnected: %v", guest, err)
		}
	}
}
