package battleship

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// waiting is the turn of an opponent who is not at this keyboard. The player can
// already aim. A shot is refused against a person, and ends the wait for a program.
type waiting struct{ crosshair }

func newWaiting(g *game, before crosshair) *waiting {
	before.game = g
	return &waiting{crosshair: before}
}

func (s *waiting) Init() tea.Cmd { return s.tips.keepHeatMap(s.Env.Context, s.seen) }

// takesTurn reports whether msg is input that only the player whose turn it is can give.
func takesTurn(msg tea.Msg) bool {
	pointer, _ := msg.(screen.PointerMsg)
	return screen.Pressed(msg, screen.KeySelect, tipKeys.tip) || screen.Clicked(msg) && pointer.Kind == draw.OnSquare
}

// HoldsInput keeps a shot until the program in the other seat has placed its fleet, or has fired.
func (s *waiting) HoldsInput(msg tea.Msg) bool {
	now := s.Seat.Latest()
	return s.opponent().Program() && takesTurn(msg) && !now.MayFire(false) && !now.Outcome.Over() && now.Forfeit == ""
}

func (s *waiting) Update(msg tea.Msg) (event, tea.Cmd) {
	if s.doneForNow() && screen.Pressed(msg, screen.KeyNextGame) {
		return nothing, s.GoTo(s.Correspondence.Next)
	}
	if s.aim(msg) && !s.seen.SunkAhead() {
		s.problem, s.tooEarly = "Not your turn yet: wait for "+s.otherName()+".", true
	}
	if s.seen.Firing() && screen.Pressed(msg, resigningKeys.resign) {
		return askedToResign, nil
	}
	return nothing, s.toggleHeatMap(msg)
}

func (s *waiting) View(page views.Page) layout.Frame { return page.Battle(s.view(s.activity(), nil)) }

func (s *waiting) Keys() screen.KeyMap {
	next := screen.OnlyIf(s.doneForNow(), screen.KeyNextGame)
	aim, square := screen.OnlyIf(!s.seen.SunkAhead(), aimingKeys.aim), screen.OnlyIf(!s.seen.SunkAhead(), aimingKeys.square)
	return s.firingKeyMap([]key.Binding{next}, next, aim, square)
}
