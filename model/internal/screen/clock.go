package screen

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// Clock is a model's only way to tell the time or to wait, so that tests can
// supply their own.
type Clock interface {
	Now() time.Time
	// After delivers msg after the delay.
	After(delay time.Duration, msg tea.Msg) tea.Cmd
	// When delivers msg once the channel is closed.
	When(closed <-chan struct{}, msg tea.Msg) tea.Cmd
}

// WallClock is the real Clock.
type WallClock struct{}

// Now implements Clock.
func (WallClock) Now() time.Time { return time.Now() }

// After implements Clock.
func (WallClock) After(delay time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(delay, func(time.Time) tea.Msg { return msg })
}

// When implements Clock.
func (WallClock) When(closed <-chan struct{}, msg tea.Msg) tea.Cmd {
	if closed == nil {
		return nil
	}
	return func() tea.Msg {
		<-closed
		return msg
	}
}
