package replay

import (
	"cmp"
	"context"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Practice serves positions from a person's own mistakes. Each has one try.
type Practice struct {
	screen.Base
	practice coach.Practice
	finding  screen.Request[found]
	saving   screen.Request[error]
	guard    screen.KeyRepeatGuard // so that a repeated Enter neither fires nor skips an answer

	exercises        []exercise
	at, solved       int
	problem, refusal string
}

type exercise struct {
	*trying
	id coach.ShotRef
}

type found struct {
	exercises []exercise
	err       error
}

// NewPractice returns the screen, which finds its positions as it begins.
func NewPractice(env *screen.Env, practice coach.Practice) *Practice {
	return &Practice{Base: screen.Base{Env: env}, practice: practice}
}

// Init implements tea.Model.
func (p *Practice) Init() tea.Cmd {
	practice := p.practice
	return p.finding.Compute(p.Env.Context, func(ctx context.Context) (found, error) {
		due, err := practice.Due(ctx, coach.Exercises)
		f := found{err: err}
		for _, e := range due {
			if g, err := newGame(e.Record); err == nil {
				try := newTrying(g, g.stepOf(e.Volley, e.Shot))
				try.position, try.cursor, try.unaimed = e.Position, g.Rules.Middle(), true
				f.exercises = append(f.exercises, exercise{try, e.ShotRef})
			}
		}
		return f, ctx.Err()
	})
}

func (p *Practice) asking() bool   { return p.at < len(p.exercises) && p.exercises[p.at].tried == nil }
func (p *Practice) answered() bool { return p.at < len(p.exercises) && !p.asking() }

// Captures implements screen.Screen.
func (p *Practice) Captures(press tea.KeyMsg) bool {
	return p.asking() && p.exercises[p.at].input.Captures(press)
}

// Update implements tea.Model.
func (p *Practice) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	p.Resize(msg)
	if f, ok := p.finding.Answer(msg); ok {
		p.exercises, p.problem = f.exercises, words.Sentence(f.err)
		p.guard.On(p.Env)
	}
	if err, ok := p.saving.Answer(msg); ok && err != nil {
		p.problem = coach.NotSaved(err)
	}
	chose := screen.Pressed(msg, screen.KeySelect) || screen.Clicked(msg)
	if screen.IsInput(msg) {
		if !chose {
			p.guard.Off()
		}
		p.refusal = p.guard.Refusal(p.Env, msg)
	}
	if p.refusal != "" || p.finding.Waiting() {
		return p, nil
	}
	switch {
	case p.asking():
		now, practice := p.exercises[p.at], p.practice
		if now.Update(msg); now.tried != nil {
			solved := now.tried.Aim >= coach.SolvedAim
			if solved {
				p.solved++
			}
			p.guard.On(p.Env)
			return p, p.saving.Ask(func() error { return practice.Answer(now.id, solved) })
		}
	case chose && p.answered():
		p.at++
		p.guard.On(p.Env)
	case chose:
		return p, p.GoTo(screen.Back{})
	}
	return p, nil
}

// View implements tea.Model.
func (p *Practice) View() string { return screen.Frame(p).String() }

// Draw implements screen.Screen.
func (p *Practice) Draw(page views.Page) layout.Frame {
	page.Notice = cmp.Or(p.problem, page.Notice)
	say := func(headline, text string) layout.Frame {
		return page.Message(views.Message{Title: "PRACTICE", Headline: headline, Text: text})
	}
	switch {
	case p.finding.Waiting():
		return say("Looking through your games…", "")
	case len(p.exercises) == 0:
		return say(coach.NothingToPractise(p.practice.Name))
	case p.at == len(p.exercises):
		return say(coach.Practised(p.solved, p.at))
	}
	view := p.exercises[p.at].view()
	view.Practice = fmt.Sprintf("position %d of %d", p.at+1, len(p.exercises))
	view.Prompt.Problem = cmp.Or(p.refusal, view.Prompt.Problem)
	if p.answered() {
		view.Boards[0].Active, view.Boards[0].Last = false, []battleship.Shot{{Square: view.Tried}}
		now := p.exercises[p.at]
		view.Prompt.Text, view.Answer = "Press Enter to go on.", coach.Solution(*now.tried, now.played)
	}
	return page.ReviewTrial(view)
}

// Keys implements screen.Screen.
func (p *Practice) Keys() screen.KeyMap {
	keys := []key.Binding{screen.OnlyIf(p.answered(), screen.Described(screen.KeySelect, "next")), p.Env.Back}
	if p.asking() {
		keys = tryingKeys(p.Env.Back)
	}
	return screen.FooterKeys(keys...)
}

// Help implements screen.Screen.
func (*Practice) Help() screen.Help {
	return screen.Help{Topic: "practice", Paragraphs: []string{
		"Each position is one in which you made a mistake. Choose the square that you would fire at now: " +
			"any good one solves it, whatever lies there.",
		lessonHelp,
	}}
}
