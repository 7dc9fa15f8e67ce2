package battleship

import (
	"errors"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var aimingKeys = struct{ aim, square, fire, mark, unmark key.Binding }{
	aim:    screen.Hint("←↑↓→", "aim"),
	square: screen.Hint("b7", "type a square"),
	fire:   screen.Bind("enter", "fire", "enter"),
	mark:   screen.Described(screen.KeySelect, "mark"),
	unmark: screen.Bind("space", "unmark", " "),
}

// aiming is the player's turn: the cursor picks a target, or marks a salvo.
type aiming struct {
	crosshair
	marks []battleship.Square // the salvo so far
}

func newAiming(g *game, before crosshair) *aiming {
	before.game = g
	if before.tooEarly {
		before.problem = fmt.Sprintf("Not your turn yet, so %v was not fired. Now take your shot.", before.cursor())
	}
	return &aiming{crosshair: before}
}

func (s *aiming) salvoReady() bool { return len(s.marks) == s.seen.ShotsDue() }

func (s *aiming) Update(msg tea.Msg) (event, tea.Cmd) {
	firesSalvo := s.salvoReady() && s.input.Text() == "" && screen.Pressed(msg, aimingKeys.fire)
	if !s.move(msg) {
		if screen.Pressed(msg, resigningKeys.resign) {
			return askedToResign, nil
		}
		return nothing, nil
	}
	square := s.cursor()
	err := s.seen.Seas[s.seen.Seat.Other()].CheckTarget(square)
	switch marked := slices.Index(s.marks, square); {
	case firesSalvo:
		s.problem = words.Sentence(s.seat.Fire(s.marks))
	case errors.Is(err, battleship.ErrAlreadyFired):
		s.problem = "You " + err.Error() + ". Pick another square."
	case err != nil:
		s.problem = words.Sentence(err)
	case !s.seen.Rules.Salvo:
		s.problem = words.Sentence(s.seat.Fire([]battleship.Square{square}))
	case marked >= 0:
		s.marks = slices.Delete(s.marks, marked, marked+1)
	case s.salvoReady():
		s.problem = "Every shot is marked: press Enter to fire, or unmark one."
	default:
		s.marks = append(s.marks, square)
	}
	return nothing, nil
}

func (s *aiming) View(page views.Page) views.Frame {
	instruction := fmt.Sprintf("%s, take your shot: %v", s.name(), s.cursor())
	switch {
	case s.salvoReady():
		instruction = s.name() + ", your salvo is ready. Press Enter to fire."
	case s.seen.Rules.Salvo:
		instruction = fmt.Sprintf("%s, mark shot %d of %d: %v", s.name(), len(s.marks)+1, s.seen.ShotsDue(), s.cursor())
	}
	return s.view(page, instruction, s.marks)
}

func (s *aiming) Keys() screen.KeyMap {
	switch k := aimingKeys; {
	case s.salvoReady():
		return s.keyMap(k.fire, k.aim, k.unmark)
	case s.seen.Rules.Salvo:
		return s.keyMap(k.aim, k.square, k.mark)
	default:
		return s.keyMap(k.aim, k.square, k.fire)
	}
}
