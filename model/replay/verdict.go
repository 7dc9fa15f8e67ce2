package replay

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// verdict sums up the game. Every key of stepping works here, and leads there.
type verdict struct {
	shots  *stepping // keeps its place while the verdict shows
	advice *advice
}

func (v *verdict) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.Pressed(msg, keyShots) {
		return choseShots, nil
	}
	if screen.Pressed(msg, keyTry) && len(v.shots.worst) > 0 {
		v.shots.at, v.shots.onePlayer = v.shots.worst[0].Step, false
	}
	return v.shots.act(msg)
}

func (*verdict) Captures(tea.KeyMsg) bool { return false }

func (v *verdict) View(page views.Page) layout.Frame {
	g := v.shots.game
	view := views.ReviewVerdict{Review: g.viewOf(0), Volleys: g.Volleys, Tips: g.moves.Tips, Worst: g.worst}
	view.Advice = v.advice.view()
	last := g.steps[g.lastStep()]
	board := g.board(last.seat.Other(), battleship.Sea{}) // until the review says what to show
	switch pupils := v.advice.pupils; {
	case len(pupils) > 0 && pupils[0].Example != nil:
		example := pupils[0].Example
		board = g.board(example.Owner, example.Sea)
		board.Last, board.Lesson.Squares = []battleship.Shot{{Square: example.Square}}, example.Marks
	case len(pupils) > 0 && pupils[0].Line != "":
		board = g.board(pupils[0].seat.Other(), last.seas[pupils[0].seat.Other()])
	case len(pupils) == 0:
		board.Sea = last.seas[board.Owner]
	}
	view.Boards[0] = board
	return page.ReviewVerdict(view)
}

func (v *verdict) Keys() screen.KeyMap {
	worst := len(v.shots.worst)
	return screen.KeyMap{
		Short: []key.Binding{
			keyShots,
			screen.OnlyIf(worst > 0, screen.Hint(strings.TrimSpace("1 2 3 "[:2*worst]), "worst")),
			screen.OnlyIf(worst > 0, screen.Described(keyTry, "try")), screen.Hint("←→", "step"),
			v.shots.env.Back, screen.KeyPlay, screen.KeyHelp,
		},
		Full: v.shots.allKeys(keyShots),
	}
}
