package battleship

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/warroom/engine/internal/grid"
)

// Rules is everything that differs between ways of playing.
type Rules struct {
	Name string `json:"name"`
	// Fleet lists the ships in the order that they are placed.
	Fleet []Class `json:"fleet"`
	// MayTouch lets ships lie side by side. Without it they may not touch even
	// at corners, and the ring around a sunk ship is known to be water.
	MayTouch bool `json:"may_touch"`
	// Salvo gives a turn one shot for each of the shooter's ships afloat.
	Salvo bool `json:"salvo"`
	// Streak keeps the turn with the shooter after a hit.
	Streak bool `json:"streak"`
}

// Classic returns the usual rules: five ships and one shot a turn.
func Classic() Rules {
	return Rules{
		Name:     "classic",
		Fleet:    []Class{{"Carrier", 5}, {"Battleship", 4}, {"Cruiser", 3}, {"Submarine", 3}, {"Destroyer", 2}},
		MayTouch: true,
	}
}

// Presets returns the rule sets that players can choose, Classic first.
func Presets() []Rules {
	salvo, streak := Classic(), Classic()
	salvo.Name, salvo.Salvo = "salvo", true
	streak.Name, streak.Streak = "streak", true

	cruiser, destroyer, boat := Class{"Cruiser", 3}, Class{"Destroyer", 2}, Class{"Boat", 1}
	russian := Rules{
		Name:   "russian",
		Fleet:  []Class{{"Battleship", 4}, cruiser, cruiser, destroyer, destroyer, destroyer, boat, boat, boat, boat},
		Streak: true,
	}
	return []Rules{Classic(), salvo, streak, russian}
}

// Limits on a fleet. Within them any fleet fits the sea, even with its ships
// apart, and its list fits the screen.
const (
	maxShips   = 10
	maxKinds   = 6
	maxSquares = 20
)

var plainName = regexp.MustCompile(`^[A-Za-z][A-Za-z -]{0,9}$`)

// Validate says why no game can be played by the rules, or returns nil.
func (r Rules) Validate() error {
	if !plainName.MatchString(r.Name) {
		return fmt.Errorf("the name %.20q is not 1 to 10 letters", r.Name)
	}
	if len(r.Fleet) == 0 || len(r.Fleet) > maxShips {
		return fmt.Errorf("the fleet has %d ships, not 1 to %d", len(r.Fleet), maxShips)
	}
	squares := 0
	for _, class := range r.Fleet {
		if !plainName.MatchString(class.Name) {
			return fmt.Errorf("the ship name %.20q is not 1 to 10 letters", class.Name)
		}
		if class.Size < 1 || class.Size > grid.MaxLength {
			return fmt.Errorf("the %s has size %d, not 1 to %d", class.Name, class.Size, grid.MaxLength)
		}
		squares += class.Size
	}
	if kinds := len(slices.Compact(slices.Clone(r.Fleet))); kinds > maxKinds || squares > maxSquares {
		return fmt.Errorf("the fleet has %d kinds of ship on %d squares; the most is %d on %d", kinds, squares, maxKinds, maxSquares)
	}
	return nil
}
