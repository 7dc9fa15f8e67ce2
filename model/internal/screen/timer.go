package screen

import (
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// FrameTime is the pause between two frames of an animation. At 30 frames a
// second, War fits a line of 15 kB a second.
const FrameTime = time.Second / 30

// Token ties a message to the request that it answers. Tokens are unique in
// the process and never zero, so a stale answer matches nothing.
type Token uint64

var lastToken atomic.Uint64

// NewToken returns a token that has not been used before.
func NewToken() Token { return Token(lastToken.Add(1)) }

// TickMsg says that a Timer's delay is over. Play moves only on ticks, so the
// app pauses a game that is out of sight by holding them back.
type TickMsg struct{ token Token }

// Timer waits for one tick at a time.
type Timer struct{ token Token }

// Start asks for a tick. One that is already on its way becomes stale.
func (t *Timer) Start(clock Clock, delay time.Duration) tea.Cmd {
	t.token = NewToken()
	return clock.After(delay, TickMsg{t.token})
}

// Stop makes the tick on its way stale.
func (t *Timer) Stop() { t.token = 0 }

// Fired reports whether msg is the tick that the timer is waiting for.
func (t *Timer) Fired(msg tea.Msg) bool {
	tick, ok := msg.(TickMsg)
	return ok && tick.token == t.token
}
