package battleship

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var placingKeys = struct{ move, rotate, place key.Binding }{
	move:   screen.Hint("←↑↓→", "move"),
	rotate: screen.Bind("r", "rotate", "r"),
	place:  screen.Described(screen.KeySelect, "place"),
}

// placing is cursor placement: the next ship follows the cursor as a ghost, r
// toggles its orientation, and Enter places it.
type placing struct {
	*game
	draft *draft

	class       battleship.Class
	cursor      battleship.Square // the ghost's head
	orientation battleship.Orientation
	input       widget.SquareInput
	problem     string
}

func newPlacing(g *game, d *draft) *placing {
	s := &placing{game: g, draft: d, class: g.seen.Rules.Fleet[len(g.seen.Fleet)], orientation: d.last.Orientation}
	s.moveTo(d.last.Head)
	return s
}

// ghostAt returns the ship being placed, with its head on a square.
func (s *placing) ghostAt(head battleship.Square) battleship.Ship {
	return battleship.Ship{Class: s.class, Head: head, Orientation: s.orientation}
}

func (s *placing) moveTo(square battleship.Square) { s.cursor = s.seen.Rules.Nudge(s.ghostAt(square)).Head }

func (s *placing) toggleOrientation() {
	s.orientation = s.orientation.Turned()
	s.moveTo(s.cursor)
}

func (s *placing) Captures(press tea.KeyMsg) bool { return s.input.Captures(press) }

func (s *placing) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.IsInput(msg) {
		s.problem = s.boardRefusal(msg)
		if s.problem != "" {
			return nothing, nil
		}
	}
	if pointer, ok := msg.(screen.PointerMsg); ok && pointer.Button == tea.MouseButtonRight {
		s.toggleOrientation()
	}
	switch gesture := s.input.Update(msg, s.seen.Rules, s.cursor, placingKeys.rotate, draftKeys.undo, draftKeys.scatter); {
	case gesture.Kind == widget.Typing:
	case gesture.Kind == widget.Moved:
		s.moveTo(gesture.Square)
	case gesture.Kind == widget.Mistyped:
		s.problem = words.Sentence(gesture.Err)
	case gesture.Kind == widget.Chose && screen.Clicked(msg):
		s.moveTo(gesture.Square)
		s.place(s.ghostAt(s.cursor))
	case gesture.Kind == widget.Chose:
		s.place(s.ghostAt(gesture.Square))
	case screen.Pressed(msg, placingKeys.rotate):
		s.toggleOrientation()
	case screen.Pressed(msg, draftKeys.undo):
		s.draft.last = s.ghostAt(s.cursor)
		s.problem = words.Sentence(s.draft.undo(s.game))
	case screen.Pressed(msg, draftKeys.scatter):
		s.draft.last = s.ghostAt(s.cursor)
		s.problem = words.Sentence(s.draft.scatter(s.game, s.seen.Fleet))
	default:
		return nothing, nil
	}
	if screen.IsInput(msg) {
		s.guard.Off()
	}
	return nothing, nil
}

func (s *placing) place(ship battleship.Ship) {
	if err := s.seen.Rules.CheckPlacement(s.seen.Fleet, ship); err != nil {
		s.problem = "Not a valid placement: " + err.Error() + "."
		return
	}
	s.draft.last, s.draft.placedAt = ship, s.env.Clock.Now()
	s.problem = words.Sentence(s.draft.change(s.game, append(slices.Clip(s.seen.Fleet), ship)))
}

func (s *placing) View(page views.Page) views.Frame {
	instruction := fmt.Sprintf("%s, place your %s: %v", s.name(), s.class.Name, s.cursor)
	if !s.seen.Rules.HasRoom(s.seen.Fleet) {
		instruction = "There is no room left for the " + s.class.Name + ". Undo, or scatter afresh."
	}
	view := s.fleetView(views.Prompt{Text: instruction, Typed: s.input.Text(), Problem: s.problem})
	ghost := s.ghostAt(s.input.Preview(s.seen.Rules, s.cursor))
	view.Ghost, view.Fits = &ghost, s.seen.Rules.CheckPlacement(s.seen.Fleet, ghost) == nil
	view.Board.Active, view.Board.Cursor = true, ghost.Head
	return page.Placing(view)
}

func (s *placing) Keys() screen.KeyMap {
	return s.keyMap(placingKeys.move, placingKeys.rotate, placingKeys.place, draftKeys.undo, draftKeys.scatter)
}
