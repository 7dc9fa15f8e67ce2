package replay

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
	"example.com/warroom/views"
	"example.com/warroom/views/sea"
)

// step is one shot of a finished game.
type step struct {
	seat         engine.Seat
	number       int // among that seat's shots
	volley, shot int
	before       battleship.Sea    // the sea fired at, as it was before the volley
	seas         [2]battleship.Sea // both seas as the shot left them
}

// game is the finished game that the states share.
type game struct {
	battleship.Public
	header record.Header
	moves  *record.Battleship
	steps  []step // the first is the empty seas, before any shot

	// These are empty until the review comes.
	review   *ai.Analysis
	notes    coach.Notes
	mistakes []views.Mistake // in the order made
	worst    []views.Mistake // one for each of worstKeys at most, worst first
}

// newGame returns the steps of a record, or says why it has none.
func newGame(saved record.Record) (*game, error) {
	played, err := coach.Finished(saved)
	if err != nil {
		return nil, err
	}
	g := &game{Public: played, header: saved.Header, moves: saved.Battleship}
	g.steps = []step{{seat: g.moves.First}}
	var seas [2]battleship.Sea
	var fired [2]int
	for v, volley := range g.Volleys {
		target := volley.Seat.Other()
		before := seas[target]
		for s, shot := range volley.Shots {
			seas[target] = seas[target].After(shot, g.Rules)
			fired[volley.Seat]++
			g.steps = append(g.steps, step{volley.Seat, fired[volley.Seat], v, s, before, seas})
		}
	}
	return g, nil
}

func (g *game) stepOf(volley, shot int) int {
	return 1 + slices.IndexFunc(g.steps[1:], func(s step) bool { return s.volley == volley && s.shot == shot })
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

// lesson returns why a step was a mistake, or the zero Lesson. One cause has one lesson.
func (g *game) lesson(at int) ai.Lesson {
	now := g.steps[at]
	here := func(m coach.Mistake) bool { return m.Volley == now.volley && m.Shot == now.shot }
	if at > 0 && slices.ContainsFunc(g.notes[now.seat].Distinct(), here) {
		return g.review.Positions[now.volley].Explain(g.judgement(at), g.Volleys[now.volley].Squares())
	}
	return ai.Lesson{}
}

// setReview keeps the review and lists its mistakes, by reasons that give away no answer.
// The worst are taken from each of the listed seats in turn.
func (g *game) setReview(review ai.Analysis, pupils []engine.Seat) {
	g.review, g.notes = &review, coach.NotesOn(g.Public, review, g.moves.Learned)
	byStep := map[int]views.Mistake{}
	for at, step := range g.steps {
		if lesson := g.lesson(at); lesson.Kind != "" {
			byStep[at] = views.Mistake{Step: at, Seat: step.seat, Reason: lesson.Hint}
			g.mistakes = append(g.mistakes, byStep[at])
		}
	}
	for rank := range worstKeys {
		for _, seat := range coach.MistakeSeats(g.Public, g.header.Players, pupils) {
			worst := g.notes[seat].Worst(len(worstKeys))
			if rank < len(worst) && len(g.worst) < len(worstKeys) {
				g.worst = append(g.worst, byStep[g.stepOf(worst[rank].Volley, worst[rank].Shot)])
			}
		}
	}
}

// viewOf returns what every state shows of a step, without the boards.
func (g *game) viewOf(at int) views.Review {
	view := views.Review{
		Ending: words.EndingOf(g.Public, g.header.Players, g.moves.Forfeit), Rules: g.Rules,
		Step: at, Steps: g.lastStep(), Shooter: g.steps[at].seat, Mistakes: g.mistakes,
	}
	view.ShotNumber, view.Learned = g.steps[at].number, g.moves.Learned
	view.ShotsFired, _ = g.Tally(view.Shooter)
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
func (g *game) board(owner engine.Seat, waters battleship.Sea) sea.Board {
	title := words.Waters(g.header.Players[owner].Name)
	if g.Solo {
		title = "The daily sea"
	}
	return sea.Board{Title: title, Owner: owner, Side: g.Rules.Side(), Sea: waters}
}
