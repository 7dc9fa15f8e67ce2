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
	scatter: screen.Described(fleetKeys.scatter, "scatter again"),
}

// confirming shows the whole fleet until Enter fixes it.
type confirming struct {
	*game
	input   screen.SquareInput
	problem string

	recalling screen.Request[[]battleship.Fleet]
	shown     []battleship.Fleet // this player's, that the opponent may know
}

func (s *confirming) Init() tea.Cmd {
	if s.byCorrespondence() {
		s.shown = s.Correspondence.UsedFleets
	}
	if !coach.Learns(s.opponent()) {
		return nil
	}
	games, name := s.Env.Games, s.name()
	s.shown = []battleship.Fleet{s.seen.Previous}
	return s.recalling.Ask(func() []battleship.Fleet { return history.FleetsOf(games, name) })
}

func (s *confirming) Captures(press tea.KeyMsg) bool { return s.input.Captures(press) }

func (s *confirming) Update(msg tea.Msg) (event, tea.Cmd) {
	if shown, ok := s.recalling.Answer(msg); ok {
		s.shown = append(s.shown, shown...)
	}
	if !screen.IsInput(msg) {
		return nothing, nil
	}
	s.problem = s.boardRefusal(msg)
	if s.problem != "" {
		return nothing, nil
	}
	if s.pickUp(msg) {
		return pickedUp, nil
	}
	var cmd tea.Cmd
	typed := s.input.Text() != ""
	gesture := s.input.Update(msg, s.seen.Rules, 0, placingKeys.rotate, fleetKeys.undo, fleetKeys.scatter, fleetKeys.previous)
	switch {
	case gesture.Kind == screen.Typing, gesture.Kind == screen.Mistyped:
		s.problem = words.Sentence(gesture.Err)
	case gesture.Kind == screen.Chose && (typed || screen.Clicked(msg)):
		if s.pickUpAt(gesture.Square, false) {
			return pickedUp, nil
		}
		s.problem = fmt.Sprintf("There is no ship at %v.", gesture.Square)
	case screen.Pressed(msg, confirmingKeys.confirm), screen.ClickedItem(msg, 0):
		// A doubled Enter on the last ship must not confirm the fleet unseen.
		if s.Env.InputTime().Sub(s.placement.placedAt) >= screen.SettleTime {
			cmd = s.makeMove(s.Seat.Confirm, nil)
		}
	default:
		if cmd = s.changeFleet(msg); cmd == nil {
			return nothing, nil
		}
	}
	s.guard.Off()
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
	return s.fleetKeyMap([]key.Binding{confirmingKeys.confirm}, confirmingKeys.confirm, confirmingKeys.scatter, fleetKeys.pickUp, fleetKeys.undo)
}
