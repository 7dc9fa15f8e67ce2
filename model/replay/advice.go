package replay

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// advice is what the verdict tells the people who played. Its slow parts come after the review.
type advice struct {
	*game
	kept   library.Library
	pupils []*pupil
}

type pupil struct {
	seat     engine.Seat
	judging  screen.Request[coach.FleetVerdict]
	fleet    *coach.FleetVerdict
	advising screen.Request[coach.Advice]
	coach.Advice
}

// newAdvice advises a player whose name is fixed alone.
func newAdvice(env *screen.Env, kept library.Library, g *game) *advice {
	a := &advice{game: g, kept: kept}
	for _, seat := range coach.Pupils(g.Public, g.header.Players) {
		if env.FixedName == nil || g.header.Players[seat].Name == env.Person("") {
			a.pupils = append(a.pupils, &pupil{seat: seat})
		}
	}
	return a
}

func (a *advice) seats() (seats []engine.Seat) {
	for _, p := range a.pupils {
		seats = append(seats, p.seat)
	}
	return seats
}

func (a *advice) start(ctx context.Context) tea.Cmd {
	var cmds []tea.Cmd
	for _, p := range a.pupils {
		kept, notes, rules, seat, fleet := a.kept, a.notes, a.Rules, p.seat, a.Revealed[p.seat]
		saved := record.Record{Header: a.header, Battleship: a.moves}
		cmds = append(cmds, p.advising.Compute(ctx, func(ctx context.Context) (coach.Advice, error) {
			return coach.Advise(ctx, kept, saved, seat, notes)
		}))
		if fleet != nil {
			cmds = append(cmds, p.judging.Compute(ctx, func(ctx context.Context) (coach.FleetVerdict, error) {
				return coach.JudgeFleet(ctx, kept, rules, fleet)
			}))
		}
	}
	return tea.Batch(cmds...)
}

func (a *advice) cancel() {
	for _, p := range a.pupils {
		p.judging.Cancel()
		p.advising.Cancel()
	}
}

func (a *advice) update(msg tea.Msg) {
	for _, p := range a.pupils {
		if verdict, ok := p.judging.Answer(msg); ok {
			p.fleet = &verdict
		}
		if advised, ok := p.advising.Answer(msg); ok {
			p.Advice = advised
		}
	}
}

func (a *advice) view() (pupils []views.PlayerAdvice) {
	for _, p := range a.pupils {
		name := a.header.Players[p.seat].Name
		view := views.PlayerAdvice{Mastered: p.Mastered, Praise: p.Praise}
		view.Improve, view.HowOften, view.Trend = p.Headline(""), []string{p.Price}, p.Trend
		if p.Line != "" && len(a.pupils) > 1 {
			view.Improve = p.Headline(name)
		}
		if p.Example != nil {
			view.Caption = p.Example.Caption
		}
		if p.fleet != nil {
			view.Fleet = p.fleet.Given(p.Advice).Wordings(name)
		}
		pupils = append(pupils, view)
	}
	return pupils
}
