package model

import (
	"cmp"
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
)

// loading is the wait for a screen that a command is opening. The old screen
// stays on show, and keys are queued so that none is lost or lands on it.
type loading struct {
	timer screen.Timer
	slow  bool // the wait is long enough to mention
}

// openedMsg brings the result of open.
type openedMsg struct {
	to        screen.Destination
	backStack backStack
	screen    screen.Screen
	err       error
}

// request goes to a destination, but asks first if leaving would cost something.
func (a *app) request(to screen.Destination) tea.Cmd {
	_, asked := a.overlay.(*questionOverlay)
	switch to := to.(type) {
	case screen.CloseOverlay:
		a.overlay = nil
		return nil
	case screen.ToSettings:
		a.overlay = newSettings(a.env)
		return nil
	case screen.Ask:
		a.overlay = newQuestion(a.env, to)
		return nil
	case screen.Send:
		a.overlay = nil
		return a.forward(a.screen, to.Msg)
	case screen.DropInput:
		a.queue.waiting = nil
		return nil
	case screen.Replay:
		return a.cover(to)
	case screen.Back:
		if a.covered != nil {
			a.uncover()
			return nil
		}
	}
	if warning := a.base().Status().LeaveWarning; warning != "" && !asked {
		a.overlay = newQuestion(a.env, leaveQuestion(to, warning))
		return nil
	}
	return a.goTo(to)
}

// cover opens a replay over the screen, which stays open and hears all but the
// keys and the mouse. So a guest stays connected, and a rematch can follow.
func (a *app) cover(to screen.Replay) tea.Cmd {
	replay, err := a.open(to)
	if err != nil {
		return a.forward(a.screen, screen.FailedMsg{Err: err})
	}
	a.covered = a.screen
	a.show(replay)
	return replay.Init()
}

func (a *app) uncover() {
	run(a.screen.Close()) // a replay has nothing to wait for
	covered := a.covered
	a.covered = nil
	a.show(covered)
}

// show changes the screen, and describes Esc by where it now leads.
func (a *app) show(next screen.Screen) {
	a.screen, a.env.Back = next, a.keyHome
	if a.covered != nil || len(a.backStack) > 1 {
		a.env.Back = screen.Described(a.keyHome, "back")
	}
}

// base returns the screen, or the one that it covers.
func (a *app) base() screen.Screen { return cmp.Or(a.covered, a.screen) }

// goTo closes the screen and opens a destination, both in a command.
func (a *app) goTo(to screen.Destination) tea.Cmd {
	var closing tea.Cmd
	if a.loading == nil { // or else it is closed already
		closing = a.base().Close()
	}
	if a.screen.Status().Unfinished {
		a.backStack.noteUnfinished()
	}
	a.overlay, a.covered = nil, nil
	to, behind := a.backStack.follow(to)
	_, quits := to.(screen.Quit)
	if _, toMenu := to.(screen.ToMenu); quits || toMenu && a.noMenu {
		a.quitting = true
		return func() tea.Msg {
			run(closing)
			a.end() // a plain tea.Program never calls Close, and the wait for midnight is long
			return tea.Quit()
		}
	}
	load := func() tea.Msg {
		run(closing)
		next, err := a.open(to)
		return openedMsg{to, behind, next, err}
	}
	a.loading = new(loading)
	return tea.Batch(load, a.loading.timer.Start(a.env.Clock, noticeableWait))
}

// run runs a command that has no result, if there is one.
func run(cmd tea.Cmd) {
	if cmd != nil {
		cmd()
	}
}

// arrive shows the screen that was opened, or tells the old one why none was.
func (a *app) arrive(opened openedMsg) tea.Cmd {
	a.loading = nil
	if opened.err != nil {
		return a.forward(a.screen, screen.FailedMsg{Err: opened.err})
	}
	setup.Remember(a.env, opened.to)
	a.backStack = opened.backStack
	if opened.screen.Status().Home {
		a.backStack = nil
	}
	a.endWork() // only now, since the old screen stays if the new one cannot be opened
	a.env.Context, a.endWork = context.WithCancel(a.life)
	a.show(opened.screen)
	return a.screen.Init()
}
