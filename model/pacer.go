package model

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/war"
	"example.com/warroom/views"
)

var (
	keyPause    = bind("space", "pause", " ")
	keyNextCard = bind("→", "next card", "right", "l", "enter")
	keyFaster   = bind("+", "faster", "+", "=")
	keySlower   = bind("-", "slower", "-", "_")
	keyNextWar  = bind("w", "next war", "w", "W")
	keyToEnd    = bind("e", "end", "e", "E", "end")
)

// speeds holds about how many rounds a second each speed shows.
var speeds = [...]float64{0.35, 0.6, 1, 4, 30}

const middleSpeed = 3

// pacer runs a playback against the clock, for a game of War or its replay.
type pacer struct {
	env    *env
	show   playback
	paused bool

	timer   timer
	shownAt time.Time     // when playback last caught up with the clock
	waiting time.Duration // how long the timer was set for
}

// update follows a tick or a key, and reports whether it was one for the pacer.
// If so, the caller must schedule again.
func (p *pacer) update(msg tea.Msg) bool {
	switch msg := msg.(type) {
	case tickMsg:
		if !p.timer.rang(msg) {
			return false
		}
		p.catchUp()
	case tea.KeyMsg:
		p.catchUp()
		p.press(msg)
	default:
		return false
	}
	return true
}

func (p *pacer) press(press tea.KeyMsg) {
	switch {
	case key.Matches(press, keyPause):
		if p.paused = !p.paused; p.paused {
			p.show.land()
		}
	case key.Matches(press, keyNextCard):
		p.paused = true
		p.show.skipTo(cardActions...)
	case key.Matches(press, keyNextWar):
		p.show.skipTo(war.Declare)
	case key.Matches(press, keyToEnd):
		p.show.skipTo()
	case key.Matches(press, keyFaster):
		p.env.remember(func(s *Settings) { s.WarSpeed = min(s.WarSpeed+1, len(speeds)) })
	case key.Matches(press, keySlower):
		p.env.remember(func(s *Settings) { s.WarSpeed = max(s.WarSpeed-1, 1) })
	}
}

// rate returns how fast playback runs. The opening keeps its own pace.
func (p *pacer) rate() float64 {
	if p.show.stage != playing {
		return 1
	}
	return speeds[p.env.Settings.WarSpeed-1]
}

// catchUp plays the time that has passed. Far more than the timer was set for
// means that the game was out of sight, and that time does not count.
func (p *pacer) catchUp() {
	const lateness = 100 * time.Millisecond
	passed := min(p.env.clock.now().Sub(p.shownAt), p.waiting+lateness)
	p.show.advance(time.Duration(float64(passed)*p.rate()), p.paused)
}

// schedule asks for a tick when the picture will next change, if it will.
func (p *pacer) schedule() tea.Cmd {
	p.timer, p.shownAt, p.waiting = timer{}, p.env.clock.now(), frameTime
	if !p.show.moving() {
		if p.paused || p.show.stage == finished {
			return nil
		}
		p.waiting = max(time.Duration(float64(p.show.remaining())/p.rate())+1, frameTime)
	}
	return p.timer.start(p.env.clock, p.waiting)
}

func (p *pacer) view(names [2]string) views.War {
	view := p.show.view(names)
	view.Speed, view.Speeds, view.Paused = p.env.Settings.WarSpeed-1, len(speeds), p.paused
	return view
}
