package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// waiting is the turn of an opponent who is not at this keyboard. The player
// can already aim, but not fire.
type waiting struct{ crosshair }

func newWaiting(g *game, before crosshair) *waiting {
	before.game = g
	return &waiting{before}
}

func (s *waiting) start() tea.Cmd { return s.tips.keepHeatMap(s.seen) }

func (s *waiting) Update(msg tea.Msg) (event, tea.Cmd) {
	if s.move(msg) && !s.sunkAhead() {
		s.problem, s.tooEarly = "Not your turn yet: wait for "+s.otherName()+".", true
	}
	if s.seen.Firing() && screen.Pressed(msg, resigningKeys.resign) {
		return askedToResign, nil
	}
	return nothing, s.toggleHeatMap(msg)
}

func (s *waiting) View(page views.Page) views.Frame { return page.Battle(s.view(s.activity(), nil)) }

func (s *waiting) Keys() screen.KeyMap { return s.firingKeyMap(nil, aimingKeys.aim, aimingKeys.square) }
