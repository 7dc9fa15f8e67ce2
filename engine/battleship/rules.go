package battleship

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
