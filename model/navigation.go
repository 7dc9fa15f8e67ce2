package model

import (
	"context"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
)

// loading is the wait for a screen that a command is opening. The old screen
// stays on show, and keys are held back so that none is lost or lands on it.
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
	case screen.Confirmed:
		a.overlay = nil
		return a.act(to.Key)
	case screen.Replay:
		return a.cover(to)
	case screen.Back:
		if a.covered != nil {
			a.uncover()
			return nil
		}
	}
	if warning := a.leaveWarning(); warning != "" && !asked {
		a.overlay = newLeaveQuestion(to, warning)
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
	if replay, ok := a.screen.(screen.Closer); ok {
		replay.Close()
	}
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
func (a *app) base() screen.Screen {
	if a.covered != nil {
		return a.covered
	}
	return a.screen
}

func unfinished(s screen.Screen) bool {
	game, ok := s.(screen.Finisher)
	return ok && !game.Finished()
}

func (a *app) leaveWarning() string {
	if game, ok := a.base().(screen.LeaveWarner); ok {
		return game.LeaveWarning()
	}
	return ""
}

func (a *app) closeScreen() {
	if open, ok := a.base().(screen.Closer); ok {
		open.Close()
	}
}

// goTo closes the screen and opens a destination.
func (a *app) goTo(to screen.Destination) tea.Cmd {
	if unfinished(a.screen) {
		a.backStack.noteUnfinished()
	}
	a.closeScreen()
	a.overlay, a.covered = nil, nil
	to, behind := a.backStack.follow(to)
	_, quits := to.(screen.Quit)
	if _, toMenu := to.(screen.ToMenu); quits || toMenu && a.noMenu {
		a.quitting = true
		a.end() // a plain tea.Program never calls Close, and the wait for midnight is long
		return tea.Quit
	}
	load := func() openedMsg {
		next, err := a.open(to)
		return openedMsg{to, behind, next, err}
	}
	if !needsDisk(to) {
		return a.arrive(load())
	}
	const noticeable = 150 * time.Millisecond
	a.loading = new(loading)
	return tea.Batch(a.loading.timer.Start(a.env.Clock, noticeable), func() tea.Msg { return load() })
}

// arrive shows the screen that was opened, or tells the old one why none was.
func (a *app) arrive(opened openedMsg) tea.Cmd {
	a.loading = nil
	if opened.err != nil {
		return a.forward(a.screen, screen.FailedMsg{Err: opened.err})
	}
	setup.Remember(a.env, opened.to)
	a.backStack = opened.backStack
	if _, home := opened.screen.(screen.Home); home {
		a.backStack = nil
	}
	a.endWork() // only now, since the old screen stays if the new one cannot be opened
	a.env.Context, a.endWork = context.WithCancel(a.life)
	a.show(opened.screen)
	return a.screen.Init()
}

// backStack is the way back: one destination for each screen that led to this one,
// which opens that screen again as it was left. The first is home.
type backStack []screen.Destination

// follow returns the screen that a destination stands for, and the backStack behind it.
func (t backStack) follow(to screen.Destination) (screen.Destination, backStack) {
	switch to := to.(type) {
	case screen.Push:
		return to.To, append(slices.Clip(t), to.Back)
	case screen.Back:
		if len(t) == 0 {
			return screen.ToMenu{}, nil
		}
		return t[len(t)-1], t[:len(t)-1]
	case screen.ToMenu:
		if len(t) > 0 {
			return t[0], nil
		}
	case screen.NewChallenge: // its game leads home, not back through the choice of an opponent
		return to, t[:min(len(t), 1)]
	case screen.ToCalendar: // from a day that the calendar opened, this is the way back
		return to, slices.DeleteFunc(slices.Clone(t), func(stop screen.Destination) bool {
			_, isCalendar := stop.(screen.ToCalendar)
			return isCalendar
		})
	}
	return to, t
}

// noteUnfinished has the menu offer the game that is being left.
func (t backStack) noteUnfinished() {
	for i, stop := range t {
		if menu, ok := stop.(screen.ToMenu); ok {
			menu.Unfinished = true
			t[i] = menu
		}
	}
}
