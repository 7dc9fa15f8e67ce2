package host

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/internal/remote/sshd"
	"example.com/warroom/internal/terminal"
)

// Why a guest was refused or their session ended, in the words that they are told.
var (
	errWrongCode       = errors.New("wrong code. Ask the host for the line again")
	errCommand         = errors.New("there are no commands here. Connect without one to play")
	errNoTerminal      = errors.New("the game needs a terminal. Run ssh in one, or add -t")
	errQuit            = errors.New("your seat is kept: the same command brings you back")
	errFailed          = errors.New("something went wrong, but your seat is kept: the same command brings you back")
	errReplaced        = errors.New("a newer connection with the same code has taken your seat")
	errSeatTaken       = errors.New("somebody else with the code has taken your seat. The same command lets you watch, or take it back")
	errFull            = errors.New("the seat is taken, and there is no room for another watcher. Try again later")
	errStoppedWatching = errors.New("the same command brings you back")
	errHostLeft        = errors.New("the host has left; use the same command when they continue")
)

// hostedGame is the guest's side of one hosted game.
type hostedGame struct {
	code    string
	app     guest.App
	report  func(error)
	seating seating
	seated  sync.Mutex // held while the guest's app runs
}

var _ terminal.Guest = (*sshd.Session)(nil)

func (g *hostedGame) admit(user string) error {
	if !sshd.SameCode(user, g.code) {
		return errWrongCode
	}
	return nil
}

// play runs the app for somebody who has given the code.
func (g *hostedGame) play(ctx context.Context, session *sshd.Session) error {
	switch {
	case session.Command != "":
		return errCommand
	case !session.HasTerminal:
		return errNoTerminal
	}
	v, err := g.seating.arrive(session)
	if err != nil {
		return err
	}
	defer g.seating.leave(session)
	if err := g.runApp(ctx, session, v); err != nil {
		g.report(err)
		return errFailed
	}
	farewell := errStoppedWatching
	if g.seating.holds(session) {
		farewell = errQuit
	}
	session.End(farewell) // no effect if the session has already ended
	_, _ = io.WriteString(session, sshd.Sentence(context.Cause(ctx)))
	return nil
}

// runApp runs a newcomer's app, or the guest's if v is nil.
func (g *hostedGame) runApp(ctx context.Context, session *sshd.Session, v guest.Newcomer) error {
	if v == nil {
		g.seated.Lock()
		defer g.seated.Unlock()
	}
	if ctx.Err() != nil {
		return nil
	}
	app, leave := g.app(terminal.NewTheme(session.Getenv), engine.Seed(rand.Uint64()), v)
	defer leave()
	return terminal.RunRemote(ctx, app, session, session.Sizes())
}
