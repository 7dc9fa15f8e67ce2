package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// settleTime is how long a new screen ignores everything: a doubled or
	// slapped key arrives within it.
	settleTime = 250 * time.Millisecond
	// keyQuiet is how long the last key must rest. Keyboards start repeating
	// as late as 700 ms after the press.
	keyQuiet = time.Second
	// clickQuiet is enough for a mouse, which doubles but never repeats.
	clickQuiet = 500 * time.Millisecond
)

// stroke names a key, or the mouse button, for the guard.
type stroke string

const (
	clickStroke stroke = "click"
	enterStroke stroke = "Enter"
	spaceStroke stroke = "Space"
)

func strokeOf(press tea.KeyMsg) stroke {
	switch press.Type {
	case tea.KeyEnter:
		return enterStroke
	case tea.KeySpace:
		return spaceStroke
	default:
		return stroke(press.String())
	}
}

// guard keeps a held, doubled or slapped key from carrying through a screen
// that must be seen. A terminal never reports that a key was let go, so the
// guard infers it from silence.
type guard struct {
	raised   bool
	raisedAt time.Time
	// A key goes on repeating through a click, so each is remembered apart.
	key            stroke
	keyAt, clickAt time.Time
}

// guardAfter returns a raised guard for a screen that the stroke has just opened.
func guardAfter(s stroke, now time.Time) guard {
	var g guard
	g.admit(s, now)
	g.raise(now)
	return g
}

func (g *guard) raise(now time.Time) { g.raised, g.raisedAt = true, now }

func (g *guard) lower() { g.raised = false }

// blocks reports whether the stroke is to be ignored.
func (g *guard) blocks(s stroke, now time.Time) bool {
	return g.raised && (now.Sub(g.raisedAt) < settleTime || g.repeats(s, now))
}

func (g *guard) repeats(s stroke, now time.Time) bool {
	if s == clickStroke {
		return now.Sub(g.clickAt) < clickQuiet
	}
	return s == g.key && now.Sub(g.keyAt) < keyQuiet
}

// admit must hear every stroke. It returns "" for one that may pass, and
// otherwise advice for the player, so that nobody feels stuck.
func (g *guard) admit(s stroke, now time.Time) string {
	blocked, repeats := g.blocks(s, now), g.repeats(s, now)
	if s == clickStroke {
		g.clickAt = now
	} else {
		g.key, g.keyAt = s, now
	}
	switch {
	case !blocked:
		return ""
	case !repeats || s == clickStroke:
		return "Too quick: wait a moment and try again."
	case s == enterStroke:
		return "Please let go of Enter, or press Space."
	case s == spaceStroke:
		return "Please let go of Space, or press Enter."
	default:
		return "Please let go of that key, or press Enter."
	}
}
