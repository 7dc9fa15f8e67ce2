package apptest

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// Clock lets a test decide when time passes. Its commands only describe a
// wait, which the player who runs them keeps.
type Clock struct {
	Busy bool // background jobs wait while it is set

	time time.Time
	jobs []func()
}

// Go implements screen.Clock.
func (c *Clock) Go(job func()) { c.jobs = append(c.jobs, job) }

type signalWait struct {
	signal <-chan struct{}
	msg    tea.Msg
}

type alarm struct {
	at  time.Time
	msg tea.Msg
}

// Now implements screen.Clock.
func (c *Clock) Now() time.Time { return c.time }

// After implements screen.Clock.
func (c *Clock) After(delay time.Duration, msg tea.Msg) tea.Cmd {
	return func() tea.Msg { return alarm{c.time.Add(delay), msg} }
}

// When implements screen.Clock.
func (c *Clock) When(signal <-chan struct{}, msg tea.Msg) tea.Cmd {
	return func() tea.Msg { return signalWait{signal, msg} }
}
