package model

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/views"
)

// presence says where a hosted game's guest is.
type presence uint8

const (
	awaited presence = iota // has not connected since the port was opened
	naming                  // is typing a name
	present
	away
)

// seatGuest is a GuestSeat. The guest's app has no library and no server, so
// there is nothing for it to reach but this match.
func (m *match) seatGuest(theme *views.Theme, seed engine.Seed) (tea.Model, func()) {
	e := newEnv(Config{Theme: theme, Seed: seed})
	e.guest = true
	return openApp(e, m.openForGuest), m.guestLeaves
}

func (m *match) openForGuest(e *env) (screen, tea.Cmd) {
	sitDown := func() (screen, tea.Cmd) {
		// Enter has just run ssh, or ended the name.
		b := battleshipModel{env: e, match: m, guard: guardAfter(enterStroke, e.clock.now())}
		cmd := b.begin(guestSeat)
		return b, tea.Batch(cmd, b.watch())
	}
	if m.guestArrives() == present {
		return sitDown()
	}
	seen := m.standing(guestSeat)
	return newForm(e, sheet{
		title: "BATTLESHIP", detail: seen.names[hostSeat] + " invites you", button: "Join",
		rows: func(s *Settings) []row {
			name := nameRow("Your name", &s.Names, guestSeat)
			name.placeholder, name.hint = guestName, "Type a name, and press Enter to join."
			return []row{name}
		},
		rules: func(Settings) []string { return battleshipRules(seen.Rules) },
		submit: func(f form) (screen, tea.Cmd) {
			m.nameGuest(cmp.Or(engine.CleanName(f.choices.Names[guestSeat]), guestName))
			return sitDown()
		},
	}), nil
}
