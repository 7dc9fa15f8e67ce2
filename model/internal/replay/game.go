package replay

import (
	"cmp"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

// step is one shot of a finished game.
type step struct {
	seat         engine.Seat
	volley, shot int
	before       battleship.Sea    // the sea fired at, as it was before the volley
	seas         [2]battleship.Sea // both seas as the shot left them
}

// game is the finished game that the states share.
type game struct {
	battleship.Public
	header record.Header
	tips   [2]int
	reason string // for a forfeit
	steps  []step // the first is the empty seas, before any shot

	// These are empty until the review comes.
	review   *ai.Analysis
	mistakes []views.Mistake // in the order made
	worst    []views.Mistake // one for each of worstKeys at most, worst first
}

func newGame(saved record.Record, public battleship.Public) *game {
	g := &game{Public: public, header: saved.Header, tips: saved.Battleship.Tips, reason: saved.Battleship.Forfeit, steps: []step{{seat: saved.Battleship.First}}}
	var seas [2]battleship.Sea
	for v, volley := range public.Volleys {
		target := volley.Seat.Other()
		before := seas[target]
		for s, shot := range volley.Shots {
			seas[target] = seas[target].After(shot, public.Rules)
			g.steps = append(g.steps, step{volley.Seat, v, s, before, seas})
		}
	}
	return g
}

func (g *game) lastStep() int { return len(g.steps) - 1 }

// shot returns the shot of a step after the first.
func (g *game) shot(at int) battleship.Shot {
	return g.Volleys[g.steps[at].volley].Shots[g.steps[at].shot]
}

// judgement returns what the review made of a step after the first.
func (g *game) judgement(at int) ai.Assessment {
	return g.review.Shots[g.steps[at].volley][g.steps[at].shot]
}

// setReview keeps the review and lists its mistakes. Among the worst, those
// of people come before those of programs, which have nothing to learn.
func (g *game) setReview(review ai.Analysis) {
	g.review = &review
	var ofPeople, ofPrograms []views.Mistake
	for at := 1; at <= g.lastStep(); at++ {
		shot := g.judgement(at)
		if shot.Mistake == "" {
			continue
		}
		mistake := views.Mistake{Step: at, Seat: g.steps[at].seat, Square: shot.Square, Reason: shot.Mistake}
		g.mistakes = append(g.mistakes, mistake)
		if g.header.Players[mistake.Seat].Kind.Program() {
			ofPrograms = append(ofPrograms, mistake)
		} else {
			ofPeople = append(ofPeople, mistake)
		}
	}
	byCost := func(a, b views.Mistake) int { return cmp.Compare(g.judgement(b.Step).Cost, g.judgement(a.Step).Cost) }
	slices.SortStableFunc(ofPeople, byCost)
	slices.SortStableFunc(ofPrograms, byCost)
	g.worst = slices.Concat(g.repeatsLast(ofPeople), g.repeatsLast(ofPrograms))[:min(len(g.mistakes), len(worstKeys))]
}

// repeatsLast moves a mistake to the end if an earlier one teaches the same:
// that its player passed over the same best square.
func (g *game) repeatsLast(mistakes []views.Mistake) []views.Mistake {
	type lesson struct {
		seat engine.Seat
		best battleship.Square
	}
	var distinct, repeats []views.Mistake
	taught := map[lesson]bool{}
	for _, mistake := range mistakes {
		this := lesson{mistake.Seat, g.judgement(mistake.Step).Best}
		if taught[this] {
			repeats = append(repeats, mistake)
		} else {
			distinct = append(distinct, mistake)
		}
		taught[this] = true
	}
	return append(distinct, repeats...)
}

// viewOf returns what every state shows of a step, without the boards.
func (g *game) viewOf(at int) views.Review {
	winner, _ := g.Outcome.Winner()
	view := views.Review{
		Rules: g.Rules, Names: g.header.Names(), Outcome: g.Outcome, Resigned: g.Resigned, Solo: g.Solo,
		Forfeited: g.Resigned && g.header.Players[winner.Other()].Kind == record.Bot, Reason: g.reason,
		Step: at, Steps: g.lastStep(), Shooter: g.steps[at].seat, Mistakes: g.mistakes,
	}
	if at > 0 {
		view.Shot = g.shot(at)
	}
	if g.review == nil {
		return view
	}
	if at > 0 {
		view.Odds = odds(g.judgement(at))
	}
	for _, v := range g.review.Verdicts {
		view.Verdicts = append(view.Verdicts, views.Verdict{Aim: v.Aim, Luck: v.Luck})
	}
	return view
}

func odds(shot ai.Assessment) *views.Odds {
	return &views.Odds{Chance: shot.Chance, Best: shot.Best, BestChance: shot.BestChance}
}

// board returns an owner's board with a sea on it and no ships.
func (g *game) board(owner engine.Seat, sea battleship.Sea) views.Board {
	title := words.Waters(g.header.Players[owner].Name)
	if g.Solo {
		title = "The daily sea"
	}
	return views.Board{Title: title, Owner: owner, Side: g.Rules.Side(), Sea: sea}
}
