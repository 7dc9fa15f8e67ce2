package model

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/match"
	"example.com/warroom/internal/table"
	battleshipui "example.com/warroom/model/internal/battleship"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// host opens the port for a match, and returns the host's screen.
func (s *surroundings) host(m *match.Match, invite Invite, resumed bool) (screen.Screen, error) {
	if s.config.Server == nil {
		m.Close()
		return nil, errors.New("this program has no server to host a game with")
	}
	hosting, err := s.config.Server.Host(invite, func(theme *views.Theme, seed engine.Seed) (tea.Model, func()) {
		return guestApp(surround(Config{Theme: theme, Seed: seed}, s.env.Clock), m.Table)
	})
	if err != nil {
		m.Close()
		return nil, err
	}
	m.Saves.SetInvite(hosting.Invite)
	return battleshipui.New(s.env, battleshipui.Sitting{Seat: m.Seat, Resumed: resumed, Hosting: &hosting, Close: func() {
		m.Close()
		if hosting.Close != nil {
			hosting.Close()
		}
	}}), nil
}

// guestApp returns the app of a guest, and what to call once they have gone. It
// has no library, no server and no menu, so it can reach nothing but its seat.
func guestApp(around *surroundings, at *table.Table) (tea.Model, func()) {
	env, seat := around.env, at.Sit(around.life, engine.Two)
	env.Back = screen.Described(env.Back, "leave")
	env.Strokes.NoteKey(tea.KeyMsg{Type: tea.KeyEnter}, env.Clock.Now()) // it has just run ssh, and may be held
	a := newApp(around, battleshipui.New(env, battleshipui.Sitting{Seat: seat, Resumed: true, Visiting: true, Close: seat.Leave}))
	a.noMenu = true
	return a, func() {
		seat.Leave()
		around.end()
	}
}
