// Package phrases says what package ai has found: a habit, a mistake or the
// reason for a tip. It lies under engine because ai's exported API returns these
// phrases. The words that only screens need are in internal/words.
package phrases

import "fmt"

// Habit is a way of hiding ships or of searching, as it is told to the player who has it.
type Habit string

// The habits that the computer can notice.
const (
	HugsRim       Habit = "you hug the rim"
	AvoidsRim     Habit = "you keep away from the rim"
	SmallOnRim    Habit = "you put small ships on the rim"
	LargeOnRim    Habit = "you put large ships on the rim"
	LikesCorners  Habit = "you favour the corners"
	LikesTop      Habit = "you favour the top of the sea"
	LikesBottom   Habit = "you favour the bottom of the sea"
	LikesLeft     Habit = "you favour the left of the sea"
	LikesRight    Habit = "you favour the right of the sea"
	LikesQuarter  Habit = "you favour one corner"
	LaysAcross    Habit = "you lay your ships across"
	LaysDown      Habit = "you lay your ships upright"
	ReusesPlaces  Habit = "you reuse the same places"
	MirrorsPlaces Habit = "you turn or mirror old places"
	LikesSquares  Habit = "you favour the same waters"
	ShipsHaveWays Habit = "you have a habit for each ship"
	KeepsApart    Habit = "you keep your ships apart"
	KeepsTogether Habit = "you keep your ships together"

	SearchesInOrder     Habit = "you search in the same order"
	SearchesRimLast     Habit = "you search the rim last"
	SearchesMiddleLast  Habit = "you search the middle last"
	SearchesCornersLast Habit = "you search the corners last"
	SearchesTopLast     Habit = "you search the top last"
	SearchesBottomLast  Habit = "you search the bottom last"
	SearchesLeftLast    Habit = "you search the left last"
	SearchesRightLast   Habit = "you search the right last"

	MissesTouching    Habit = "you overlook ships that touch"
	MissesApart       Habit = "you look too long beside wrecks"
	MissesSmallOnRim  Habit = "you miss small ships on the rim"
	MissesSmallInside Habit = "you miss small ships off the rim"
)

// Reason is why a tip names its square.
type Reason string

// The reasons for a tip.
const (
	NoChance      Reason = "no square that is left is likely to hit"
	Certain       Reason = "a ship is all but sure to be there"
	FollowsHit    Reason = "a wounded ship may lie there"
	Likeliest     Reason = "no square is likelier"
	NarrowsSearch Reason = "it narrows the search the most"
)

// Tip gives a reason in at most 60 columns, with the square's chance in percent
// unless the reason says it already.
func Tip(reason Reason, percent int) string {
	if reason == NoChance || reason == Certain {
		return string(reason)
	}
	return fmt.Sprintf("%s: %d%% to hit", reason, percent)
}
