//go:build linux

package e2e

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"
)

// caller is a member's SSH client at 80×24. It emulates no terminal unless asked
// to, so that a thousand can share a machine with their club.
type caller struct {
	name    string
	key     gossh.Signer
	client  *gossh.Client
	session *gossh.Session
	input   io.Writer
	screen  *screen
	output  chan struct{} // something has come

	mu       sync.Mutex
	received []byte // since the last key or repaint
}

func newCaller(number int) *caller {
	key, _ := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%032d", number))) // it takes any Ed25519 key
	return &caller{name: fmt.Sprint("member", number), key: key, output: make(chan struct{}, 1)}
}

func (c *caller) emulate(t testing.TB) {
	never, end := io.Pipe()
	t.Cleanup(func() { _ = end.Close() })
	c.screen = newScreen(t, io.Discard, never)
}

// call connects, and asks for a command or else for the lobby.
func (c *caller) call(address, command string) (err error) {
	c.client, err = gossh.Dial("tcp", address, &gossh.ClientConfig{
		User: c.name, Auth: []gossh.AuthMethod{gossh.PublicKeys(c.key)}, HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return err
	}
	if c.session, err = c.client.NewSession(); err != nil {
		return err
	}
	c.forget()
	c.session.Stdout, c.session.Stderr = c, c
	c.input, err = c.session.StdinPipe()
	if err := errors.Join(err, c.session.RequestPty("xterm-256color", 24, 80, nil)); err != nil {
		return err
	}
	if command == "" {
		return c.session.Shell()
	}
	return c.session.Start(command)
}

// join makes a first visit to an open club, and stays in the lobby.
func (c *caller) join(address string) error {
	if err := c.call(address, ""); err != nil {
		return err
	}
	if err := c.answer(c.name, enter); err != nil {
		return err
	}
	return c.answer("Ladder", "")
}

// quit leaves as a member does, and lets the club end the session.
func (c *caller) quit() {
	c.send(ctrlC)
	defer time.AfterFunc(waitTimeout, func() { _ = c.client.Close() }).Stop()
	_ = c.session.Wait()
	_ = c.client.Close()
	c.session = nil
}

func (c *caller) hangUp() {
	if c.session != nil {
		_ = c.client.Close()
		_ = c.session.Wait() // for the last of the output
		c.session = nil
	}
}

func (c *caller) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.received = append(c.received, p...)
	select {
	case c.output <- struct{}{}:
	default:
	}
	if c.screen != nil {
		return c.screen.Write(p)
	}
	return len(p), nil
}

func (c *caller) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.received = nil
	select {
	case <-c.output:
	default:
	}
}

// send types keys. If the club has gone, the next wait says so.
func (c *caller) send(keys string) {
	c.forget()
	_, _ = io.WriteString(c.input, keys)
}

// press returns how long the screen took to answer a key.
func (c *caller) press(key string) (time.Duration, error) {
	began := time.Now()
	c.send(key)
	select {
	case <-c.output:
		return time.Since(began), nil
	case <-time.After(5 * time.Second):
		return time.Since(began), fmt.Errorf("%s got no answer to %q", c.name, key)
	}
}

// words returns what has come, without the spaces, which are often not sent.
func (c *caller) words() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.ReplaceAll(ansi.Strip(string(c.received)), " ", "")
}

// answer types keys once the text has appeared.
func (c *caller) answer(text, keys string) error {
	_, err := firstToSee(text, c)
	if err == nil && keys != "" {
		c.send(keys)
	}
	return err
}

// firstToSee waits until one of the callers is sent text, and says which. Letters
// that are on a screen already are not sent again, so it asks for repaints.
func firstToSee(text string, callers ...*caller) (int, error) {
	for polls, began := 1, time.Now(); time.Since(began) < waitTimeout; polls++ {
		for i, c := range callers {
			if strings.Contains(c.words(), strings.ReplaceAll(text, " ", "")) {
				return i, nil
			}
			if polls%100 == 0 {
				_ = c.session.WindowChange(24, 80)
			}
		}
		time.Sleep(2 * time.Millisecond)
	}
	return 0, fmt.Errorf("%s waited in vain for %q in %.2000q", callers[0].name, text, callers[0].words())
}

// fewAtATime does count pieces of work, few enough at once for a club's limit on
// handshakes from one address. It stops at the first error.
func fewAtATime(t testing.TB, count int, work func(i int) error) {
	const atOnce = 32
	var workers sync.WaitGroup
	for first := range atOnce {
		workers.Go(func() {
			for i := first; i < count && !t.Failed(); i += atOnce {
				if err := work(i); err != nil {
					t.Error(err)
				}
			}
		})
	}
	workers.Wait()
	if t.Failed() {
		t.FailNow()
	}
}
