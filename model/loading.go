package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// loading keeps a screen on show while a command fetches the next. The app
// holds keys back meanwhile, so that none is lost or lands on the old screen.
type loading struct {
	screen
	timer timer
	slow  bool
}

type loadedMsg struct{ open opener }

// load runs fetch in a command, and then opens the screen that it returns.
func load(e *env, behind screen, fetch func() opener) (screen, tea.Cmd) {
	const noticeable = 150 * time.Millisecond
	l := loading{screen: behind}
	tick := l.timer.start(e.clock, noticeable)
	return l, tea.Batch(tick, func() tea.Msg { return loadedMsg{fetch()} })
}

func (l loading) Update(msg tea.Msg) (screen, tea.Cmd) {
	if tick, ok := msg.(tickMsg); ok && l.timer.rang(tick) {
		l.slow = true
	}
	return l, nil
}

func (l loading) View(page views.Page) views.Frame {
	if l.slow {
		page.Notice = "Reading saved games…"
	}
	return l.screen.View(page)
}
