package model

import (
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// frameTime is the pause between two frames of an animation.
const frameTime = time.Second / 40

// clock is the models' only way to tell the time or to wait, so that tests can supply their own.
type clock interface {
	now() time.Time
	after(delay time.Duration, msg tea.Msg) tea.Cmd
	// once delivers msg when the signal is closed.
	once(signal <-chan struct{}, msg tea.Msg) tea.Cmd
}

type wallClock struct{}

func (wallClock) now() time.Time { return time.Now() }

func (wallClock) after(delay time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(delay, func(time.Time) tea.Msg { return msg })
}

func (wallClock) once(signal <-chan struct{}, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		<-signal
		return msg
	}
}

// token ties a message to the request that it answers. Tokens are unique in
// the process and never zero, so a stale answer matches nothing.
type token uint64

var lastToken atomic.Uint64

func newToken() token { return token(lastToken.Add(1)) }

type tickMsg struct{ token token }

// timer waits for one tick at a time. Starting it again, or replacing it with
// the zero timer, makes the tick on its way stale.
type timer struct{ token token }

func (t *timer) start(c clock, delay time.Duration) tea.Cmd {
	t.token = newToken()
	return c.after(delay, tickMsg{t.token})
}

func (t *timer) rang(tick tickMsg) bool { return tick.token == t.token }

// flourish is an animation that changes nothing, such as a splash. Nothing
// waits for it, and it stops ticking when it is done.
type flourish struct {
	timer    timer
	began    time.Time
	length   time.Duration
	progress float64 // from 0 to 1
}

func (f *flourish) start(e *env, length time.Duration) tea.Cmd {
	if e.Still {
		*f = flourish{progress: 1}
		return nil
	}
	*f = flourish{began: e.clock.now(), length: length, progress: float64(frameTime) / float64(length)}
	return f.timer.start(e.clock, frameTime)
}

func (f *flourish) update(e *env, tick tickMsg) tea.Cmd {
	if !f.timer.rang(tick) {
		return nil
	}
	if f.progress = min(float64(e.clock.now().Sub(f.began))/float64(f.length), 1); f.progress == 1 {
		return nil
	}
	return f.timer.start(e.clock, frameTime)
}
