package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// shotResult shows the shooter what the shot did, and says "Press any key to
// switch players".
type shotResult struct {
	guarded
	carriedOn bool // the shooter went on aiming, as if the turn were still theirs
}

func newShotResult(g *game) *shotResult { return &shotResult{guarded: newGuarded(g)} }

func (s *shotResult) Update(msg tea.Msg) (event, tea.Cmd) {
	s.carriedOn = s.carriedOn || screen.IsBoardKey(msg)
	if s.admit(msg) {
		return resultSeen, nil
	}
	return nothing, nil
}

func (s *shotResult) View(page views.Page) layout.Frame {
	view := s.battleView(layout.Prompt{Text: "Press any key to switch players.", Problem: s.problem})
	view.Turn = screen.TurnNumber(s.seen.Volleys, s.seen.Seat) // the turn that has just been played
	return page.Battle(view)
}

func (s *shotResult) Keys() screen.KeyMap {
	return s.keyMap(screen.Bind("any key", "switch players", "enter"))
}
