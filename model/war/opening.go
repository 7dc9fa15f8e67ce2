package war

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
	"example.com/warroom/views/cards"
)

// The shuffle and the deal each take this long, at every speed, and move for most of it.
const (
	openingTime   = time.Second
	openingMotion = 900 * time.Millisecond
)

// opening is embedded by the two states before the first card: shuffling and dealing.
type opening struct {
	*game
	elapsed time.Duration
}

// atRest returns an opening whose motion has ended.
func atRest(g *game) opening { return opening{g, g.show.motion(openingMotion)} }

// pass lets time pass, and reports whether the opening's time is up. It never is during a pause.
func (o *opening) pass(passed time.Duration) bool {
	o.elapsed += passed
	if o.paused {
		o.elapsed = min(o.elapsed, openingTime)
		return false
	}
	return o.elapsed >= openingTime
}

// schedule asks for the next tick. A pause ends the motion at once.
func (o *opening) schedule(awaitsTap bool) tea.Cmd {
	if o.paused {
		o.elapsed = max(o.elapsed, o.show.motion(openingMotion))
	}
	return o.game.schedule(o.moving(), openingTime-o.elapsed, awaitsTap)
}

func (o *opening) moving() bool { return o.elapsed < o.show.motion(openingMotion) }

// view returns the table with a motion on it, and nobody's card awaited before the deal has landed.
func (o *opening) view(motion cards.Motion, caption string) views.War {
	view := o.game.view()
	view.Table.Motion, view.Caption = motion, caption
	if o.moving() {
		view.Table.Progress = float64(o.elapsed) / float64(openingMotion)
	}
	if o.moving() || motion == cards.Shuffling {
		view.Table.Hands[0].Awaited, view.Table.Hands[1].Awaited = false, false
	}
	return view
}
