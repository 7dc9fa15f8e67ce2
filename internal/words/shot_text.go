package words

import (
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Volley tells every shot of a volley in one sentence.
func Volley(name string, shots []battleship.Shot) string {
	return VolleyWith(name, shots, func(battleship.Shot) string { return "" })
}

// VolleyWith is Volley with more words after each result.
func VolleyWith(name string, shots []battleship.Shot, more func(battleship.Shot) string) string {
	if len(shots) == 1 {
		return fmt.Sprintf("%s fired at %v: %s.", name, shots[0].Square, result(shots[0])+more(shots[0]))
	}
	results := make([]string, len(shots))
	for i, shot := range shots {
		results[i] = shot.Square.String() + " " + result(shot) + more(shot)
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

// SeenBefore warns that a level which learns has seen a fleet, or that another member may have.
func SeenBefore(opponent record.Kind) string {
	if opponent == record.Person {
		return "You have used this fleet, and finished games are public."
	}
	return Capital(string(opponent)) + " has seen this fleet before, and remembers it."
}

// Noticed says what a level has seen of how a player hides and searches, in full and in brief, or else "".
func Noticed(name, hiding, search string) (full, brief string) {
	switch {
	case hiding != "" && search != "":
		return name + " has noticed that " + hiding + ", and that " + search + ".",
			"Noticed: " + hiding + "; " + search + "."
	case hiding != "":
		return name + " has noticed that " + hiding + ".", "Noticed: " + hiding + "."
	case search != "":
		return name + " has noticed that " + search + ", and hid to suit.", "Noticed: " + search + "."
	}
	return "", ""
}

// Luck gives the hits above or below those to be expected, such as "+1.5", and never "-0.0".
func Luck(hits float64) string { return strings.Replace(fmt.Sprintf("%+.1f", hits), "-0.0", "+0.0", 1) }

// The shots within which these shares of people's classic games are won. They
// are from 54,652 games collected by cliambrown: see docs/review.md.
const tenth, quarter, half, threeQuarters = 37, 43, UsualShots, 56

// UsualShots is the median of those games.
const UsualShots = 49

// AgainstPeople compares the shots of a classic win with those that people need.
func AgainstPeople(shots int) string {
	switch {
	case shots <= tenth:
		return fmt.Sprintf("%d shots: among the best 10%% of people's games.", shots)
	case shots <= quarter:
		return fmt.Sprintf("%d shots: among the best 25%% of people's games.", shots)
	case shots <= half:
		return fmt.Sprintf("%d shots: in the better half of people's games.", shots)
	case shots <= threeQuarters:
		return fmt.Sprintf("%d shots: close to the %d that people usually need.", shots, half)
	default:
		return AgainstUsual(shots)
	}
}

// AgainstUsual is a briefer AgainstPeople, which gives only the median.
func AgainstUsual(shots int) string {
	return fmt.Sprintf("%d shots: people usually need about %d.", shots, half)
}
