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
	"example.com/warroom/views"
)

const (
	// farewellTime is how long a guest who does not read can delay a goodbye.
	farewellTime = time.Second
	// pulse is how often the line is tested, and how long an answer may take.
	pulse = 10 * time.Second
)

// Why a guest's session ended, in the words that they are told.
var (
	errQuit     = errors.New("your seat is kept: the same command brings you back")
	errReplaced = errors.New("a newer connection with the same code has taken your seat")
	errHostLeft = errors.New("the host has left; use the same command when they continue")
)

// play runs the app for a guest, in place of any who was there before.
func (r *room) play(ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		v := visitorOf(session.Context())
		r.door.forget(v)
		ctx, end := context.WithCancelCause(r.open)
		defer end(errQuit)
		r.replace(end)
		go watchLine(ctx, session, v)

		r.chair.Lock()
		defer r.chair.Unlock()
		if ctx.Err() == nil {
			app, leave := r.seat(views.NewTheme(terminal.NewRenderer(environment(session)), false), engine.Seed(rand.Uint64()))
			sizes := session.Context().Value(sizesKey{}).(chan tea.WindowSizeMsg)
			_ = terminal.RunRemote(ctx, app, session, sizes) // whatever went wrong, the seat is kept
			leave()
		}
		end(errQuit)
		wish.Printf(session, "warroom: %v.\r\n", context.Cause(ctx))
	}
}

func (r *room) replace(end context.CancelCauseFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unseat != nil {
		r.unseat(errReplaced)
	}
	r.unseat = end
}

// watchLine hangs up on a guest who has gone silent, or who still has not
// left some time after ctx is done. Only that frees a write that is stuck.
func watchLine(ctx context.Context, session ssh.Session, v *visitor) {
	context.AfterFunc(ctx, func() { time.AfterFunc(farewellTime, v.hangUp) })
	conn := session.Context().Value(ssh.ContextKeyConn).(gossh.Conn)
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pulse):
		}
		silence := time.AfterFunc(pulse, v.hangUp)
		_, _, _ = conn.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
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
