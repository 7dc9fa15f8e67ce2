package apptest

import (
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// Clock lets a test decide when time passes. Its commands only describe a
// wait, which the player who runs them keeps.
type Clock struct {
	Busy bool // background jobs wait while it is set

	time time.Time

	mu   sync.Mutex // a context that ends adds a job from a goroutine of its own
	jobs []func()
}

func newClock() *Clock { return &Clock{time: time.Date(2026, time.March, 14, 15, 9, 0, 0, time.UTC)} }

// Go implements screen.Clock.
func (c *Clock) Go(job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.jobs = append(c.jobs, job)
}

// nextJob takes the oldest job, or returns nil if there is none to do now.
func (c *Clock) nextJob() (job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.jobs) > 0 && !c.Busy {
		job, c.jobs = c.jobs[0], c.jobs[1:]
	}
	return job
}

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
