package ai

import (
	"cmp"
	"strings"

	"example.com/warroom/engine/battleship"
)

// The values of Lesson.Kind: one for each step of a method that needs no computer, in the order
// to learn them. Saved reviews hold these names.
const (
	LeftWounded   = "leaving a wounded ship"
	LeftLine      = "leaving a line of hits"
	NoRoom        = "firing where no ship fits"
	NoPattern     = "searching without a pattern"
	NarrowPattern = "not widening the pattern"
	Cramped       = "searching cramped water"
	OffRim        = "neglecting the rim"
)

// mistakeText is a way to say what was wrong with a shot. finding.say fills in its braces.
type mistakeText struct {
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
	leftShip = mistakeText{
		LeftWounded, finishShip,
		"left a wounded ship", "left a wounded ship at {mark}: try {better}",
	}
	notBesideHit = mistakeText{
		LeftWounded, finishShip,
		"a wounded ship goes on right beside its hit", "a wounded ship goes on beside {mark}: try {better}",
	}
	offLine = mistakeText{
		LeftLine, "follow two hits along their line",
		"left the line of hits", "left the line of hits: go on to {better}",
	}
	noShipFits     = mistakeText{NoRoom, checkFit, "no ship afloat fits at {shot}", ""}
	lastShipIsLong = mistakeText{NoRoom, checkFit, "only the {ship} is left: it cannot fit at {shot}", ""}
	wouldTouch     = mistakeText{
		NoRoom, "keep clear of a ship's sides: ships may not touch",
		"ships may not bend or touch, so none is at {shot}", "",
	}
	besideMiss = mistakeText{
		NoPattern, "search every other square, as on a chessboard",
		"fired beside a miss instead of skipping a square", "it is beside the miss at {mark}, so skip a square",
	}
	nearMiss = mistakeText{
		NarrowPattern, "once small ships are sunk, try every third square",
		"only long ships are left, so skip two squares", "only long ships are left, so skip two from {mark}",
	}
	littleWater = mistakeText{
		Cramped, "search the widest open water first",
		"aim for the widest open water: {shot} has less", "{better} has more open water round it than {shot}",
	}
	levelLikesRim = mistakeText{
		OffRim, "search the rim (the edge) early against this level",
		"this level often hides on the rim, the outer ring", "this level often hides on the rim: try {better}",
	}
	peopleLikeRim = mistakeText{
		OffRim, "search the rim (the edge) early against people",
		"people often hide on the rim, the outer ring", "people often hide on the rim: try {better}",
	}
)

// shipWidth is the longest name of a ship that a mistakeText has room for.
const shipWidth = len("Battleship")

// say words a finding in at most 50 columns: first without the better square, and then with it.
func (f finding) say(shot battleship.Square, ship string) (hint, full string) {
	better, mark := battleship.Square(f.better).String(), battleship.Square(f.mark).String()
	facts := strings.NewReplacer("{shot}", shot.String(), "{better}", better, "{mark}", mark, "{ship}", ship)
	return facts.Replace(f.hint), facts.Replace(cmp.Or(f.full, f.hint))
}
