package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
)

// guarded is embedded by the states that a held or stray key must not skip:
// the shot's result, the handoff and the end of the game.
type guarded struct {
	*game
	problem string
}

func newGuarded(g *game) guarded {
	g.guard.On(g.Env)
	return guarded{game: g}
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
	return s.problem == ""
}
