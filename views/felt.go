package views

import (
	"math"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
)

// Motion is what is moving on the card table.
type Motion uint8

// The motions of a game of War.
const (
	Still     Motion = iota
	Shuffling        // the deck is riffled
	Dealing          // the deck goes into two piles
	Playing          // Mover's last card comes from the pile
	Returning        // Mover's last card is turned again where it lies
	Declaring        // the tied cards make way for the word
	Sweeping         // every card laid goes to Mover's pile
)

// Laid is a card on the table. One that is face down has no Card.
type Laid struct {
	Card   war.Card
	FaceUp bool
}

// Felt is the card table at one instant.
type Felt struct {
	Piles    [2]int
	Laid     [2][]Laid
	AtWar    bool
	Motion   Motion
	Mover    engine.Seat
	Progress float64 // of the motion, from 0 to 1
}

// feltPicture is a canvas with the card table on it.
type feltPicture struct {
	canvas
	card   point // the size of a card
	margin int
}

var cardBacks = [2]colour{cobalt, plum}

func (p Page) felt(f Felt) block {
	measures := [...]struct {
		height, margin int
		card           point
	}{compact: {11, 2, point{9, 7}}, roomy: {19, 3, point{15, 11}}, grand: {25, 5, point{19, 15}}}[p.scale()]
	paper, line := felt, feltLine
	if f.AtWar {
		paper, line = warFelt, flame
	}
	t := feltPicture{newCanvas(point{p.width(), measures.height}, paper), measures.card, measures.margin}
	t.outline(point{}, t.size, line, none)
	for _, seat := range engine.Seats() {
		t.outline(t.home(seat), t.card, line, none)
		t.pile(t.home(seat), f.Piles[seat], cardBacks[seat])
	}
	switch f.Motion {
	case Shuffling:
		t.shuffle(f.Progress)
	case Dealing:
		t.deal(f)
	default:
		var word sprite
		if f.AtWar {
			word = p.Theme.lettering("WAR", p.scale() > compact)
		}
		t.duel(f, word)
	}
	return p.Theme.paint(t.canvas)
}

// facing returns the place for seat's card that is x columns from its own edge.
func (t feltPicture) facing(seat engine.Seat, x int) point {
	if seat == engine.Two {
		x = t.size.x - x - t.card.x
	}
	return point{x, (t.size.y - t.card.y) / 2}
}

func (t feltPicture) home(seat engine.Seat) point { return t.facing(seat, t.margin) }

func (t feltPicture) centre() point { return t.facing(engine.One, (t.size.x-t.card.x)/2) }

// pile draws a stack of cards, which shows an edge below when it is thick.
func (t feltPicture) pile(at point, cards int, back colour) {
	if cards > war.DeckSize/4 {
		t.cardBack(at.plus(0, 1), t.card, back)
	}
	if cards > 0 {
		t.cardBack(at, t.card, back)
	}
}

// shuffle cuts the deck in two and riffles the halves together.
func (t feltPicture) shuffle(progress float64) {
	const cutting, riffles = 0.25, 10
	reach := int(float64(t.card.x+3) * ease(progress/cutting))
	riffled := max(progress-cutting, 0) / (1 - cutting) * riffles
	left := int(war.DeckSize * (1 - riffled/riffles))
	halves := [2]point{t.centre().plus(-reach, 0), t.centre().plus(reach, 0)}
	for seat, at := range halves {
		t.pile(at, left/2, cardBacks[seat])
	}
	side := int(riffled) % 2
	t.pile(t.centre(), war.DeckSize-left, cardBacks[1-side])
	if riffled > 0 && left > 0 {
		_, flown := math.Modf(riffled)
		t.cardBack(halves[side].towards(t.centre(), flown).plus(0, -1), t.card, cardBacks[side])
	}
}

// deal sends a stream of cards from the middle to each pile.
func (t feltPicture) deal(f Felt) {
	const trips = 4
	t.pile(t.centre(), war.DeckSize-f.Piles[0]-f.Piles[1], cardBacks[0])
	if f.Progress == 0 || f.Progress == 1 {
		return
	}
	for _, seat := range engine.Seats() {
		_, flown := math.Modf(f.Progress*trips + float64(seat)/2)
		t.cardBack(t.centre().towards(t.home(seat), flown), t.card, cardBacks[seat])
	}
}

// duel draws the cards laid, with the word between them in a war.
func (t feltPicture) duel(f Felt, word sprite) {
	gap, moved := t.card.x/2+2, ease(f.Progress)
	if f.AtWar {
		wide, ink := word.size().x+2, gold
		if f.Motion == Declaring && len(f.Laid[0])+len(f.Laid[1]) == 2 {
			wide = gap + int(float64(wide-gap)*moved)
		}
		if f.Motion == Declaring && f.Progress < 1 && int(f.Progress*4)%2 == 0 {
			ink = foam
		}
		gap = wide
		t.stampCentred(point{}, t.size, word, ink)
	}
	for _, seat := range engine.Seats() {
		laid := f.Laid[seat]
		places := t.fan(seat, laid, gap)
		arriving := f.Mover == seat && f.Progress < 1 && (f.Motion == Playing || f.Motion == Returning)
		if arriving && f.Motion == Playing {
			before := append(t.fan(seat, laid[:len(laid)-1], gap), t.home(seat))
			for i := range places {
				places[i] = before[i].towards(places[i], moved)
			}
		}
		for i, card := range laid {
			at := places[i]
			if f.Motion == Sweeping {
				at = at.towards(t.home(f.Mover), moved)
			}
			switch {
			case !card.FaceUp || f.Motion == Sweeping && moved > 0.85:
				t.cardBack(at, t.card, cardBacks[seat])
			case arriving && i == len(laid)-1:
				t.cardTurning(at, t.card, card.Card, cardBacks[seat], f.Progress)
			default:
				t.cardFace(at, t.card, card.Card)
			}
		}
	}
}

// fan returns the places of a seat's cards. The newest lies nearest the
// middle, and older ones peep out behind it for as long as there is room.
func (t feltPicture) fan(seat engine.Seat, laid []Laid, gap int) []point {
	places := make([]point, len(laid))
	x, nearest := (t.size.x-gap)/2-t.card.x, t.margin+t.card.x
	for i := len(laid) - 1; i >= 0; i-- {
		places[i] = t.facing(seat, max(x, nearest))
		if x -= 2; i > 0 && laid[i-1].FaceUp {
			x-- // room for the rank
		}
	}
	return places
}
