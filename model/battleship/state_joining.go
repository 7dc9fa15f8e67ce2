package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// joining asks a guest for their name.
type joining struct {
	*screen.Form
	game       *game
	names      [2]string
	introduced bool // the table has saved the name
}

func newJoining(g *game) *joining {
	s := &joining{game: g}
	row := screen.NameRow("Your name", &s.names, g.seen.Seat)
	row.Placeholder, row.Hint = s.game.name(), "Type a name, and press Enter to join."
	s.Form = screen.NewForm(g.Env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: g.otherName() + " invites you", Button: "Join",
		Rows: func() []screen.Row { return []screen.Row{row} },
	})
	return s
}

func (s *joining) Update(msg tea.Msg) (event, tea.Cmd) {
	g := s.game
	if s.introduced {
		g.guard.On(g.Env)
		return named, nil
	}
	if !s.Handle(msg) {
		return nothing, nil
	}
	name := s.names[g.seen.Seat]
	return nothing, g.makeMove(func() error { return g.Seat.Introduce(name) }, func() tea.Cmd {
		s.introduced = true
		return nil
	})
}

func (s *joining) View(page views.Page) layout.Frame { return s.Draw(page) }
