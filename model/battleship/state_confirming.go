package battleship

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var confirmingKeys = struct{ confirm, scatter key.Binding }{
	confirm: screen.Described(screen.KeySelect, "confirm"),
	scatter: screen.Described(draftKeys.scatter, "scatter again"),
}

// confirming shows the whole fleet until Enter fixes it.
type confirming struct {
	*game
	draft   *draft
	input   screen.SquareInput
	problem string

	recalling screen.Request[[]battleship.Fleet]
	shown     []battleship.Fleet // this player's, that the opponent has seen, if it is a level that learns
}

func newConfirming(g *game, d *draft) *confirming { return &confirming{game: g, draft: d} }

func (s *confirming) start() tea.Cmd {
	if !coach.Learns(s.opponent()) {
		return nil
	}
	games, name := s.env.Games, s.name()
	s.shown = []battleship.Fleet{s.seen.Previous}
	return s.recalling.Ask(func() []battleship.Fleet { return history.FleetsOf(games, name) })
}

func (s *confirming) Captures(press tea.KeyMsg) bool { return s.input.Captures(press) }

func (s *confirming) Update(msg tea.Msg) (event, tea.Cmd) {
	if shown, ok := s.recalling.Answer(msg); ok {
		s.shown = append(s.shown, shown...)
	}
	if found, ok := s.draft.previous.Answer(msg); ok {
		s.problem = words.Sentence(s.draft.layOut(s.game, found))
	}
	if !screen.IsInput(msg) {
		return nothing, nil
	}
	s.problem = s.boardRefusal(msg)
	if s.problem != "" {
		return nothing, nil
	}
	if s.draft.pickUp(s.game, msg) {
		return pickedUp, nil
	}
	var (
		cmd tea.Cmd
		err error
	)
	typed := s.input.Text() != ""
	gesture := s.input.Update(msg, s.seen.Rules, 0, placingKeys.rotate, draftKeys.undo, draftKeys.scatter, draftKeys.previous)
	switch {
	case gesture.Kind == screen.Typing, gesture.Kind == screen.Mistyped:
		err = gesture.Err
	case gesture.Kind == screen.Chose && (typed || screen.Clicked(msg)):
		if s.draft.pickUpAt(s.game, gesture.Square, false) {
			return pickedUp, nil
		}
		err = fmt.Errorf("there is no ship at %v", gesture.Square)
	case screen.Pressed(msg, confirmingKeys.confirm), screen.ClickedItem(msg, 0):
		// A doubled Enter on the last ship must not confirm the fleet unseen.
		if s.env.Clock.Now().Sub(s.draft.placedAt) >= screen.SettleTime {
			err = s.mover.make(s.seat.Confirm)
		}
	case screen.Pressed(msg, draftKeys.undo):
		err = s.draft.undo(s.game)
	case screen.Pressed(msg, confirmingKeys.scatter):
		err = s.draft.scatter(s.game, nil)
	case screen.Pressed(msg, draftKeys.previous):
		cmd, err = s.draft.askForPrevious(s.game)
	default:
		return nothing, nil
	}
	s.guard.Off()
	s.problem = words.Sentence(err)
	return nothing, cmd
}

func (s *confirming) View(page views.Page) layout.Frame {
	instruction := s.name() + ", your fleet is placed. Press Enter to confirm it."
	prompt := layout.Prompt{Text: instruction, Typed: s.input.Text(), Problem: s.problem}
	if coach.Seen(s.seen.Fleet, s.shown) && prompt.Problem+prompt.Typed == "" {
		prompt.Problem = words.SeenBefore(s.opponent()) + " Enter confirms it anyway."
	}
	return page.Placing(s.fleetView(prompt))
}

func (s *confirming) Keys() screen.KeyMap {
	return s.draftKeyMap([]key.Binding{confirmingKeys.confirm}, confirmingKeys.confirm, confirmingKeys.scatter, draftKeys.pickUp, draftKeys.undo)
}
