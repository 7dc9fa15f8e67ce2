package battleship

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var confirmingKeys = struct{ confirm, scatter key.Binding }{
	confirm: screen.Described(screen.KeySelect, "confirm"),
	scatter: screen.Described(draftKeys.scatter, "scatter again"),
}

// confirming shows the whole fleet until Enter fixes it.
type confirming struct {
	*game
	draft   *draft
	problem string
}

func newConfirming(g *game, d *draft) *confirming { return &confirming{game: g, draft: d} }

func (s *confirming) Update(msg tea.Msg) (event, tea.Cmd) {
	if !screen.IsInput(msg) {
		return nothing, nil
	}
	s.problem = s.boardRefusal(msg)
	var err error
	switch {
	case s.problem != "":
		return nothing, nil
	case screen.Pressed(msg, confirmingKeys.confirm), screen.ClickedItem(msg, 0):
		// A doubled Enter on the last ship must not confirm the fleet unseen.
		if s.env.Clock.Now().Sub(s.draft.placedAt) >= widget.SettleTime {
			err = s.seat.Confirm()
		}
	case screen.Pressed(msg, draftKeys.undo):
		err = s.draft.undo(s.game)
	case screen.Pressed(msg, confirmingKeys.scatter):
		err = s.draft.scatter(s.game, nil)
	default:
		return nothing, nil
	}
	s.guard.Off()
	s.problem = words.Sentence(err)
	return nothing, nil
}

func (s *confirming) View(page views.Page) views.Frame {
	return page.Placing(s.fleetView(views.Prompt{Text: s.name() + ", your fleet is placed. Press Enter to confirm it.", Problem: s.problem}))
}

func (s *confirming) Keys() screen.KeyMap {
	return s.keyMap(confirmingKeys.confirm, draftKeys.undo, confirmingKeys.scatter)
}
