package replay

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// trying lets the player choose the shot on show again. A try is never fired, so it gives away no ship.
type trying struct {
	*game
	at       int
	step     step
	trial    coach.Trial
	position *ai.Position // nil until it has been worked out

	input   screen.SquareInput
	cursor  battleship.Square
	problem string
	unaimed bool // the cursor is where it was put, and not on an answer

	chosen []battleship.Square // the volley with the latest try in it, if there is one
	tried  *ai.Assessment      // of that try, once there is a position
	played ai.Assessment
	why    ai.Lesson // of the try if it is a mistake, and otherwise of the shot played
}

func newTrying(g *game, at int) *trying {
	trial := coach.TrialAt(g.Public, g.steps[at].volley, g.steps[at].shot)
	return &trying{game: g, at: at, step: g.steps[at], trial: trial, cursor: g.shot(at).Square}
}

func (s *trying) Captures(press tea.KeyMsg) bool {
	return screen.Pressed(press, keyStopTry) || s.input.Captures(press)
}

func (s *trying) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.Pressed(msg, keyStopTry) && s.input.Text() == "" {
		return choseShots, nil
	}
	if screen.IsInput(msg) {
		s.problem = ""
	}
	switch gesture := s.input.Update(msg, s.Rules, s.cursor); gesture.Kind {
	case screen.Typing:
		s.unaimed = false
	case screen.Moved:
		s.cursor, s.unaimed = gesture.Square, false
	case screen.Chose:
		if s.unaimed && !screen.Clicked(msg) {
			s.problem = "Choose a square first: use the arrows, or type it."
			break
		}
		chosen, err := s.trial.With(gesture.Square)
		s.cursor, s.chosen, s.tried, s.problem = gesture.Square, chosen, nil, words.Sentence(err)
	case screen.Mistyped:
		s.problem = words.Sentence(gesture.Err)
	}
	if s.review != nil {
		s.position = s.review.Positions[s.step.volley]
	}
	if s.chosen != nil && s.tried == nil && s.position != nil {
		volley := s.trial.Volley
		s.tried, s.played = &s.position.Assess(s.chosen)[s.step.shot], s.position.Assess(volley)[s.step.shot]
		if s.why = s.position.Explain(*s.tried, s.chosen); s.why.Kind == "" {
			s.why = s.position.Explain(s.played, volley)
		}
	}
	return nothing, nil
}

func (s *trying) View(page views.Page) layout.Frame { return page.ReviewTrial(s.view()) }

func (s *trying) view() views.ReviewTrial {
	cursor := s.input.Preview(s.Rules, s.cursor)
	view := views.ReviewTrial{
		Review: s.viewOf(s.at),
		Prompt: layout.Prompt{
			Text: fmt.Sprintf("Where would you fire? %v", cursor), Typed: s.input.Text(), Problem: s.problem,
		},
	}
	if s.unaimed {
		view.Prompt.Text = "Where would you fire?"
	}
	board := s.board(s.step.seat.Other(), s.step.before)
	board.Active, board.Cursor, board.Marked = true, cursor, s.trial.Others()
	switch {
	case s.tried != nil:
		view.Prompt.Text = fmt.Sprintf("Try another square: %v", cursor)
		view.Tried, view.Mistake = s.tried.Square, s.tried.Mistake
		view.TriedOdds, view.Odds = odds(*s.tried), odds(s.played)
		view.Answer = coach.Comparison(*s.tried, s.played)
		board.Lesson = sea.Lesson{Squares: s.why.Squares, Best: []battleship.Square{s.tried.Best}}
	case s.chosen != nil:
		view.Answer = "Working out the odds…"
	}
	view.Boards[0] = board
	return view
}

func (*trying) Keys() screen.KeyMap { return screen.FooterKeys(tryingKeys(keyStopTry)...) }

func tryingKeys(back key.Binding) []key.Binding {
	return []key.Binding{
		screen.Described(screen.KeySelect, "try"), screen.Hint("←↑↓→", "aim"), screen.Hint("b7", "type a square"), back,
	}
}
