package viewdata

import (
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/stats"
)

// Calendar is a month of one person's daily seas.
type Calendar struct {
	Names   []string // to choose from; none if the person is fixed
	Chosen  int
	Cursor  time.Time // which sets the month
	Days    []Day     // of that month, from the 1st
	Detail  string    // of the day under the cursor
	Figures stats.Daily
	OverPar []int // the shots over par of the latest attempts; nil while being worked out
}

// Day is how one date of a Calendar stands.
type Day struct {
	State DayState
	Shots int
}

// DayState says what has been played of a day's sea.
type DayState uint8

// The states of a day.
const (
	Unplayed DayState = iota
	Future
	Begun
	Practised
	Finished
)

func (Calendar) screen() {}

// DailyShare is the result of a daily sea as text to select.
type DailyShare struct {
	Date    string
	Text    string // as it was offered to the clipboard
	Command string // that prints the day's result; none if games are not being saved
}

func (DailyShare) screen() {}

// DailyRival is somebody else's finished attempt at a sea that the player has finished.
type DailyRival struct {
	Names [2]string // the player's, and theirs
	Shots int
	Sea   battleship.Sea
}
