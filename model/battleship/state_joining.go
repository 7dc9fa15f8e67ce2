package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// joining asks a guest for their name.
type joining struct {
	*screen.Form
	game  *game
	names [2]string
}

func newJoining(g *game) *joining {
	s := &joining{game: g}
	row := screen.NameRow("Your name", &s.names, g.seen.Seat)
	row.Placeholder, row.Hint = s.game.name(), "Type a name, and press Enter to join."
	s.Form = screen.NewForm(g.env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: g.otherName() + " invites you", Button: "Join",
		Rows: func() []screen.Row { return []screen.Row{row} },
	})
	return s
}

func (s *joining) Update(msg tea.Msg) (event, tea.Cmd) {
	if !s.Handle(msg) {
		return nothing, nil
	}
	g := s.game
	if err := g.seat.Introduce(s.names[g.seen.Seat]); err != nil {
		s.Problem = words.Sentence(err)
		return nothing, nil
	}
	g.guard.On(g.env)
	return named, nil
}
