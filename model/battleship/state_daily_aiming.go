package battleship

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

func dailyHelp(calendar string) screen.Help {
	return screen.Help{Topic: "daily sea", Paragraphs: []string{
		"One classic fleet is hidden each day, the same for everybody. Sink it in as few shots as you can. Nobody fires back.",
		"Its ships are 5, 4, 3, 3 and 2 squares long, and may touch.",
		"One attempt a day counts, and you can leave it and come back. Finish one every day to build a streak.",
		calendar,
		"On the board: ○ miss   ✕ hit   ▓ sunk   ( ) last shot",
	}}
}

// dailyAiming is aiming at a lone board.
type dailyAiming struct{ *aiming }

var keyCalendar = screen.Bind("tab", "calendar", "tab")

func (s *dailyAiming) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.Pressed(msg, keyCalendar) {
		return nothing, s.openCalendar()
	}
	return s.aiming.Update(msg)
}

func (s *dailyAiming) Keys() screen.KeyMap {
	k := aimingKeys
	return s.firingKeyMap([]key.Binding{screen.Described(screen.KeySelect, "fire (or space, click)"), keyCalendar}, k.aim, k.square, k.fire, keyCalendar)
}

func (s *dailyAiming) View(page views.Page) layout.Frame {
	view := views.DailyBattle{
		DailySea: s.dailySea(), Name: s.name(), Log: s.latest(2),
		Prompt: layout.Prompt{Text: fmt.Sprintf("%s, take your shot: %v", s.name(), s.cursor()), Typed: s.input.Text(), Problem: s.problem},
	}
	view.Board.Active, view.Board.Cursor = true, s.input.Preview(s.seen.Rules, s.cursor())
	return page.DailyBattle(view)
}

func (g *game) dailySea() views.DailySea {
	board := g.publicBoard(engine.Two)
	board.Title = "The daily sea"
	return views.DailySea{Date: g.seen.Daily, Practice: g.seen.Practice, Board: board, Strip: coach.Strip(g.seen.Public), Shots: len(g.seen.Volleys)}
}

func (g *game) openCalendar() tea.Cmd {
	return g.GoTo(screen.ToCalendar{Date: daily.Date(g.seen.Daily), Name: g.name()})
}
