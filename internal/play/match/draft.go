package match

import (
	"errors"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/table"
)

// Draft is the undo history of the fleets that are being placed in one game. Each method
// returns a new Draft and changes nothing: arrange its Fleet at the table, and keep it only
// if that succeeds. Two players at one keyboard share a Draft, so that their scatters differ.
type Draft struct {
	Fleet battleship.Fleet

	earlier  [2][]battleship.Fleet // each seat's fleet before each change
	scatters int
}

// Replace returns the draft with another fleet in place of the one that is seen.
func (d Draft) Replace(seen table.State, fleet battleship.Fleet) Draft {
	const mostUndos = 100
	earlier := d.earlier[seen.Seat]
	d.Fleet, d.earlier[seen.Seat] = fleet, append(slices.Clip(earlier[max(len(earlier)-mostUndos, 0):]), seen.Fleet)
	return d
}

// Undo takes back the last change. If none is remembered, as in a continued game, it removes the last ship.
func (d Draft) Undo(seen table.State) (Draft, error) {
	switch earlier := d.earlier[seen.Seat]; {
	case len(earlier) > 0:
		d.Fleet, d.earlier[seen.Seat] = earlier[len(earlier)-1], earlier[:len(earlier)-1]
	case len(seen.Fleet) > 0:
		d.Fleet = seen.Fleet[:len(seen.Fleet)-1]
	default:
		return d, errors.New("there is nothing to undo")
	}
	return d, nil
}

// Scatter places the remaining ships at random, by the game's seed. If none
// remains, or they have no room, it places them all.
func (d Draft) Scatter(seen table.State, seed engine.Seed) Draft {
	const scatterBranch = 0
	kept := seen.Fleet
	if len(kept) == len(seen.Rules.Fleet) {
		kept = nil
	}
	d.scatters++
	return d.Replace(seen, seen.Rules.Scatter(seed.Branch(scatterBranch).Branch(d.scatters).Rand(), kept))
}

// Previous lays out the player's fleet from the table's last game, or else from a saved one. It may wait for a disk.
func (d Draft) Previous(seen table.State, games library.Summaries) (Draft, error) {
	if seen.Published {
		return d, errors.New("any member can read your finished games, so hide a new fleet")
	}
	fleet := seen.Previous
	if fleet == nil {
		fleet = history.PreviousFleet(games, seen.Players[seen.Seat], seen.Rules)
	}
	if fleet == nil {
		return d, history.ErrNoPreviousFleet
	}
	return d.Replace(seen, fleet), nil
}
