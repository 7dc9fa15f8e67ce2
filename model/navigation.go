package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/overlay"
	"example.com/warroom/model/internal/screen"
)

// loading is the wait for a screen that a command is opening. The old screen
// stays on show, and keys are held back so that none is lost or lands on it.
type loading struct {
	keys  []tea.KeyMsg
	timer screen.Timer
	slow  bool // the wait is long enough to mention
}

// openedMsg brings the result of open.
type openedMsg struct {
	to     screen.Destination
	screen screen.Screen
	err    error
}

// request goes to a destination, but asks first if leaving would cost something.
func (a *app) request(to screen.Destination) tea.Cmd {
	_, asked := a.overlay.(*overlay.Leave)
	switch to.(type) {
	case screen.CloseOverlay:
		a.overlay = nil
		return nil
	case screen.ToSettings:
		a.overlay = overlay.NewSettings(a.env)
		return nil
	}
	if warning := a.leaveWarning(); warning != "" && !asked {
		a.overlay = &overlay.Leave{To: to, Warning: warning}
		return nil
	}
	return a.goTo(to)
}

func (a *app) leaveWarning() string {
	if game, ok := a.screen.(screen.Game); ok {
		return game.LeaveWarning()
	}
	return ""
}

func (a *app) closeScreen() {
	if game, ok := a.screen.(screen.Game); ok {
		game.Close()
	}
}

// goTo closes the screen and opens a destination.
func (a *app) goTo(to screen.Destination) tea.Cmd {
	a.overlay = nil
	a.closeScreen()
	_, quits := to.(screen.Quit)
	if _, toMenu := to.(screen.ToMenu); quits || toMenu && a.noMenu {
		a.quitting = true
		return tea.Quit
	}
	load := func() openedMsg {
		next, err := a.open(to)
		return openedMsg{to, next, err}
	}
	if !needsDisk(to) {
		return a.arrive(load())
	}
	const noticeable = 150 * time.Millisecond
	a.loading = new(loading)
	return tea.Batch(a.loading.timer.Start(a.env.Clock, noticeable), func() tea.Msg { return load() })
}

// arrive shows the screen that was opened, or tells the old one why none was.
// Then it delivers the keys that were held back.
func (a *app) arrive(opened openedMsg) tea.Cmd {
	var keys []tea.KeyMsg
	if a.loading != nil {
		keys, a.loading = a.loading.keys, nil
	}
	var cmd tea.Cmd
	if opened.err != nil {
		cmd = a.forward(a.screen, screen.FailedMsg{Err: opened.err})
	} else {
		remember(a.env, opened.to)
		a.screen = opened.screen
		cmd = a.screen.Init()
	}
	for _, press := range keys {
		cmd = tea.Batch(cmd, a.press(press))
	}
	return cmd
}
