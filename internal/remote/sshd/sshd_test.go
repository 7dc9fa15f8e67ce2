package sshd

import (
	"bytes"
	"context"
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func inPEM(t *testing.T, key crypto.PrivateKey) []byte {
	block, err := gossh.MarshalPrivateKey(key, "")
	check(t, err)
	return pem.EncodeToMemory(block)
}

// start serves on loopback. It admits everybody, unless config says otherwise.
func start(t *testing.T, config Config) *Server {
	config.Address = "127.0.0.1:0"
	if config.HostKey == nil {
		config.HostKey = inPEM(t, ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	}
	if config.Admit == nil {
		config.Admit = func(string) error { return nil }
	}
	s, err := Listen(config)
	check(t, err)
	t.Cleanup(func() { s.Close(nil); s.Wait() })
	return s
}

func dial(t *testing.T, s *Server, config gossh.ClientConfig) (*gossh.Client, error) {
	config.HostKeyCallback = gossh.FixedHostKey(s.key.PublicKey())
	client, err := gossh.Dial("tcp", s.Address(), &config)
	if err == nil {
		t.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

func open(t *testing.T, s *Server) *gossh.Session {
	client, err := dial(t, s, gossh.ClientConfig{})
	check(t, err)
	session, err := client.NewSession()
	check(t, err)
	return session
}

func TestNoSHA1IsOffered(t *testing.T) {
	key, err := rsa.GenerateKey(rand.Reader, 1024) // the kind of key that can sign with SHA-1
	check(t, err)
	s := start(t, Config{HostKey: inPEM(t, key)})
	_, err = dial(t, s, gossh.ClientConfig{})
	check(t, err)

	insecure := gossh.InsecureAlgorithms()
	for name, config := range map[string]gossh.ClientConfig{
		"key exchange": {Config: gossh.Config{KeyExchanges: insecure.KeyExchanges}},
		"MAC":          {Config: gossh.Config{Ciphers: []string{gossh.CipherAES128CTR}, MACs: append(insecure.MACs, gossh.HMACSHA1)}},
		"host key":     {HostKeyAlgorithms: insecure.HostKeys},
	} {
		if _, err := dial(t, s, config); err == nil || !strings.Contains(err.Error(), "no common algorithm") {
			t.Errorf("a client with only a SHA-1 %s got %v", name, err)
		}
	}
	signatures := (&conn{server: s}).handshake().PublicKeyAuthAlgorithms // none stands for the defaults, which have SHA-1
	if len(signatures) == 0 || slices.Contains(signatures, gossh.KeyAlgoRSA) || slices.Contains(signatures, "ssh-dss") {
		t.Errorf("a client's key may sign with %q", signatures)
	}
}

func TestOnlyAFewShortVariablesAreKept(t *testing.T) {
	session := open(t, start(t, Config{Run: func(_ context.Context, s *Session) error {
		_, err := fmt.Fprintln(s, len(s.environment), s.Getenv("LANG"), s.Getenv("TERM"), <-s.Sizes())
		return err
	}}))
	if session.Setenv("LONG", strings.Repeat("x", maxVariableSize)) == nil {
		t.Error("a long variable was accepted")
	}
	for i := range 2 * maxVariables {
		_ = session.Setenv("LANG", strconv.Itoa(i))
	}
	check(t, session.RequestPty("foot", 24, 80, nil))
	for height := range 10 {
		check(t, session.WindowChange(height, 40))
	}
	check(t, session.WindowChange(0, 0))
	if got, err := session.Output(""); string(got) != "63 62 foot {40 9}\n" {
		t.Errorf("the session has %q, %v", got, err)
	}
}

func TestAnAgentIsNotForwarded(t *testing.T) {
	if agreed, err := open(t, start(t, Config{})).SendRequest("auth-agent-req@openssh.com", true, nil); agreed || err != nil {
		t.Errorf("agreed: %v, %v", agreed, err)
	}
}

func TestAPanicEndsOnlyItsOwnConnection(t *testing.T) {
	reports := make(chan error, 1)
	s := start(t, Config{
		Report: func(err error) { reports <- err },
		Admit: func(user string) error {
			if user != "" {
				panic("in Admit")
			}
			return nil
		},
		Run: func(_ context.Context, s *Session) error {
			if s.Command != "" {
				panic("in Run")
			}
			_, err := io.WriteString(s, "served")
			return err
		},
	})
	bystander := open(t, s)
	if _, err := dial(t, s, gossh.ClientConfig{User: "x"}); err == nil || !strings.Contains((<-reports).Error(), "in Admit") {
		t.Errorf("a panic in Admit gave %v", err)
	}
	if err := open(t, s).Run("x"); err == nil || !strings.Contains((<-reports).Error(), "in Run") {
		t.Errorf("a panic in Run gave %v", err)
	}
	if got, err := bystander.Output(""); string(got) != "served" || err != nil {
		t.Errorf("another connection got %q, %v", got, err)
	}
}

func TestAnUnfinishedHandshakeTimesOut(t *testing.T) {
	socket, err := net.Dial("tcp", start(t, Config{handshakeTimeout: 50 * time.Millisecond}).Address())
	check(t, err)
	check(t, socket.SetReadDeadline(time.Now().Add(time.Minute)))
	_, err = io.Copy(io.Discard, socket)
	check(t, errors.Join(err, socket.Close()))
}

func TestWrongCodesWaitLongerAndAreForgiven(t *testing.T) {
	var d connLimiter
	var waits []time.Duration
	for _, second := range []int64{0, 1, 2, 3, 4, 5, 100} {
		waits = append(waits, d.wrongCodeDelay(time.Unix(second, 0))/time.Millisecond)
	}
	if want := []time.Duration{250, 500, 1000, 2000, 4000, 4000, 250}; !slices.Equal(waits, want) {
		t.Errorf("waits of %d ms", waits)
	}
}

func TestTheMachinesOwnAddressesAreOffered(t *testing.T) {
	var interfaces []net.Addr
	for _, text := range []string{"127.0.0.1/8", "fe80::1/64", "2001:db8::7/64", "192.0.2.7/24"} {
		ip, network, _ := net.ParseCIDR(text)
		interfaces = append(interfaces, &net.IPNet{IP: ip, Mask: network.Mask})
	}
	for bound, want := range map[string]string{
		"[::]:2222":      "ssh -p 2222 C@192.0.2.7, ssh -p 2222 C@2001:db8::7",
		"0.0.0.0:22":     "ssh -p 22 C@192.0.2.7",
		"127.0.0.1:4000": "ssh -p 4000 C@127.0.0.1",
	} {
		if got := strings.Join(commands(netip.MustParseAddrPort(bound), interfaces, "C"), ", "); got != want {
			t.Errorf("%s: %s", bound, got)
		}
	}
}

// heldClose is a client's socket that holds back what it writes once it is told to, as a client does that is still reading.
type heldClose struct {
	net.Conn
	held atomic.Bool
}

func (c *heldClose) Write(data []byte) (int, error) {
	if c.held.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func TestAConnectionIsCountedButKeptUntilItsClientClosesTheSession(t *testing.T) {
	running, answer := make(chan *conn), make(chan struct{})
	s := start(t, Config{Run: func(_ context.Context, s *Session) error {
		running <- s.conn
		<-answer
		return nil
	}})
	socket, err := net.Dial("tcp", s.Address())
	check(t, err)
	slow := &heldClose{Conn: socket}
	client, channels, requests, err := gossh.NewClientConn(slow, "", &gossh.ClientConfig{HostKeyCallback: gossh.FixedHostKey(s.key.PublicKey())})
	check(t, err)
	defer func() { _ = client.Close() }()
	session, err := gossh.NewClient(client, channels, requests).NewSession()
	check(t, err)
	check(t, session.Shell())
	c := <-running
	slow.held.Store(true)
	close(answer)
	check(t, session.Wait())
	for pending := false; !pending; runtime.Gosched() {
		s.limiter.mu.Lock()
		if pending = slices.Contains(s.limiter.pending, c); pending && (c.closing != 1 || c.ctx.Err() != nil || c.timeout != nil) {
			t.Errorf("%d sessions are closing, and the connection is timed or has ended: %v", c.closing, c.ctx.Err())
		}
		s.limiter.mu.Unlock()
	}
}

func TestAConnectionServesOneSessionAfterAnother(t *testing.T) {
	s := start(t, Config{Run: func(_ context.Context, s *Session) error {
		_, err := io.WriteString(s, s.Command)
		return err
	}})
	client, err := dial(t, s, gossh.ClientConfig{})
	check(t, err)
	for _, command := range []string{"one", "two", "three"} {
		session, err := client.NewSession()
		check(t, err)
		if got, err := session.Output(command); string(got) != command {
			t.Errorf("%q gave %q, %v", command, got, err)
		}
	}
}

func TestWritersOfOneStreamTakeTurns(t *testing.T) {
	const size = 100_000
	session := open(t, start(t, Config{Run: func(_ context.Context, s *Session) error {
		var writers sync.WaitGroup
		for letter := range 8 {
			writers.Go(func() { _, _ = s.Write(bytes.Repeat([]byte{byte('a' + letter)}, size)) })
		}
		writers.Wait()
		return nil
	}}))
	got, err := session.Output("")
	if runs := slices.Compact(slices.Clone(got)); err != nil || len(got) != 8*size || len(runs) != 8 {
		t.Errorf("%d bytes in %d runs, %v", len(got), len(runs), err)
	}
}

func TestAConnectionHasOnlySoManySessionsOpen(t *testing.T) {
	client, err := dial(t, start(t, Config{}), gossh.ClientConfig{})
	check(t, err)
	for opened := range maxSessions + 1 {
		if _, err := client.NewSession(); (err == nil) != (opened < maxSessions) {
			t.Errorf("with %d open: %v", opened, err)
		}
	}
}

func TestACodeHasItsLengthAndItsLetters(t *testing.T) {
	for user, want := range map[string]bool{NewCode(): true, "K7M": false, "K7M-Q4X-TP_": false} {
		if ValidCode(user) != want {
			t.Errorf("%q: want %v", user, want)
		}
	}
}
