package screen

import (
	"math"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// KeyRest is how long a key must rest to count as a new press. Keyboards
	// start repeating as late as 700 ms after the first.
	KeyRest = 750 * time.Millisecond
	// repeatGap is longer than the time between a keyboard's later repeats.
	repeatGap = 150 * time.Millisecond
	// DoubleClick is the longest time between the two clicks of a double click.
	DoubleClick = 500 * time.Millisecond
)

// Press is a key press or a click.
type Press struct {
	Key string // "" for a click
	At  time.Time
	// gap is the time since the press before, if that was of the same key or was a click too.
	gap time.Duration
}

// Held reports whether the key followed itself as quickly as a held key does. A terminal
// never reports that a key was let go, so only timing tells a held key from a new press.
func (p Press) Held() bool { return p.gap < repeatGap }

// InputHistory remembers the latest key and click.
type InputHistory struct {
	// Latest is the key or click being handled, or else the last one.
	Latest Press

	// Queued is how long the input being handled waited in the queue.
	Queued time.Duration

	// Unfocused reports whether the terminal has said that its window lost focus.
	Unfocused bool

	focusedAt    time.Time
	reportsFocus bool // the terminal has done so at least once
	// A key goes on repeating through a click, so each is remembered apart.
	key, click Press
}

// NoteKey records a key press.
func (s *InputHistory) NoteKey(press tea.KeyMsg, now time.Time) {
	s.Latest = Press{Key: press.String(), At: now, gap: math.MaxInt64}
	if s.Latest.Key == s.key.Key {
		s.Latest.gap = now.Sub(s.key.At)
	}
	s.key, s.Unfocused = s.Latest, false
}

// NoteClick records a click.
func (s *InputHistory) NoteClick(now time.Time) {
	s.click = Press{At: now, gap: now.Sub(s.click.At)}
	s.Latest = s.click
}

// NoteFocus records that the window gained or lost focus.
func (s *InputHistory) NoteFocus(focused bool, now time.Time) {
	s.Unfocused, s.reportsFocus = !focused, true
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

// MayBeFocusClick reports whether a click now follows a long quiet on a terminal that has never
// reported focus, as tmux does not unless told to. It is true only once for each quiet.
func (s *InputHistory) MayBeFocusClick(now time.Time) bool {
	const longQuiet = 10 * time.Second
	if s.reportsFocus || s.Latest.At.IsZero() || now.Sub(s.Latest.At) < longQuiet {
		return false
	}
	s.Latest.At = now
	return true
}
