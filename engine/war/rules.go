package war

import "fmt"

// Short says what becomes of a player with too few cards for a war.
type Short string

// The ways to treat a player who is short.
const (
	LastCard Short = "last-card" // lay what you can and turn your last card
	Forfeit  Short = "forfeit"   // lose the game
)

// Pickup says in what order won cards go under the winner's pile.
type Pickup string

// The orders of picking up.
const (
	Shuffled Pickup = "shuffled"
	InOrder  Pickup = "in-order" // the winner's cards as laid, then the loser's
)

// Rules is everything that differs between ways of playing.
type Rules struct {
	// FaceDown is how many cards each player lays face down in a war.
	FaceDown int    `json:"face_down"`
	Short    Short  `json:"short"`
	Pickup   Pickup `json:"pickup"`
	// Rounds, unless zero, ends the game early in favour of the larger pile.
	Rounds int `json:"rounds"`
}

// MaxRounds is the highest limit that Rules.Rounds may set.
const MaxRounds = 1_000_000

// Standard returns the usual rules.
func Standard() Rules { return Rules{FaceDown: 3, Short: LastCard, Pickup: Shuffled} }

// Validate says why no game can be played by the rules, or returns nil.
func (r Rules) Validate() error {
	switch {
	case r.FaceDown != 1 && r.FaceDown != 3:
		return fmt.Errorf("face_down is %d, not 1 or 3", r.FaceDown)
	case r.Short != LastCard && r.Short != Forfeit:
		return fmt.Errorf("short is %.20q, not %s or %s", r.Short, LastCard, Forfeit)
	case r.Pickup != Shuffled && r.Pickup != InOrder:
		return fmt.Errorf("pickup is %.20q, not %s or %s", r.Pickup, Shuffled, InOrder)
	case r.Rounds < 0 || r.Rounds > MaxRounds:
		return fmt.Errorf("rounds is %d, not from 0 to %d", r.Rounds, MaxRounds)
	}
	return nil
}
