package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
)

// guarded is embedded by the states that a held or stray key must not skip:
// the end of the game, and a bot's report.
type guarded struct {
	*game
	ledHere screen.Press
	problem string
}

func newGuarded(g *game) guarded {
	g.guard.On(g.Env)
	return guarded{game: g, ledHere: g.Env.Input.Latest}
}

// Captures takes a refused key away from the app too, so that it cannot quit.
func (s *guarded) Captures(press tea.KeyMsg) bool {
	return press.Paste || s.guard.Refusal(s.Env, press) != ""
}

// admit reports whether msg is a key or a click that the guard lets through,
// and shows the advice if it is refused.
func (s *guarded) admit(msg tea.Msg) bool {
	if press, _ := msg.(tea.KeyMsg); press.Paste || !screen.IsInput(msg) {
		return false
	}
	s.problem = s.guard.Refusal(s.Env, msg)
	const habit = 2 * time.Second // in which a shot is followed by the key that switches players
	if s.Seat.Shared() && screen.Pressed(msg, switchKey(s.ledHere)) && s.Env.InputTime().Sub(s.ledHere.At) < habit {
		s.problem = "The game is over. To play again, press y."
	}
	return s.problem == ""
}
