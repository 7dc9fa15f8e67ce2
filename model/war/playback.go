package war

import (
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/views/cards"
)

// turnUp is the showing of a face-down card, once its war is won. It is no event of the
// engine's: the playback puts one for each such card before the table is taken.
const turnUp = war.Concede + 1

// cardActions are the events in which a card is shown.
var cardActions = []war.Action{war.Turn, war.Lay, war.TurnAgain, turnUp}

// playback shows the rounds of a dealt game one event at a time. The engine has decided
// each round before it is shown, so no pace can change the result.
type playback struct {
	moves  record.War // the deal, and every round decided so far
	game   war.Game
	still  bool
	replay bool   // stop where the moves do
	people int    // how many seats, from the left, are turned by people
	early  [2]int // taps not yet spent on a card

	event   war.Event     // on show, once the playback has begun
	round   []war.Event   // in the engine's order
	queue   []war.Event   // the rest of the round
	elapsed time.Duration // since the event began, at the middle speed
	ended   bool          // there is no event left to show

	piles [2]int
	laid  [2][]cards.Laid
	wars  int           // declared so far in this round
	cards int           // how many have been shown
	lead  []int         // seat One's cards after each round
	aces  [2][]war.Card // that each held when the last round ended
	last  lastRound
}

// lastRound is how the round before this one was won. It is zero if there was none.
type lastRound struct {
	winner    engine.Seat
	high, low war.Card
	cards     int
}

// newPlayback returns a playback at the start of moves, which must be legal.
func newPlayback(moves record.War, still bool) playback {
	dealt := war.New(moves.Rules, moves.Deck.Deal())
	return playback{moves: moves, game: dealt, piles: dealt.Counts(), aces: dealt.Aces(), still: still}
}

// begun reports whether the playback has left the deal.
func (p *playback) begun() bool { return p.round != nil || p.ended }

// nextRound returns the events of the next round, deciding it if it is new.
func (p *playback) nextRound() []war.Event {
	number := p.game.Story().Rounds
	if number < len(p.moves.Pickups) {
		round, err := p.game.Replay(p.moves.Pickups[number])
		if err != nil {
			panic(err) // the record was checked when it was read
		}
		return round.Events
	}
	return match.PlayWarRound(&p.game, &p.moves)
}

// caughtUp reports whether every event of the moves so far has begun.
func (p *playback) caughtUp() bool {
	return len(p.queue) == 0 && p.game.Story().Rounds == len(p.moves.Pickups)
}

// pace returns how long the event on show moves and then rests, at the middle
// speed. A round without a war adds up to one second.
func (p *playback) pace() (motion, rest time.Duration) {
	const ms = time.Millisecond
	switch action := p.event.Action; {
	case !p.begun():
		return 0, 0
	case action == war.Take:
		motion, rest = 160*ms, 40*ms
	case action == turnUp:
		motion, rest = 250*ms, 200*ms
		if _, more := p.nextToTurnUp(); !more { // time to read them all
			rest += 1500 * ms
		}
	case action == war.Lay:
		motion, rest = 180*ms, 40*ms
	case action == war.Declare, action == war.Concede:
		motion, rest = 500*ms, 500*ms
	case p.wars > 0 && p.event.Seat == engine.One:
		motion, rest = 350*ms, 200*ms
	case p.wars > 0:
		motion, rest = 350*ms, 650*ms
	case p.event.Seat == engine.One:
		motion, rest = 160*ms, 0
	default:
		motion, rest = 160*ms, 480*ms
	}
	if p.byHand() && isCard(p.event) && p.event.Action != turnUp {
		rest = p.restByHand()
	}
	return p.motion(motion), motion + rest - p.motion(motion)
}

// motion returns how long a movement is shown for: not at all, if animation is off.
func (p *playback) motion(usual time.Duration) time.Duration {
	if p.still {
		return 0
	}
	return usual
}

func (p *playback) moving() bool {
	motion, _ := p.pace()
	return !p.ended && p.elapsed < motion
}

// remaining returns the time until the next event.
func (p *playback) remaining() time.Duration {
	motion, rest := p.pace()
	return max(motion+rest-p.elapsed, 0)
}

// advance lets time pass. When paused, it only lets the event on show land.
func (p *playback) advance(passed time.Duration, paused bool) {
	for !paused && !p.ended && !p.waitsForPerson() && passed >= p.remaining() {
		passed -= p.remaining()
		p.step()
	}
	p.elapsed += min(passed, p.remaining())
	if !p.moving() {
		p.land()
	}
}

// land finishes the motion of the event on show.
func (p *playback) land() {
	motion, _ := p.pace()
	p.elapsed = max(p.elapsed, motion)
	if onTable := len(p.laid[0]) + len(p.laid[1]); p.event.Action == war.Take && onTable > 0 {
		winner := p.event.Seat
		p.last = lastRound{winner: winner, high: p.top(winner), low: p.top(winner.Other()), cards: onTable}
		p.piles[winner] += onTable
		p.laid, p.wars, p.aces = [2][]cards.Laid{}, 0, p.game.Aces()
		p.lead = append(p.lead, p.piles[engine.One])
	}
}

// next lands the event on show and begins the one after it.
func (p *playback) next() {
	p.land()
	p.elapsed = 0
	if p.caughtUp() && (p.replay || p.game.Outcome().Over()) {
		p.ended = true
		return
	}
	p.fillQueue()
	if card, due := p.nextToTurnUp(); due {
		p.event = card
	} else {
		p.event, p.queue = p.queue[0], p.queue[1:]
	}
	p.turnCard()
}

// nextToTurnUp returns a card that still lies face down in a war that is won. The
// winner's come first, and the loser's best last.
func (p *playback) nextToTurnUp() (next war.Event, due bool) {
	if len(p.queue) == 0 || p.queue[0].Action != war.Take {
		return next, false
	}
	for _, seat := range []engine.Seat{p.queue[0].Seat, p.queue[0].Seat.Other()} {
		for _, laid := range p.laid[seat] {
			if laid.Hidden() && (!due || laid.Card < next.Card && seat == next.Seat) {
				next, due = war.Event{Action: turnUp, Seat: seat, Card: laid.Card}, true
			}
		}
	}
	return next, due
}

// fillQueue starts the next round if this one has been shown.
func (p *playback) fillQueue() {
	if len(p.queue) == 0 {
		p.round = p.nextRound()
		p.queue = p.round
	}
}

// turnCard puts the event's card on the table, or turns it up there. It also counts a declared war.
func (p *playback) turnCard() {
	if isCard(p.event) {
		p.cards++
	}
	switch seat := p.event.Seat; p.event.Action {
	case war.Turn, war.Lay:
		p.piles[seat]--
		p.laid[seat] = append(slices.Clip(p.laid[seat]), cards.Laid{Card: p.event.Card, FaceDown: p.event.Action == war.Lay})
	case turnUp:
		p.laid[seat][slices.Index(p.laid[seat], cards.Laid{Card: p.event.Card, FaceDown: true})].TurnedUp = true
	case war.Declare:
		p.wars++
	}
}

// skipTo begins the next event that is one of the actions, or else the end.
func (p *playback) skipTo(actions ...war.Action) {
	p.early = [2]int{}
	for !p.ended {
		p.next()
		if !p.ended && slices.Contains(actions, p.event.Action) {
			return
		}
	}
}

// rewind goes back to where the given number of cards had been shown.
func (p *playback) rewind(cards int) {
	start := newPlayback(p.moves, p.still)
	start.replay = p.replay
	*p = start
	for p.cards < cards && !p.ended {
		p.next()
	}
	p.land()
}
