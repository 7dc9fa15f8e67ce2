package host

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"example.com/warroom/engine"
	"example.com/warroom/internal/guest"
	"example.com/warroom/internal/sshd"
	"example.com/warroom/internal/terminal"
)

// Why a guest was refused or their session ended, in the words that they are told.
var (
	errWrongCode  = errors.New("wrong code. Ask the host for the line again")
	errCommand    = errors.New("there are no commands here. Connect without one to play")
	errNoTerminal = errors.New("the game needs a terminal. Run ssh in one, or add -t")
	errQuit       = errors.New("your seat is kept: the same command brings you back")
	errFailed     = errors.New("something went wrong, but your seat is kept: the same command brings you back")
	errReplaced   = errors.New("a newer connection with the same code has taken your seat")
	errHostLeft   = errors.New("the host has left; use the same command when they continue")
)

// game is the guest's side of one hosted game.
type game struct {
	code   string
	seat   guest.Seat
	report func(error)
	latest atomic.Pointer[sshd.Session]
	seated sync.Mutex // held while a guest's app runs
}

var _ terminal.Guest = (*sshd.Session)(nil)

func (g *game) admit(user string) error {
	if !sshd.SameCode(user, g.code) {
		return errWrongCode
	}
	return nil
}

// play runs the app for a guest, in place of any who was there before.
func (g *game) play(ctx context.Context, session *sshd.Session) error {
	switch {
	case session.Command != "":
		return errCommand
	case !session.HasTerminal:
		return errNoTerminal
	}
	if previous := g.latest.Swap(session); previous != nil {
		previous.End(errReplaced)
	}
	if err := g.runApp(ctx, session); err != nil {
		g.report(err)
		return errFailed
	}
	session.End(errQuit) // unless it has ended for another reason
	_, _ = io.WriteString(session, sshd.Sentence(context.Cause(ctx)))
	return nil
}

func (g *game) runApp(ctx context.Context, session *sshd.Session) error {
	g.seated.Lock()
	defer g.seated.Unlock()
	if ctx.Err() != nil {
		return nil
	}
	app, leave := g.seat(terminal.NewTheme(session.Getenv), engine.Seed(rand.Uint64()))
	defer leave()
	return terminal.RunRemote(ctx, app, session, session.Sizes())
}
