package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// crosshair is the cursor on the other player's sea. The aiming and waiting
// states both have one.
type crosshair struct {
	*game
	input    screen.SquareInput
	problem  string // it stays until the next key, even if the turn changes
	tooEarly bool   // the problem is a shot out of turn
}

func (c *crosshair) cursor() battleship.Square { return c.cursors[c.seen.Seat] }

func (c *crosshair) Captures(press tea.KeyMsg) bool { return c.input.Captures(press) }

// aim follows a key or the mouse, and reports whether it chose the square
// that the cursor is now on.
func (c *crosshair) aim(msg tea.Msg) (chosen bool) {
	if screen.IsInput(msg) {
		c.problem, c.tooEarly = c.boardRefusal(msg), false
		if c.problem != "" {
			return false
		}
	}
	gesture := c.input.Update(msg, c.seen.Rules, c.cursor(), resigningKeys.resign, tipKeys.tip, tipKeys.heatMap)
	switch gesture.Kind {
	case screen.Moved, screen.Chose:
		c.cursors[c.seen.Seat] = gesture.Square
	case screen.Mistyped:
		c.problem = words.Sentence(gesture.Err)
	}
	if gesture.Kind != screen.NoGesture && screen.IsInput(msg) {
		c.guard.Off()
		c.aimingKeysUsed[c.Env.Input.Latest.Key] = true
	}
	return gesture.Kind == screen.Chose
}

// takeTip has the table count a tip, and only then gives it.
func (c *crosshair) takeTip(give func() tea.Cmd) tea.Cmd {
	if !c.seen.TipsAllowed {
		c.problem = "You have no tips in this game."
		return nil
	}
	return c.makeMove(c.Seat.TakeTip, give)
}

// toggleHeatMap turns the heat map on or off, if msg asks for that.
func (c *crosshair) toggleHeatMap(msg tea.Msg) tea.Cmd {
	on := &c.tips.heatMap[c.seen.Seat]
	switch {
	case !screen.Pressed(msg, tipKeys.heatMap):
		return nil
	case *on:
		*on = false
		return nil
	}
	return c.takeTip(func() tea.Cmd {
		*on = true
		return c.tips.study(c.Env.Context, c.seen)
	})
}

// view returns the battle with the cursor, and any marks, on the other sea.
func (c *crosshair) view(instruction string, marks []battleship.Square) views.Battle {
	view := c.battleView(layout.Prompt{Text: instruction, Typed: c.input.Text(), Problem: c.problem})
	for i := range view.Boards {
		if board := &view.Boards[i]; board.Owner != c.seen.Seat {
			board.Active, board.Cursor, board.Marked = true, c.input.Preview(c.seen.Rules, c.cursor()), marks
			board.Heat = c.tips.heat(c.seen.Seat)
		}
	}
	return view
}
