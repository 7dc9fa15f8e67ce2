package battleship

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"example.com/warroom/engine/grid"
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
	// Size is the side of the sea, from 6 to 10; zero means 10. A smaller sea
	// is the top left of the full one, and its squares keep their numbers.
	Size int `json:"size,omitempty"`
}

// Side returns how many rows and columns the sea has. It is 10 if Size is zero
// or not valid.
func (r Rules) Side() int {
	if r.Size < MinSide || r.Size > Side {
		return Side
	}
	return r.Size
}

func (r Rules) sea() *grid.Sea { return grid.SeaOf(r.Side()) }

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
	quick := Rules{Name: "quick", Fleet: []Class{{"Battleship", 4}, cruiser, destroyer}, MayTouch: true, Size: 7}
	return []Rules{Classic(), salvo, streak, russian, quick}
}

// PresetNames returns the names of the presets, in their order.
func PresetNames() (names []string) {
	for _, preset := range Presets() {
		names = append(names, preset.Name)
	}
	return names
}

// PlaysLike reports whether two sets of rules differ only in what they and their ships are called.
func (r Rules) PlaysLike(other Rules) bool {
	return cmp.Or(r.Size, Side) == cmp.Or(other.Size, Side) && r.MayTouch == other.MayTouch &&
		r.Salvo == other.Salvo && r.Streak == other.Streak && slices.Equal(sortedSizes(r.Fleet), sortedSizes(other.Fleet))
}

// Named returns the preset that plays like the rules, or else the rules with the
// name "custom". A Size of 10 becomes zero.
func (r Rules) Named() Rules {
	if r.Size == Side {
		r.Size = 0
	}
	for _, preset := range Presets() {
		if r.PlaysLike(preset) {
			return preset
		}
	}
	r.Name = "custom"
	return r
}

// Limits on a fleet. Within them any fleet fits the full sea, even with its ships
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
	if r.Size != 0 && r.Size != r.Side() {
		return fmt.Errorf("the sea has size %d, not %d to %d", r.Size, MinSide, Side)
	}
	if err := r.checkFleet(); err != nil {
		return err
	}
	if r.Side() < Side && r.pack() == nil {
		return fmt.Errorf("the fleet cannot fit a sea of %d by %[1]d unless its ships may touch", r.Side())
	}
	return nil
}

// checkFleet says which limit the fleet breaks, or returns nil.
func (r Rules) checkFleet() error {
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
	if squares > maxSquares {
		return fmt.Errorf("the fleet covers %d squares; the most is %d", squares, maxSquares)
	}
	if kinds := len(slices.Compact(slices.Clone(r.Fleet))); kinds > maxKinds {
		return fmt.Errorf("the fleet has %d kinds of ship; the most is %d", kinds, maxKinds)
	}
	return nil
}

// Middle returns a square in the middle of the sea.
func (r Rules) Middle() Square { return At((r.Side()-1)/2, (r.Side()-1)/2) }
