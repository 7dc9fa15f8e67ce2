package war

import (
	"slices"

	"example.com/warroom/engine/record"
)

// pending returns how many events of the last round a continued game must still
// show. A record keeps the engine's order, so a card played ahead of that order
// goes back on its pile.
func (p *playback) pending() int {
	unshown := slices.Clone(p.queue)
	for i, event := range slices.Backward(p.round) {
		if len(unshown) == 0 {
			return len(p.round) - 1 - i
		}
		if at := slices.Index(unshown, event); at >= 0 {
			unshown = slices.Delete(unshown, at, at+1)
		}
	}
	return len(p.round)
}

// resume returns a playback at the place where a saved game was left.
func resume(moves record.War, still bool) playback {
	p := newPlayback(moves, still)
	p.people = moves.Hands
	for p.game.Story().Rounds < len(moves.Pickups) || len(p.queue) > moves.Pending {
		p.next()
		p.land()
	}
	return p
}

// position returns the moves with what it takes to resume them. A watched game
// that is running or over needs none of that, and so keeps the first format.
func (p *playback) position(paused bool) record.War {
	moves := p.moves
	moves.Hands, moves.Paused, moves.Pending = p.people, paused, 0
	if moves.Paused || p.byHand() {
		moves.Pending = p.pending()
	}
	switch over := p.game.Outcome().Over(); {
	case over && moves.Pending > 0:
		// With its last round, the record would be listed as finished and give the
		// result away. That round is decided the same way again.
		moves.Pickups, moves.Pending = slices.Clip(moves.Pickups[:len(moves.Pickups)-1]), 0
	case over:
		moves.Paused = false
	}
	return moves
}
