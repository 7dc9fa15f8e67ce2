package war

import (
	"errors"
	"fmt"
	"slices"
)

// Replay plays the next round as Play does, but with the pickup given instead
// of a shuffled one. After an error the game is of no further use.
func (g *Game) Replay(pickup []Card) (Round, error) {
	var round Round
	err := g.replay(pickup, &round)
	return round, err
}

// Restore replays many rounds, and lists the events of only the last.
func (g *Game) Restore(pickups [][]Card) (last Round, err error) {
	for i, pickup := range pickups {
		if i < len(pickups)-1 {
			err = g.replay(pickup, nil)
		} else {
			last, err = g.Replay(pickup)
		}
		if err != nil {
			return Round{}, fmt.Errorf("round %d: %w", i+1, err)
		}
	}
	return last, nil
}

func (g *Game) replay(pickup []Card, log *Round) error {
	if g.outcome.Over() {
		return errors.New("the game is already over")
	}
	winner, won := g.contest(log)
	if !sameCards(pickup, won) || g.rules.Pickup == InOrder && !slices.Equal(pickup, won) {
		return fmt.Errorf("the cards picked up are not those won, %v", won)
	}
	g.collect(log, winner, pickup)
	return nil
}

// sameCards reports whether some are the distinct cards of want, in any order.
func sameCards(some, want []Card) bool {
	return len(some) == len(want) && !slices.ContainsFunc(want, func(card Card) bool { return !slices.Contains(some, card) })
}
