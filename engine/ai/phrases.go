package ai

import "fmt"

// habitText is a way of hiding ships or of searching, as it is told to the player who has it.
type habitText string

// The habits that the computer can notice.
const (
	hugsRim         habitText = "you hug the rim"
	avoidsRim       habitText = "you keep away from the rim"
	hidesSmallOnRim habitText = "you put small ships on the rim"
	hidesLargeOnRim habitText = "you put large ships on the rim"
	likesCorners    habitText = "you favour the corners"
	likesTop        habitText = "you favour the top of the sea"
	likesBottom     habitText = "you favour the bottom of the sea"
	likesLeft       habitText = "you favour the left of the sea"
	likesRight      habitText = "you favour the right of the sea"
	likesQuarter    habitText = "you favour one corner"
	laysAcross      habitText = "you lay your ships across"
	laysDown        habitText = "you lay your ships upright"
	reusesPlaces    habitText = "you reuse the same places"
	mirrorsPlaces   habitText = "you turn or mirror old places"
	likesSquares    habitText = "you favour the same waters"
	shipsHaveWays   habitText = "you have a habit for each ship"
	keepsApart      habitText = "you keep your ships apart"
	keepsTogether   habitText = "you keep your ships together"

	searchesInOrder     habitText = "you search in the same order"
	searchesRimLast     habitText = "you search the rim last"
	searchesMiddleLast  habitText = "you search the middle last"
	searchesCornersLast habitText = "you search the corners last"
	searchesTopLast     habitText = "you search the top last"
	searchesBottomLast  habitText = "you search the bottom last"
	searchesLeftLast    habitText = "you search the left last"
	searchesRightLast   habitText = "you search the right last"

	missesTouching    habitText = "you overlook ships that touch"
	missesApart       habitText = "you look too long beside wrecks"
	missesSmallOnRim  habitText = "you miss small ships on the rim"
	missesSmallInside habitText = "you miss small ships off the rim"
)

// tipReason is why a tip names its square.
type tipReason string

// The reasons for a tip.
const (
	noChance        tipReason = "no square that is left is likely to hit"
	certainHit      tipReason = "a ship is all but sure to be there"
	followsWound    tipReason = "a wounded ship may lie there"
	likeliestSquare tipReason = "no square is likelier"
	narrowsSearch   tipReason = "it narrows the search the most"
)

// tipText gives a reason in at most 60 columns, with the square's chance in percent
// unless the reason says it already.
func tipText(reason tipReason, percent int) string {
	if reason == noChance || reason == certainHit {
		return string(reason)
	}
	return fmt.Sprintf("%s: %d%% to hit", reason, percent)
}
