package host

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/engine"
	"example.com/warroom/internal/terminal"
)

const (
	// closeTimeout is how long a guest who does not read can delay the disconnection.
	closeTimeout = time.Second
	// keepAliveInterval is how often the guest is pinged, and how long an answer may take.
	keepAliveInterval = 10 * time.Second
)

// Why a guest's session ended, in the words that they are told.
var (
	errQuit     = errors.New("your seat is kept: the same command brings you back")
	errReplaced = errors.New("a newer connection with the same code has taken your seat")
	errHostLeft = errors.New("the host has left; use the same command when they continue")
)

// play runs the app for a guest, in place of any who was there before.
func (g *hostedGame) play(ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		client := clientConnOf(session.Context())
		g.limiter.remove(client)
		ctx, end := context.WithCancelCause(g.open)
		defer end(errQuit)
		g.replaceSession(end)
		go keepAlive(ctx, session, client)

		g.seatMu.Lock()
		defer g.seatMu.Unlock()
		if ctx.Err() == nil {
			app, leave := g.seat(terminal.NewTheme(environment(session)), engine.Seed(rand.Uint64()))
			sizes := session.Context().Value(sizesKey{}).(chan tea.WindowSizeMsg)
			_ = terminal.RunRemote(ctx, app, guestTerminal{session}, sizes) // whatever went wrong, the seat is kept
			leave()
		}
		end(errQuit)
		wish.Printf(session, "warroom: %v.\r\n", context.Cause(ctx))
	}
}

func (g *hostedGame) replaceSession(end context.CancelCauseFunc) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.endSession != nil {
		g.endSession(errReplaced)
	}
	g.endSession = end
}

// guestTerminal is a session as a terminal.Guest.
type guestTerminal struct{ ssh.Session }

var _ terminal.Guest = guestTerminal{}

func (t guestTerminal) Term() string { return environment(t.Session)("TERM") }

// RoundTrip pings the client, which answers in the order that it receives.
func (t guestTerminal) RoundTrip() {
	conn := t.Context().Value(ssh.ContextKeyConn).(gossh.Conn)
	_, _, _ = conn.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
}

// keepAlive disconnects a guest who does not answer pings, or who still has not
// left some time after ctx is done. Only that frees a write that is stuck.
func keepAlive(ctx context.Context, session ssh.Session, client *clientConn) {
	context.AfterFunc(ctx, func() { time.AfterFunc(closeTimeout, client.disconnect) })
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(keepAliveInterval):
		}
		silence := time.AfterFunc(keepAliveInterval, client.disconnect)
		guestTerminal{session}.RoundTrip()
		silence.Stop()
	}
}

// environment looks up the variables that the guest's client sent.
func environment(session ssh.Session) func(string) string {
	variables := session.Environ()
	return func(name string) string {
		for _, variable := range slices.Backward(variables) {
			if value, ok := strings.CutPrefix(variable, name+"="); ok {
				return value
			}
		}
		return ""
	}
}
