package phrases

import (
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
)

// Fault is a kind of mistake, named as a habit. Saved reviews hold these names.
type Fault string

// The kinds of mistake.
const (
	NoRoom      Fault = "firing where no ship fits"
	LeftWounded Fault = "leaving a wounded ship"
	LeftLine    Fault = "leaving a line of hits"
	WrongSide   Fault = "trying a hit's cramped side"
	Cramped     Fault = "searching cramped water"
	OffRim      Fault = "neglecting the rim"
	Unlikely    Fault = "passing over likelier squares"
)

// Advice says how to avoid each kind of mistake.
var Advice = map[Fault]string{
	NoRoom:      "check that a ship still fits before you fire",
	LeftWounded: "sink a wounded ship before you search on",
	LeftLine:    "follow two hits along their line",
	WrongSide:   "after a hit, try the side with most room",
	Cramped:     "search where the open water is widest",
	OffRim:      "search the rim sooner against this opponent",
	Unlikely:    "look over the whole sea before you fire",
}

// Mistake is a way to say what was wrong with a shot. Its formats are filled in from Facts.
type Mistake struct {
	Fault Fault
	hint  string // gives away no better square
	full  string
}

// The ways to say what was wrong.
var (
	NoShipFits     = Mistake{NoRoom, "no ship afloat fits at {shot}", "no ship afloat fits at {shot}"}
	LastShipIsLong = Mistake{NoRoom, "only the {ship} is left: it cannot fit at {shot}", "only the {ship} is left: it cannot fit at {shot}"}
	LeftShip       = Mistake{LeftWounded, "left a wounded ship", "left a wounded ship: {best} was {chance}% to hit"}
	NotBesideHit   = Mistake{LeftWounded, "a wounded ship goes on right beside its hit", "a wounded ship goes on beside its hit: try {best}"}
	OffLine        = Mistake{LeftLine, "two hits in a line point along it", "two hits in a line point along it, to {best}"}
	FewerWaysOn    = Mistake{WrongSide, "the hit had more room on another side", "the ship fits {most} ways through {best} and {ways} through {shot}"}
	FewerWays      = Mistake{Cramped, "ships can lie {most} ways elsewhere, {ways} through {shot}", "ships can lie {most} ways through {best} and {ways} through {shot}"}
	LevelLikesRim  = Mistake{OffRim, "this opponent favours the rim", "this opponent favours the rim, such as {best}"}
	PeopleLikeRim  = Mistake{OffRim, "people often hide on the rim", "people often hide on the rim, such as at {best}"}
	SalvoLeftOut   = Mistake{Unlikely, "the salvo left out a square at {chance}%", "the salvo left out {best}, at {chance}%"}
	PassedOverBest = Mistake{Unlikely, "another square was {chance}% to hit", "the likeliest square was {best}, at {chance}%"}
)

// Facts is what a Mistake may mention.
type Facts struct {
	Shot, Best     battleship.Square
	BestPercent    int
	Ways, BestWays int    // in which ships can lie through each square
	Ship           string // of at most ShipWidth bytes
}

// ShipWidth is the longest name of a ship that a Mistake has room for.
const ShipWidth = len("Battleship")

// Say returns a mistake in at most 50 columns: first without the better square, and then with it.
func (m Mistake) Say(f Facts) (hint, full string) {
	facts := strings.NewReplacer("{shot}", f.Shot.String(), "{best}", f.Best.String(), "{chance}", fmt.Sprint(f.BestPercent),
		"{ways}", fmt.Sprint(f.Ways), "{most}", fmt.Sprint(f.BestWays), "{ship}", f.Ship)
	hint, full = facts.Replace(m.hint), facts.Replace(m.full)
	if len(full) > 50 {
		full = strings.Replace(full, " and ", ", ", 1)
	}
	return hint, full
}
