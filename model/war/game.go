package war

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

var (
	keyNextCard = screen.Described(screen.KeyStep, "next card")
	keyNextWar  = screen.Bind("w", "next war", "w")
)

// game is what the states share: the cards, the clock that moves them, and the
// keys that do the same in every state until the end.
type game struct {
	screen.Base
	header record.Header
	show   playback
	paused bool

	taps     tapReader
	tappedAt time.Time

	timer   screen.Timer
	shownAt time.Time     // when the timer was last set
	waiting time.Duration // how long it was set for
}

// wake returns the time to play, if msg is input or the game's own tick. Far more than
// the timer was set for means that the game was out of sight, and that time does not count.
func (g *game) wake(msg tea.Msg) (passed time.Duration, woken bool) {
	const lateness = 100 * time.Millisecond
	if !screen.IsInput(msg) && !g.timer.Fired(msg) {
		return 0, false
	}
	g.show.still = g.Env.Display().NoAnimation
	return min(g.Env.Clock.Now().Sub(g.shownAt), g.waiting+lateness), true
}

// schedule asks for the next frame if something is moving. Otherwise it asks for
// a tick at the end of a rest, unless the game is waiting for the player.
func (g *game) schedule(moving bool, rest time.Duration, awaitsTap bool) tea.Cmd {
	g.timer.Stop()
	g.shownAt, g.waiting = g.Env.Clock.Now(), screen.FrameTime
	if !moving {
		if g.paused || awaitsTap {
			return nil
		}
		g.waiting = max(rest+1, screen.FrameTime)
	}
	return g.timer.Start(g.Env.Clock, g.waiting)
}

// obey does what a key or a click asks of the cards.
func (g *game) obey(msg tea.Msg) {
	g.noteTap(msg)
	switch {
	case screen.Pressed(msg, keyNextWar):
		g.show.skipTo(war.Declare)
	case screen.Pressed(msg, screen.KeyToEnd):
		g.show.skipTo()
	case g.show.byHand():
		if seat, tapped := g.taps.read(msg, g.show.people, g.Env.Clock.Now()); tapped {
			g.show.tap(seat)
		}
	case screen.Pressed(msg, screen.KeyPlay):
		g.paused = !g.paused
		if g.paused {
			g.show.land()
		}
	case screen.Pressed(msg, keyNextCard):
		g.paused = true
		g.show.skipTo(cardActions...)
	default:
		screen.ChangeSpeed(g.Env, msg)
	}
}

// view returns the table as the playback has it.
func (g *game) view() views.War {
	view := g.show.view(g.header.Names())
	view.Speed, view.Speeds, view.Paused = g.Env.Settings().WarSpeed-1, len(speeds), g.paused
	if g.show.replay {
		view.Detail = "replay · " + view.Detail
	}
	return view
}

// Keys lists the keys that obey follows.
func (g *game) Keys() screen.KeyMap {
	short := tapKeys(g.show.people)
	full := short
	if !g.show.byHand() {
		short = []key.Binding{screen.PlayKey(!g.paused), keyNextCard, screen.Hint("+/-", "speed")}
		full = []key.Binding{
			screen.Described(screen.KeyPlay, "pause or resume"),
			screen.Hint("→ enter", "show the next card"),
			screen.KeyFaster,
			screen.KeySlower,
		}
	}
	return screen.KeyMap{
		Short: slices.Concat(short, []key.Binding{keyNextWar, screen.KeyToEnd, g.Env.Back, screen.KeyHelp}),
		Full: slices.Concat(full, []key.Binding{
			screen.Described(keyNextWar, "run to the next war"),
			screen.Described(screen.KeyToEnd, "run to the end"),
			g.Env.Back,
		}),
	}
}
