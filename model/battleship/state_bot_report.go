package battleship

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// botReport says why a bot has forfeited, before the game ends or, if it could
// not place its fleet, before it is started afresh.
type botReport struct {
	guarded
	report string
}

func newBotReport(g *game) *botReport { return &botReport{newGuarded(g), g.seen.Forfeit} }

func (s *botReport) Update(msg tea.Msg) (event, tea.Cmd) {
	if !s.admit(msg) || !screen.Pressed(msg, screen.KeySelect) && !screen.ClickedItem(msg, 0) {
		return nothing, nil
	}
	s.guard.On(s.Env)
	if !s.seen.Outcome.Over() {
		s.Seat.Retry()
	}
	return reportSeen, nil
}

func (s *botReport) choice() string {
	if s.seen.Outcome.Over() {
		return "Go on"
	}
	return "Try it again"
}

func (s *botReport) View(page views.Page) layout.Frame {
	page.Notice = cmp.Or(s.problem, page.Notice)
	return page.Report(views.Question{
		Title: s.otherName() + " forfeits", Text: s.report, Buttons: []layout.Button{{Label: s.choice(), Key: "enter"}},
	})
}

func (s *botReport) Keys() screen.KeyMap {
	return s.keyMap(screen.Described(screen.KeySelect, strings.ToLower(s.choice())))
}
