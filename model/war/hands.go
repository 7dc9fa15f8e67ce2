package war

import (
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
)

// mostEarly is how many taps are kept for a player who is ahead of the other.
// It is enough for one war: more would play on long after the tapping stopped.
const mostEarly = 4

// byHand reports whether anybody turns their own cards.
func (p *playback) byHand() bool { return p.people > 0 }

// isPerson reports whether seat's cards wait for a tap.
func (p *playback) isPerson(seat engine.Seat) bool { return int(seat) < p.people }

func isCard(event war.Event) bool { return slices.Contains(cardActions, event.Action) }

// playableCards returns the cards that may be played now, in any order of the seats:
// those that come before the next war or the taking of the table.
func (p *playback) playableCards() []war.Event {
	switch {
	case len(p.queue) == 0 && p.game.Outcome().Over():
		return nil
	case len(p.queue) == 0:
		return []war.Event{{Action: war.Turn, Seat: engine.One}, {Action: war.Turn, Seat: engine.Two}}
	}
	end := slices.IndexFunc(p.queue, func(event war.Event) bool { return !isCard(event) })
	if end < 0 {
		return p.queue
	}
	return p.queue[:end]
}

// cardOf returns the index of seat's first card in events, or -1.
func cardOf(seat engine.Seat, events []war.Event) int {
	return slices.IndexFunc(events, func(event war.Event) bool { return isCard(event) && event.Seat == seat })
}

// needsTap reports whether the next event is a person's card.
func (p *playback) needsTap() bool {
	if !p.byHand() {
		return false
	}
	playable := p.playableCards()
	return len(playable) > 0 && p.isPerson(playable[0].Seat)
}

// tapped returns a seat that has a card to play and has already tapped for it.
func (p *playback) tapped() (engine.Seat, bool) {
	for _, seat := range engine.Seats() {
		if p.early[seat] > 0 && cardOf(seat, p.playableCards()) >= 0 {
			return seat, true
		}
	}
	return engine.One, false
}

// waitsForPerson reports whether nothing more can happen until somebody taps.
func (p *playback) waitsForPerson() bool {
	_, tapped := p.tapped()
	return p.needsTap() && !tapped
}

// step begins the next event, and spends a tap if that is a person's card. The
// playback must not be waiting for a person.
func (p *playback) step() {
	if p.needsTap() {
		seat, _ := p.tapped()
		p.early[seat]--
		p.land()
		p.fillQueue()
		i := cardOf(seat, p.queue)
		p.queue = slices.Concat(p.queue[i:i+1], p.queue[:i], p.queue[i+1:])
	}
	p.next()
}

// tap plays seat's next card at once, cutting short whatever comes before it.
// If that is the other person's card, the tap is kept. The end is never hurried.
func (p *playback) tap(seat engine.Seat) {
	if _, due := p.nextToTurnUp(); due || p.event.Action == turnUp { // a tap too many must not sweep them away unseen
		p.next()
		return
	}
	p.early[seat] = min(p.early[seat]+1, mostEarly)
	for p.early[seat] > 0 && !p.waitsForPerson() && (!p.game.Outcome().Over() || cardOf(seat, p.queue) >= 0) {
		if p.step(); p.event.Action == turnUp {
			return
		}
	}
}

// restByHand returns how long a card rests once it has landed.
func (p *playback) restByHand() time.Duration {
	const beat, reading = 300 * time.Millisecond, 900 * time.Millisecond
	switch {
	case p.needsTap():
		return 0
	case len(p.queue) == 0 || p.queue[0].Action != war.Take:
		return beat
	default:
		return reading
	}
}
