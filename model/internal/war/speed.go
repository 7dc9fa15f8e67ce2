package war

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

var (
	keyNextCard = screen.Described(widget.KeyStep, "next card")
	keyNextWar  = screen.Bind("w", "next war", "w")
)

// speeds holds about how many rounds a second each speed shows.
var speeds = [library.WarSpeeds]float64{0.35, 0.6, 1, 4, 30}

// speedControl runs a playback against the clock, for a game or its replay.
type speedControl struct {
	env    *screen.Env
	show   playback
	paused bool

	taps    tapReader
	timer   screen.Timer
	shownAt time.Time     // when the playback was last brought up to the clock
	waiting time.Duration // how long the timer was set for
}

// update follows input or its own tick, and reports whether msg was either. If
// so, the caller must schedule again.
func (c *speedControl) update(msg tea.Msg) bool {
	if !screen.IsInput(msg) && !c.timer.Fired(msg) {
		return false
	}
	c.show.still = c.env.Display().NoAnimation
	c.advanceToNow()
	switch {
	case screen.Pressed(msg, keyNextWar):
		c.show.skipTo(war.Declare)
	case screen.Pressed(msg, widget.KeyToEnd):
		c.show.skipTo()
	case c.show.byHand():
		seat, tapped := c.taps.read(msg, c.show.people, c.env.Clock.Now())
		if tapped {
			c.show.tap(seat)
		}
	case screen.Pressed(msg, widget.KeyPlay):
		c.paused = !c.paused
		if c.paused {
			c.show.land()
		}
	case screen.Pressed(msg, keyNextCard):
		c.paused = true
		c.show.skipTo(cardActions...)
	default:
		widget.ChangeSpeed(c.env, msg)
	}
	return true
}

// rate returns how fast the playback runs. The shuffle, the deal and a game by
// hand keep their own pace.
func (c *speedControl) rate() float64 {
	if c.show.stage != playing || c.show.byHand() {
		return 1
	}
	return speeds[c.env.Settings().WarSpeed-1]
}

// advanceToNow plays the time that has passed. Far more than the timer was set
// for means that the game was out of sight, and that time does not count.
func (c *speedControl) advanceToNow() {
	const lateness = 100 * time.Millisecond
	passed := min(c.env.Clock.Now().Sub(c.shownAt), c.waiting+lateness)
	c.show.advance(time.Duration(float64(passed)*c.rate()), c.paused)
}

// schedule asks for a tick when the picture will next change, if it will.
func (c *speedControl) schedule() tea.Cmd {
	c.timer.Stop()
	c.shownAt, c.waiting = c.env.Clock.Now(), screen.FrameTime
	if !c.show.moving() {
		if c.paused || c.show.stage == finished || c.show.waitsForPerson() {
			return nil
		}
		c.waiting = max(time.Duration(float64(c.show.remaining())/c.rate())+1, screen.FrameTime)
	}
	return c.timer.Start(c.env.Clock, c.waiting)
}

func (c *speedControl) view(names [2]string) views.War {
	view := c.show.view(names)
	view.Speed, view.Speeds, view.Paused = c.env.Settings().WarSpeed-1, len(speeds), c.paused
	return view
}
