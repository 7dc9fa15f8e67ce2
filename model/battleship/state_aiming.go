package battleship

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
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

	tip    string // on show until the next key
	tipDue bool   // a tip has been asked for, and is being worked out
}

func newAiming(g *game, before crosshair) *aiming {
	before.game = g
	if before.tooEarly {
		before.problem = fmt.Sprintf("Not your turn yet, so %v was not fired. Now take your shot.", before.cursor())
	}
	return &aiming{crosshair: before}
}

func (s *aiming) Init() tea.Cmd { return s.tips.keepHeatMap(s.Env.Context, s.seen) }

func (s *aiming) salvoReady() bool { return len(s.seen.Marked) == s.seen.ShotsDue() }

// HoldsInput keeps an Enter that is meant for the tip's square until that is known.
func (s *aiming) HoldsInput(tea.Msg) bool { return s.tipDue }

func (s *aiming) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.IsInput(msg) {
		s.tip = ""
	}
	if s.tipDue && s.tips.ready {
		s.showTip()
	}
	firesSalvo := s.salvoReady() && s.input.Text() == "" && screen.Pressed(msg, aimingKeys.fire)
	switch chosen := s.aim(msg); {
	case chosen && firesSalvo:
		return nothing, s.fire(s.seen.Marked...)
	case chosen:
		return nothing, s.choose(s.cursor())
	case screen.Pressed(msg, resigningKeys.resign) && !s.seen.Solo:
		return askedToResign, nil
	case screen.Pressed(msg, tipKeys.tip):
		return nothing, s.takeTip(func() tea.Cmd {
			s.tipDue = true
			return s.tips.study(s.Env.Context, s.seen)
		})
	default:
		return nothing, s.toggleHeatMap(msg)
	}
}

func (s *aiming) showTip() {
	square, why := s.tips.position.Tip(s.seen.Marked)
	s.cursors[s.seen.Seat], s.input = square, screen.SquareInput{}
	s.tip, s.tipDue = fmt.Sprintf("Tip: %v, %s.", square, why), false
}

// choose fires at a square or, in a salvo, marks or unmarks it.
func (s *aiming) choose(square battleship.Square) tea.Cmd {
	err := s.seen.Rules.CheckTarget(s.seen.Seas[s.seen.Seat.Other()], square)
	switch marked := slices.Index(s.seen.Marked, square); {
	case errors.Is(err, battleship.ErrAlreadyFired):
		s.problem = "You " + err.Error() + ". Pick another square."
	case err != nil:
		s.problem = words.Sentence(err)
	case !s.seen.Rules.Salvo:
		return s.fire(square)
	case marked >= 0:
		return s.mark(slices.Delete(slices.Clone(s.seen.Marked), marked, marked+1))
	case s.salvoReady():
		s.problem = "Every shot is marked: press Enter to fire, or unmark one."
	default:
		return s.mark(append(slices.Clip(s.seen.Marked), square))
	}
	return nil
}

func (s *aiming) View(page views.Page) layout.Frame {
	instruction := fmt.Sprintf("%s, take your shot: %v", s.name(), s.cursor())
	switch {
	case s.salvoReady():
		instruction = s.name() + ", your salvo is ready. Press Enter to fire."
	case s.seen.Rules.Salvo:
		instruction = fmt.Sprintf("%s, mark shot %d of %d: %v", s.name(), len(s.seen.Marked)+1, s.seen.ShotsDue(), s.cursor())
	}
	view := s.view(s.aheadNote(page.Width < 80)+instruction, s.seen.Marked)
	view.Note = cmp.Or(s.tip, view.Note)
	return page.Battle(view)
}

func (s *aiming) Keys() screen.KeyMap {
	k, tip := aimingKeys, screen.OnlyIf(s.seen.TipsAllowed, tipKeys.tip)
	tipInFull := screen.Described(tip, "tip: a good square")
	if !s.seen.Rules.Salvo {
		own := []key.Binding{screen.Described(screen.KeySelect, "fire (or space, click)"), tipInFull}
		return s.firingKeyMap(own, k.aim, k.square, k.fire, tip)
	}
	own := []key.Binding{screen.Described(k.fire, "mark; fire when ready"), screen.Described(k.unmark, "mark or unmark"), tipInFull}
	if s.salvoReady() {
		return s.firingKeyMap(own, k.fire, k.aim, k.unmark)
	}
	return s.firingKeyMap(own, k.aim, k.square, k.mark, tip)
}
