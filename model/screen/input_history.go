package screen

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// KeyRest is how long a key must rest to count as a new press. Keyboards
	// start repeating as late as 700 ms after the first.
	KeyRest = 750 * time.Millisecond
	// clickRest is enough for a mouse, which doubles but never repeats.
	clickRest = 500 * time.Millisecond
)

// InputHistory remembers the latest key and click. A terminal never reports that a
// key was let go, so only timing tells a held key from a new press.
type InputHistory struct {
	// Repeated reports whether the key or click being handled came too soon
	// after the same one to be sure that it is new.
	Repeated bool

	// Queued is how long the input being handled waited in the queue.
	Queued time.Duration

	// Unfocused reports whether the terminal has said that its window lost focus.
	Unfocused bool

	focusedAt time.Time
	// A key goes on repeating through a click, so each is remembered apart.
	key            string
	keyAt, clickAt time.Time
}

// NoteKey records a key press.
func (s *InputHistory) NoteKey(press tea.KeyMsg, now time.Time) {
	s.Repeated = press.String() == s.key && now.Sub(s.keyAt) < KeyRest
	s.key, s.keyAt, s.Unfocused = press.String(), now, false
}

// NoteClick records a click.
func (s *InputHistory) NoteClick(now time.Time) {
	s.Repeated = now.Sub(s.clickAt) < clickRest
	s.clickAt = now
}

// NoteFocus records that the window gained or lost focus.
func (s *InputHistory) NoteFocus(focused bool, now time.Time) {
	s.Unfocused = !focused
	if focused {
		s.focusedAt = now
	}
}

// TakeFocusClick reports whether a click now is the one that gives the window
// focus. Terminals report the two in either order. It is true only once.
func (s *InputHistory) TakeFocusClick(now time.Time) bool {
	const together = 300 * time.Millisecond
	focusing := s.Unfocused || now.Sub(s.focusedAt) < together
	s.Unfocused, s.focusedAt = false, time.Time{}
	return focusing
}
