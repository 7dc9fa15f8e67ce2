package battleship

import (
	"fmt"
	"slices"

	"example.com/warroom/engine/grid"
)

// Mark is what both players know of a square.
type Mark uint8

// The marks. A shot's result is Miss, Hit or Sunk.
const (
	Unknown Mark = iota
	Miss
	Hit
	Sunk
	Clear // never fired at, but water: it touches a sunk ship and ships may not touch
)

// Shot is a square fired at and what came of it.
type Shot struct {
	Square Square
	Result Mark
	Ship   Ship // the ship that went down, if Result is Sunk
}

// Sea is what both players know of one player's waters.
type Sea struct {
	Marks  [Squares]Mark // Unknown off a smaller sea
	Wrecks Fleet         // the sunk ships, in the order that they went down
}

// Afloat lists the ships of the rules that have not been sunk here.
func (s Sea) Afloat(rules Rules) []Class {
	afloat := slices.Clone(rules.Fleet)
	for _, wreck := range s.Wrecks {
		if i := slices.Index(afloat, wreck.Class); i >= 0 {
			afloat = slices.Delete(afloat, i, i+1)
		}
	}
	return afloat
}

// CheckTarget says why a square of s cannot be fired at, or returns nil if it can.
func (r Rules) CheckTarget(s Sea, square Square) error {
	switch {
	case !r.onSea(square):
		return r.errNotASquare()
	case s.Marks[square] == Clear:
		return fmt.Errorf("%v is water: %w", square, errKnownWater)
	case s.Marks[square] != Unknown:
		return fmt.Errorf("%w at %v", ErrAlreadyFired, square)
	}
	return nil
}

// After returns the sea as it is once the shot has landed.
func (s Sea) After(shot Shot, rules Rules) Sea {
	s.Marks[shot.Square] = shot.Result
	if shot.Result != Sunk {
		return s
	}
	s.Wrecks = append(slices.Clip(s.Wrecks), shot.Ship)
	spot := shot.Ship.Spot()
	for n := range spot.Claim(rules.MayTouch).And(rules.sea().Squares).All() {
		if spot.Hull.Has(n) {
			s.Marks[n] = Sunk
		} else if s.Marks[n] == Unknown {
			s.Marks[n] = Clear
		}
	}
	return s
}

// secretSea is one player's sea with its ships. It never leaves the Game.
type secretSea struct {
	Sea
	fleet  Fleet
	intact []grid.Set // for each ship, the squares not yet hit
}

func (s *secretSea) receive(square Square, rules Rules) Shot {
	shot := Shot{Square: square, Result: Miss}
	for i, intact := range s.intact {
		if !intact.Has(int(square)) {
			continue
		}
		shot.Result = Hit
		s.intact[i] = intact.Without(int(square))
		if s.intact[i].Empty() {
			shot.Result, shot.Ship = Sunk, s.fleet[i]
		}
	}
	s.Sea = s.After(shot, rules)
	return shot
}
