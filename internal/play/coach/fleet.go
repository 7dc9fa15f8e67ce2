package coach

import (
	"context"
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// trials is how many games a fleet's mean shots are taken over. The standard error is about 1.5 shots.
const trials = 30

// clearGap is the difference between two such means that is unlikely to be chance.
const clearGap = 3.5

// usualShots is what master needs against people's fleets under each preset.
// docs/review.md says how to measure it again.
var usualShots = map[string]float64{"classic": 44.9, "streak": 44.9, "salvo": 59.5, "russian": 55.3, "quick": 22.2}

// FleetVerdict says how long a fleet holds out against a master that has not met its owner.
type FleetVerdict struct {
	Shots, Usual float64 // mean shots to sink this fleet, and a typical person's
	Weak, Strong bool
	Cause        string // what to do about it, if it is weak
}

// Given returns the verdict, but as weak if the advice is that the opponent remembered the fleet.
func (v FleetVerdict) Given(advice Advice) FleetVerdict {
	if advice.Step == SameFleet {
		v.Weak, v.Strong, v.Cause = true, false, "it was known, so hide anew"
	}
	return v
}

// JudgeFleet plays master against a fleet. Its seeds are fixed, so a fleet always gets the same verdict.
func JudgeFleet(
	ctx context.Context, cache library.Cache, rules battleship.Rules, fleet battleship.Fleet,
) (FleetVerdict, error) {
	shots, err := meanShots(ctx, cache, rules, fleet)
	usual, isPreset := usualShots[rules.Named().Name]
	if err == nil && !isPreset {
		usual, err = meanShots(ctx, cache, rules, nil)
	}
	if err != nil {
		return FleetVerdict{}, err
	}
	v := FleetVerdict{Shots: shots, Usual: usual}
	v.Weak, v.Strong = v.Shots <= v.Usual-clearGap, v.Shots >= v.Usual+clearGap
	if v.Weak {
		v.Cause = weakness(rules, fleet)
		v.Weak = v.Cause != "" // with no cause there is nothing to do better
	}
	return v, nil
}

// meanShots returns what master needs against a fleet or, given none, against people's.
func meanShots(
	ctx context.Context, cache library.Cache, rules battleship.Rules, fleet battleship.Fleet,
) (float64, error) {
	return cached(cache, fmt.Sprint("fleet ", rules, fleet), func() (float64, error) {
		mean := 0.0
		for trial := range trials {
			rng, hidden := engine.Seed(trial).Rand(), fleet
			if hidden == nil {
				hidden = ai.PeopleFleet(rules, rng)
			}
			shots, err := sink(ctx, ai.Master, rules, hidden, rng)
			if err != nil {
				return 0, err
			}
			mean += shots / trials
		}
		return mean, nil
	})
}

// weakness advises against a pattern in a fleet by which one ship gives away the next, or returns "".
func weakness(rules battleship.Rules, fleet battleship.Fleet) string {
	last := rules.Side() - 1
	shipsWithin := func(holds func(row, col int) bool) (ships int) {
		outside := func(s battleship.Square) bool { return !holds(s.Row(), s.Col()) }
		for _, ship := range fleet {
			if !slices.ContainsFunc(ship.Squares(), outside) {
				ships++
			}
		}
		return ships
	}
	onRim := shipsWithin(func(row, col int) bool { return min(row, col) == 0 || max(row, col) == last })
	inOneHalf := max(
		shipsWithin(func(row, _ int) bool { return 2*row <= last }),
		shipsWithin(func(row, _ int) bool { return 2*row >= last }),
		shipsWithin(func(_, col int) bool { return 2*col <= last }),
		shipsWithin(func(_, col int) bool { return 2*col >= last }),
	)
	switch {
	case len(fleet) < 3:
		return ""
	case 5*onRim >= 4*len(fleet):
		return "move some ships off the rim"
	case 2*touching(fleet) > len(fleet):
		return "leave water between the ships"
	case inOneHalf == len(fleet):
		return "use both halves of the sea"
	default:
		return ""
	}
}

// touching counts the ships that share a side with another.
func touching(fleet battleship.Fleet) (ships int) {
	for _, ship := range fleet {
		touches := func(other battleship.Ship) bool { return other != ship && beside(ship, other) }
		if slices.ContainsFunc(fleet, touches) {
			ships++
		}
	}
	return ships
}

func beside(a, b battleship.Ship) bool {
	for _, s := range a.Squares() {
		for _, t := range b.Squares() {
			if down, right := s.Row()-t.Row(), s.Col()-t.Col(); down*down+right*right == 1 {
				return true
			}
		}
	}
	return false
}

// Learns reports whether a kind of player remembers the fleets that it has seen.
func Learns(kind record.Kind) bool { return kind == record.Hard || kind == record.Master }

// Seen reports whether a fleet repeats an earlier one. A fleet of four ships or
// more still does if one ship has moved.
func Seen(fleet battleship.Fleet, among []battleship.Fleet) bool {
	return slices.ContainsFunc(among, func(old battleship.Fleet) bool {
		moved := slices.DeleteFunc(slices.Clone(fleet), func(ship battleship.Ship) bool {
			samePlace := func(o battleship.Ship) bool { return slices.Equal(o.Squares(), ship.Squares()) }
			return slices.ContainsFunc(old, samePlace)
		})
		return len(moved) <= min(len(fleet)/4, 1)
	})
}

// Wordings tells the verdict on a player's fleet, in full and then briefly.
func (v FleetVerdict) Wordings(name string) []string {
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
		fmt.Sprintf("%s's fleet %s%s", name, judged, cause),
	}
}
