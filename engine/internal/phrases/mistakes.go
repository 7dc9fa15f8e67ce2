package phrases

import (
	"cmp"
	"strings"

	"example.com/warroom/engine/battleship"
)

// The kinds of mistake, one for each step of the method, named as habits. Saved reviews hold these names.
const (
	LeftWounded = "leaving a wounded ship"
	LeftLine    = "leaving a line of hits"
	NoRoom      = "firing where no ship fits"
	NoPattern   = "searching without a pattern"
	Cramped     = "searching cramped water"
	OffRim      = "neglecting the rim"
)

// Mistake is a way to say what was wrong with a shot. Its formats are filled in from Facts.
type Mistake struct {
	Kind   string
	Advice string // how to avoid it
	hint   string // gives away no better square
	full   string // is clear without the board; "" if the hint is
}

const (
	finishShip = "sink a wounded ship before you search on"
	checkFit   = "check that a ship can still fit before you fire"
)

// The ways to say what was wrong.
var (
	LeftShip = Mistake{
		LeftWounded, finishShip,
		"left a wounded ship", "left a wounded ship at {mark}: try {better}",
	}
	NotBesideHit = Mistake{
		LeftWounded, finishShip,
		"a wounded ship goes on right beside its hit", "a wounded ship goes on beside {mark}: try {better}",
	}
	OffLine = Mistake{
		LeftLine, "follow two hits along their line",
		"left the line of hits", "left the line of hits: go on to {better}",
	}
	NoShipFits     = Mistake{NoRoom, checkFit, "no ship afloat fits at {shot}", ""}
	LastShipIsLong = Mistake{NoRoom, checkFit, "only the {ship} is left: it cannot fit at {shot}", ""}
	WouldTouch     = Mistake{
		NoRoom, "keep clear of a ship's sides: ships may not touch",
		"ships may not bend or touch, so none is at {shot}", "",
	}
	BesideMiss = Mistake{
		NoPattern, "search every other square, as on a chessboard",
		"fired beside a miss instead of skipping a square", "it is beside the miss at {mark}, so skip a square",
	}
	NearMiss = Mistake{
		NoPattern, "with no small ship left, try every third square",
		"only long ships are left, so skip two squares", "only long ships are left, so skip two from {mark}",
	}
	LittleWater = Mistake{
		Cramped, "search the widest open water first",
		"other squares had more room for a ship than {shot}", "{better} had more room for a ship than {shot}",
	}
	LevelLikesRim = Mistake{
		OffRim, "search the rim (the edge) early against this level",
		"this level often hides on the rim, the outer ring", "this level often hides on the rim: try {better}",
	}
	PeopleLikeRim = Mistake{
		OffRim, "search the rim (the edge) early against people",
		"people often hide on the rim, the outer ring", "people often hide on the rim: try {better}",
	}
)

// Facts is what a Mistake may mention.
type Facts struct {
	Shot, Better battleship.Square
	Mark         battleship.Square // the hit or miss that should have been heeded
	Ship         string            // of at most ShipWidth bytes
}

// ShipWidth is the longest name of a ship that a Mistake has room for.
const ShipWidth = len("Battleship")

// Say returns a mistake in at most 50 columns: first without the better square, and then with it.
func (m Mistake) Say(f Facts) (hint, full string) {
	facts := strings.NewReplacer(
		"{shot}", f.Shot.String(), "{better}", f.Better.String(), "{mark}", f.Mark.String(), "{ship}", f.Ship)
	return facts.Replace(m.hint), facts.Replace(cmp.Or(m.full, m.hint))
}
