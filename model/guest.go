package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	battleshipui "example.com/warroom/model/internal/battleship"
	"example.com/warroom/model/internal/match"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// guestApp returns the maker of a guest's app. That app has no library, no
// server and no menu, so there is nothing for it to reach but its seat.
func guestApp(clock screen.Clock) match.GuestApp {
	return func(theme *views.Theme, seed engine.Seed, seat *match.Seat, host *match.Host) tea.Model {
		env := screen.NewEnv(Config{Theme: theme, Seed: seed}, clock)
		env.Back = screen.Described(env.Back, "leave")
		env.Strokes.NoteKey(tea.KeyMsg{Type: tea.KeyEnter}, clock.Now()) // it has just run ssh, and may be held
		a := newApp(env, battleshipui.Resume(env, seat, host))
		a.noMenu = true
		return a
	}
}
