package words

import (
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Volley tells every shot of a volley in one sentence.
func Volley(name string, shots []battleship.Shot) string {
	if len(shots) == 1 {
		return fmt.Sprintf("%s fired at %v: %s.", name, shots[0].Square, result(shots[0]))
	}
	results := make([]string, len(shots))
	for i, shot := range shots {
		results[i] = shot.Square.String() + " " + result(shot)
	}
	return name + " fired: " + strings.Join(results, ", ") + "."
}

func result(shot battleship.Shot) string {
	switch shot.Result {
	case battleship.Sunk:
		return "sank the " + shot.Ship.Name
	case battleship.Hit:
		return "hit"
	default:
		return "miss"
	}
}

// SeenBefore warns that a level which learns has seen a fleet.
func SeenBefore(level record.Kind) string {
	return Capital(string(level)) + " has seen this fleet before, and remembers it."
}

// Luck gives the hits above or below those to be expected, such as "+1.5", and never "-0.0".
func Luck(hits float64) string { return strings.Replace(fmt.Sprintf("%+.1f", hits), "-0.0", "+0.0", 1) }
