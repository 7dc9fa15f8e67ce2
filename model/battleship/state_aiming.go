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

	tip      string  // on show until the next key
	tipDue   bool    // a tip has been asked for, and is being worked out
	afterTip tea.Msg // an Enter pressed meanwhile, which is meant for the tip's square
}

func newAiming(g *game, before crosshair) *aiming {
	before.game = g
	if before.tooEarly {
		before.problem = fmt.Sprintf("Not your turn yet, so %v was not fired. Now take your shot.", before.cursor())
	}
	return &aiming{crosshair: before}
}

func (s *aiming) start() tea.Cmd { return s.tips.keepHeatMap(s.env.Context, s.seen) }

func (s *aiming) salvoReady() bool { return len(s.seen.Marked) == s.seen.ShotsDue() }

func (s *aiming) Update(msg tea.Msg) (event, tea.Cmd) {
	if s.tipDue && screen.Pressed(msg, screen.KeySelect) {
		s.afterTip = msg
		return nothing, nil
	}
	if screen.IsInput(msg) {
		s.tip, s.tipDue, s.afterTip = "", false, nil
	}
	firesSalvo := s.salvoReady() && s.input.Text() == "" && screen.Pressed(msg, aimingKeys.fire)
	var cmd tea.Cmd
	chosen := s.move(msg)
	switch {
	case chosen && firesSalvo:
		s.problem = words.Sentence(s.fire(s.seen.Marked...))
	case chosen:
		s.choose(s.cursor())
	case screen.Pressed(msg, resigningKeys.resign) && !s.seen.Solo:
		return askedToResign, nil
	case screen.Pressed(msg, tipKeys.tip):
		s.tipDue = s.takeTip()
		if s.tipDue {
			cmd = s.tips.study(s.env.Context, s.seen)
		}
	default:
		cmd = s.toggleHeatMap(msg)
	}
	// A tip is shown only once it has been counted.
	s.tipDue = s.tipDue && s.mover.refusal == ""
	if s.tipDue && s.tips.ready && !s.mover.saving.Waiting() {
		return s.showTip()
	}
	return nothing, cmd
}

func (s *aiming) showTip() (event, tea.Cmd) {
	square, why := s.tips.position.Tip(s.seen.Marked)
	s.cursors[s.seen.Seat], s.input = square, screen.SquareInput{}
	s.tip, s.tipDue = fmt.Sprintf("Tip: %v, %s.", square, why), false
	if s.afterTip != nil {
		return s.Update(s.afterTip)
	}
	return nothing, nil
}

// choose fires at a square or, in a salvo, marks or unmarks it.
func (s *aiming) choose(square battleship.Square) {
	err := s.seen.Rules.CheckTarget(s.seen.Seas[s.seen.Seat.Other()], square)
	switch marked := slices.Index(s.seen.Marked, square); {
	case errors.Is(err, battleship.ErrAlreadyFired):
		s.problem = "You " + err.Error() + ". Pick another square."
	case err != nil:
		s.problem = words.Sentence(err)
	case !s.seen.Rules.Salvo:
		s.problem = words.Sentence(s.fire(square))
	case marked >= 0:
		s.problem = words.Sentence(s.mark(slices.Delete(slices.Clone(s.seen.Marked), marked, marked+1)))
	case s.salvoReady():
		s.problem = "Every shot is marked: press Enter to fire, or unmark one."
	default:
		s.problem = words.Sentence(s.mark(append(slices.Clip(s.seen.Marked), square)))
	}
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
