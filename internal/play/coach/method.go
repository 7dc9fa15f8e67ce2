package coach

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
)

// methodStep is one step of the method of firing. docs/review.md says how its figures were measured.
type methodStep struct {
	kind, skill string
	least       int     // how many lapses in one game count as neglecting the step
	price       float64 // the extra shots that one lapse costs
}

var method = []methodStep{
	{ai.LeftWounded, "finishing a ship", 2, 0.3},
	{ai.LeftLine, "following a line", 2, 0.5},
	{ai.NoRoom, "firing where a ship can be", 2, 1},
	{ai.NoPattern, "searching in a pattern", 3, 0.6},
	{ai.NarrowPattern, "the wider pattern", 3, 0.6},
	{ai.Cramped, "choosing open water", 3, 0.4},
	{ai.OffRim, "knowing your opponent", 7, 0.2},
}

// lapses returns the shots of a game that broke the step.
func (step methodStep) lapses(s *Shooting) []Mistake {
	return slices.DeleteFunc(slices.Clone(s.Lapses), func(m Mistake) bool { return m.Kind != step.kind })
}

// firstNeglected returns an index into method, or its length if no step was neglected.
func (s *Shooting) firstNeglected() (at int) {
	for at < len(method) && len(method[at].lapses(s)) < method[at].least {
		at++
	}
	return at
}

// advise teaches a neglected step by the worst lapse that has the same advice as the first.
func (step methodStep) advise(game battleship.Public, shooting *Shooting, recent []*Shooting) Advice {
	lapses := step.lapses(shooting)
	shown, times := lapses[0], len(lapses)
	for _, lapse := range lapses {
		if lapse.Advice == shown.Advice && lapse.Cost > shown.Cost {
			shown = lapse
		}
	}
	example := exampleAt(game, shown.Volley, shown.Shot)
	example.Marks, example.Caption = shown.About, fmt.Sprintf("You fired at %v. %s.", example.Square, words.Capital(shown.Answer))
	cost := max(1, int(math.Round(step.price*float64(times))))
	advice := Advice{
		Step: Step(step.kind), Line: shown.Advice + ".", Example: example, Cost: cost,
		Price: fmt.Sprintf("%s cost you about %s.", words.Capital(step.kind), words.Count(cost, "shot")),
	}
	if len(recent) > 0 {
		before := 0
		for _, old := range recent {
			before += len(step.lapses(old))
		}
		usual := int(math.Round(float64(before) / float64(len(recent))))
		trend := [...]string{"less often than", "as often as", "more often than"}[1+cmp.Compare(times, usual)]
		advice.Trend = "That is " + trend + " in your recent games of this kind."
	}
	return advice
}

// mastered says so if a player has moved on from one step of the method to a later one.
func mastered(before, now int) string {
	switch {
	case before >= now:
		return ""
	case now == len(method):
		return "You have mastered " + method[before].skill + "."
	}
	return fmt.Sprintf("Mastered: %s. Next: %s.", method[before].skill, method[now].skill)
}
