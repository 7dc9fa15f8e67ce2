package replay

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

// sameAim is the difference in aim below which two squares count as equally good.
const sameAim = 0.05

// trying lets the player choose the shot on show again. In a salvo the other
// shots stay as they were. A try is never fired, so it gives away no ship.
type trying struct {
	*game
	at       int
	step     step
	position *ai.Position // nil until it has been worked out

	input   widget.SquareInput
	cursor  battleship.Square
	problem string

	chosen []battleship.Square // the volley with the latest try in it, if there is one
	tried  *ai.Assessment      // of that try, once there is a position
	played ai.Assessment
	why    ai.Lesson // of the try if it is a mistake, and otherwise of the shot played
}

func newTrying(g *game, at int) *trying {
	return &trying{game: g, at: at, step: g.steps[at], cursor: g.shot(at).Square}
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
	case widget.Moved:
		s.cursor = gesture.Square
	case widget.Chose:
		s.cursor = gesture.Square
		s.choose()
	case widget.Mistyped:
		s.problem = words.Sentence(gesture.Err)
	}
	if s.review != nil {
		s.position = s.review.Positions[s.step.volley]
	}
	if s.chosen != nil && s.tried == nil && s.position != nil {
		volley := s.Volleys[s.step.volley].Squares()
		s.tried, s.played = &s.position.Assess(s.chosen)[s.step.shot], s.position.Assess(volley)[s.step.shot]
		if s.why = s.position.Explain(*s.tried, s.chosen); s.why.Kind == "" {
			s.why = s.position.Explain(s.played, volley)
		}
	}
	return nothing, nil
}

// otherShots returns the squares of the volley, apart from the shot being tried.
func (s *trying) otherShots() []battleship.Square {
	return slices.Delete(s.Volleys[s.step.volley].Squares(), s.step.shot, s.step.shot+1)
}

// choose tries the square under the cursor, or says why it cannot be tried.
func (s *trying) choose() {
	s.chosen, s.tried = nil, nil
	switch err, others := s.Rules.CheckTarget(s.step.before, s.cursor), s.otherShots(); {
	case err != nil:
		s.problem = words.Sentence(err)
	case slices.Contains(others, s.cursor):
		s.problem = fmt.Sprintf("%v is already in this salvo.", s.cursor)
	default:
		s.chosen = slices.Insert(others, s.step.shot, s.cursor)
	}
}

// comparison says how a try compares with the shot played and the best.
func comparison(tried, played ai.Assessment) string {
	var verdict string
	switch gain, best := tried.Aim-played.Aim, tried.Aim >= 1-sameAim; {
	case tried.Square == played.Square && best:
		verdict = "was played, and is among the best"
	case tried.Square == played.Square:
		verdict = "is the shot played"
	case best && tried.Chance < (1-sameAim)*tried.BestChance:
		verdict = "is among the best for searching"
	case best:
		verdict = "is among the best squares"
	case gain > sameAim:
		verdict = "is better than the shot played"
	case gain < -sameAim:
		verdict = "is worse than the shot played"
	default:
		verdict = "is as good as the shot played"
	}
	return fmt.Sprintf("%v %s.", tried.Square, verdict)
}

// whyNotPlayed gives the reason against the shot played, unless the try has one of its own.
func (s *trying) whyNotPlayed() string {
	if s.tried.Mistake != "" || s.played.Mistake == "" {
		return ""
	}
	return fmt.Sprintf(" Why not %v: %s.", s.played.Square, s.played.Mistake)
}

func (s *trying) View(page views.Page) views.Frame { return page.ReviewTrial(s.view()) }

func (s *trying) view() views.ReviewTrial {
	cursor := s.input.Preview(s.Rules, s.cursor)
	view := views.ReviewTrial{
		Review: s.viewOf(s.at),
		Prompt: views.Prompt{
			Text: fmt.Sprintf("Where would you fire? %v", cursor), Typed: s.input.Text(), Problem: s.problem,
		},
	}
	board := s.board(s.step.seat.Other(), s.step.before)
	board.Active, board.Cursor, board.Marked = true, cursor, s.otherShots()
	switch {
	case s.tried != nil:
		view.Prompt.Text = fmt.Sprintf("Try another square: %v", cursor)
		view.Tried, view.Mistake = s.tried.Square, s.tried.Mistake
		view.TriedOdds, view.Odds = odds(*s.tried), odds(s.played)
		view.Answer = comparison(*s.tried, s.played) + s.whyNotPlayed()
		board.Lesson = viewdata.Lesson{Squares: s.why.Squares, Best: []battleship.Square{s.tried.Best}}
	case s.chosen != nil:
		view.Answer = "Working out the odds…"
	}
	view.Boards[0] = board
	return view
}

func (*trying) Keys() screen.KeyMap {
	keys := tryingKeys(keyStopTry)
	return screen.KeyMap{Short: append(slices.Clone(keys), screen.KeyHelp), Full: keys}
}

func tryingKeys(back key.Binding) []key.Binding {
	return []key.Binding{
		screen.Described(screen.KeySelect, "try"), screen.Hint("←↑↓→", "aim"), screen.Hint("b7", "type a square"), back,
	}
}
