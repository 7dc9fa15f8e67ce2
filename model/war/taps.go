package war

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/model/screen"
)

var (
	seatKeys = [2]key.Binding{screen.Bind("A", "left card", "a"), screen.Bind("L", "right card", "l")}
	loneKey  = screen.Bind("a", "turn", "a", " ", "enter")
)

// tapKeys returns the key of each person who plays, by seat.
func tapKeys(people int) []key.Binding {
	if people == 1 {
		return []key.Binding{loneKey}
	}
	return seatKeys[:people]
}

// noteTap reports whether msg is a tap key that follows another with no real pause.
func (g *game) noteTap(msg tea.Msg) bool {
	const pause = 2 * time.Second
	if !screen.Pressed(msg, tapKeys(g.show.people)...) {
		return false
	}
	last := g.tappedAt
	g.tappedAt = g.Env.Clock.Now()
	return g.tappedAt.Sub(last) < pause
}

// tapReader turns keys and clicks into taps. Each seat's key is timed apart,
// because two people's keys interleave.
type tapReader [2]keyRhythm

// read returns the seat for which msg is a click or a new press, if any.
func (r *tapReader) read(msg tea.Msg, people int, now time.Time) (engine.Seat, bool) {
	for i, binding := range tapKeys(people) {
		if screen.ClickedItem(msg, i) || screen.Pressed(msg, binding) && r[i].notePress(now) {
			return engine.Seat(i), true
		}
	}
	return engine.One, false
}

// keyRhythm tells a tapped key from a held one. Fingers manage about 8 presses
// a second, and keyboards repeat 12 times a second or more. The first repeat
// comes after a delay, and cannot be told from a tap.
type keyRhythm struct {
	last    time.Time
	repeats int // recent presses that were too quick for a finger
}

// notePress records a press, and reports whether a finger made it.
func (k *keyRhythm) notePress(now time.Time) bool {
	const (
		together = 5 * time.Millisecond
		repeat   = 90 * time.Millisecond
		rest     = 250 * time.Millisecond
	)
	switch gap := now.Sub(k.last); {
	case gap < together: // delivered in one batch, so it is whatever the last one was
	case gap < repeat:
		k.repeats = min(k.repeats+1, 4)
	case gap < rest: // one late repeat does not end a hold
		k.repeats = max(k.repeats-2, 0)
	default:
		k.repeats = 0
	}
	k.last = now
	return k.repeats == 0
}
