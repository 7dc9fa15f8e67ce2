package replay

import (
	"context"
	"fmt"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
)

// advice is what the verdict tells the people who played. Its slow parts come after the review.
type advice struct {
	*game
	kept   library.Library
	pupils []*pupil
}

type pupil struct {
	seat      engine.Seat
	judging   screen.Request[coach.FleetVerdict]
	fleet     *coach.FleetVerdict
	recalling screen.Request[[]*coach.Shooting]
	recent    []*coach.Shooting
}

// newAdvice advises the loser first. A player whose name is fixed is advised alone.
func newAdvice(env *screen.Env, kept library.Library, g *game) *advice {
	a := &advice{game: g, kept: kept}
	winner, _ := g.Outcome.Winner()
	for _, seat := range []engine.Seat{winner.Other(), winner} {
		player := g.header.Players[seat]
		here := env.FixedName == nil || player.Name == env.Person("")
		if shots, _ := g.Tally(seat); shots > 0 && !player.Kind.Program() && here {
			a.pupils = append(a.pupils, &pupil{seat: seat})
		}
	}
	return a
}

func (a *advice) start(ctx context.Context) tea.Cmd {
	var cmds []tea.Cmd
	for _, p := range a.pupils {
		kept, header, rules, seat, fleet := a.kept, a.header, a.Rules, p.seat, a.Revealed[p.seat]
		cmds = append(cmds, p.recalling.Compute(ctx, func(ctx context.Context) ([]*coach.Shooting, error) {
			return coach.Recent(ctx, kept, header.Players[seat].Name, header.Played)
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
		p.recalling.Cancel()
	}
}

func (a *advice) update(msg tea.Msg) {
	for _, p := range a.pupils {
		if verdict, ok := p.judging.Answer(msg); ok {
			p.fleet = &verdict
		}
		if recent, ok := p.recalling.Answer(msg); ok {
			p.recent = recent
		}
	}
}

func (a *advice) view() (pupils []viewdata.Pupil) {
	for _, p := range a.pupils {
		name, lead := a.header.Players[p.seat].Name, "To improve: "
		if len(a.pupils) > 1 {
			lead = "To improve, " + name + ": "
		}
		view := viewdata.Pupil{HidAFleet: a.Revealed[p.seat] != nil}
		if shooting := a.notes[p.seat]; shooting != nil {
			view.Improve = lead + "nothing clear. No shot was a mistake."
			if kinds := coach.ByKind(shooting); len(kinds) > 0 {
				view.Improve, view.HowOften = lead+kinds[0].Advice+".", howOften(kinds[0], p.recent)
			}
		}
		if p.fleet != nil {
			view.Fleet = fleetWords(name, *p.fleet)
		}
		pupils = append(pupils, view)
	}
	return pupils
}

// howOften words a kind of mistake, and compares it with some recent games.
func howOften(made coach.MistakeKind, recent []*coach.Shooting) []string {
	times, kind := words.Times(made.Times), words.Capital(made.Kind)
	if len(recent) == 0 {
		return []string{kind + ", " + times + ", cost you most.", kind + ": " + times + "."}
	}
	usual, before := 0.0, coach.ByKind(recent...)
	if i := slices.IndexFunc(before, func(h coach.MistakeKind) bool { return h.Kind == made.Kind }); i >= 0 {
		usual = float64(before[i].Times) / float64(len(recent))
	}
	trend := "as in"
	switch change := float64(made.Times) - math.Round(usual); {
	case change < 0:
		trend = "better than in"
	case change > 0:
		trend = "worse than in"
	}
	compared := fmt.Sprintf("%s, %s recent games", times, trend)
	withMean := fmt.Sprintf("%s (%.0f a game).", compared, usual)
	return []string{
		kind + ": " + withMean,
		kind + ": " + compared + ".",
		words.Capital(withMean),
		words.Capital(compared) + ".",
	}
}

func fleetWords(name string, v coach.FleetVerdict) []string {
	judged, cause := "is fair", "."
	switch {
	case v.Weak:
		judged = "is weak"
	case v.Strong:
		judged = "is strong"
	}
	if v.Cause != "" {
		cause = ": " + v.Cause + "."
	}
	return []string{
		fmt.Sprintf("%s's fleet %s%s On first sight, master needs %.0f shots for it, and %.0f for a usual one.",
			name, judged, cause, v.Shots, v.Usual),
		fmt.Sprintf("%s's fleet lasts %.0f of master's shots, a usual one %.0f%s", name, v.Shots, v.Usual, cause),
		fmt.Sprintf("%s's fleet: %.0f shots, usually %.0f%s", name, v.Shots, v.Usual, cause),
	}
}
