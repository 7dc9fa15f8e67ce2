package views

import (
	"math"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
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

// LastRound is how the round before this one was won. It is zero if there was none.
type LastRound struct {
	Winner    engine.Seat
	High, Low war.Card // the winning card, and the one that it beat
	Cards     int      // how many were taken
}

// Felt is the card table at one instant.
type Felt struct {
	Piles    [2]int
	Laid     [2][]Laid
	AtWar    bool
	Motion   Motion
	Mover    engine.Seat
	Progress float64 // of the motion, from 0 to 1
	Hands    [2]Hand // zero in a game that is watched
	Last     LastRound
}

// tablePicture is a canvas with the card table on it.
type tablePicture struct {
	draw.Canvas
	card   draw.Point // the size of a card
	margin int
	ascii  bool
}

var cardBacks = [2]draw.Colour{cobalt, plum}

// tableMeasures is the size of the card table and of what lies on it.
type tableMeasures struct {
	width, height, margin int
	card                  draw.Point
}

// tableMeasures chooses the largest cards that leave textRows for words.
func (p Page) tableMeasures(textRows int) tableMeasures {
	width := p.width()
	m := [...]tableMeasures{
		normal: {width, 13, 2, boldCardSize}, large: {width, 19, 3, draw.Pt(15, 11)}, huge: {width, 25, 5, draw.Pt(19, 15)},
	}[p.scale()]
	if !p.small() {
		return m
	}
	room := p.bodyHeight() - textRows
	switch {
	case width < 48:
		m.card = draw.Pt(5, 5)
	case width < 66, room < boldCardSize.Y+2:
		m.card = draw.Pt(7, 5)
	}
	m.height = min(m.card.Y+4, max(room, m.card.Y+2))
	m.height -= (m.height - m.card.Y) % 2 // the cards lie in the middle
	return m
}

func (p Page) warTable(f Felt, measures tableMeasures) draw.Block {
	const letteringWidth = 54 // of a table with room for large letters between the cards
	f.Progress = clamp(f.Progress, 0, 1)
	bg, line := felt, feltLine
	if f.AtWar {
		bg, line = warFelt, flame
	}
	t := tablePicture{draw.NewCanvas(draw.Pt(measures.width, measures.height), bg), measures.card, measures.margin, p.theme().ascii}
	t.Outline(draw.Point{}, t.Size, line, none)
	for _, seat := range engine.Seats() {
		t.Outline(t.pilePlace(seat), t.card, line, none)
		t.pile(t.pilePlace(seat), f.Piles[seat], cardBacks[seat])
	}
	t.markHands(f)
	if dealt := f.Motion != Shuffling && (f.Motion != Dealing || f.Progress == 1); dealt && !f.AtWar {
		t.markPlaces()
		t.lastRound(f.Last)
	}
	switch f.Motion {
	case Shuffling:
		t.shuffle(f.Progress)
	case Dealing:
		t.deal(f)
	default:
		var word draw.Sprite
		if f.AtWar && measures.width < letteringWidth {
			word = draw.Sprite{"WAR"}
		} else if f.AtWar {
			word = p.theme().lettering("WAR", p.scale() > normal)
		}
		t.laidCards(f, word)
	}
	return t.withHandZones(p.theme().paint(t.Canvas), f.Hands)
}

// fromEdge returns the place for seat's card that is x columns from its own edge.
func (t tablePicture) fromEdge(seat engine.Seat, x int) draw.Point {
	if seat == engine.Two {
		x = t.Size.X - x - t.card.X
	}
	return draw.Pt(x, (t.Size.Y-t.card.Y)/2)
}

func (t tablePicture) pilePlace(seat engine.Seat) draw.Point { return t.fromEdge(seat, t.margin) }

// offPile returns where a card starts from seat's pile and ends on it. It is a
// little to one side, so that a card counted as on the table can be seen there.
func (t tablePicture) offPile(seat engine.Seat) draw.Point { return t.fromEdge(seat, t.margin+2) }

// gap returns the columns between the two cards of a round without a war.
func (t tablePicture) gap() int { return (t.card.X/2 + 2) &^ 1 }

// playPlace returns where seat's card lies in a round without a war.
func (t tablePicture) playPlace(seat engine.Seat) draw.Point {
	return t.fromEdge(seat, (t.Size.X-t.gap())/2-t.card.X)
}

func (t tablePicture) centre() draw.Point { return t.fromEdge(engine.One, (t.Size.X-t.card.X)/2) }

// pile draws a stack of cards, which shows an edge below when it is thick.
func (t tablePicture) pile(at draw.Point, cards int, back draw.Colour) {
	if cards > war.DeckSize/4 && t.Size.Y > t.card.Y+2 {
		cardBack(t.Canvas, at.Plus(0, 1), t.card, back)
	}
	if cards > 0 {
		cardBack(t.Canvas, at, t.card, back)
	}
}

// markPlaces shows where the two cards of a round go.
func (t tablePicture) markPlaces() {
	for _, seat := range engine.Seats() {
		t.Outline(t.playPlace(seat), t.card, feltLine, none)
	}
	t.StampCentred(draw.Point{}, t.Size, draw.Sprite{"vs"}, feltLine)
}

// lastRound leaves the two cards that decided a round, small and dim, beside its winner's pile.
func (t tablePicture) lastRound(last LastRound) {
	if last.Cards == 0 {
		return
	}
	room := t.playPlace(engine.One).X - t.margin - t.card.X
	size, word := draw.Pt(3, 1), draw.Sprite{">"}
	if room >= 8 && t.card.Y >= boldCardSize.Y {
		size, word = draw.Pt(6, 3), draw.Sprite{"beat"}
	}
	at := draw.Pt(t.margin+t.card.X+min((room-size.X)/2, t.margin), t.Size.Y/2)
	if last.Winner == engine.Two {
		at.X = t.Size.X - at.X - size.X
	}
	t.StampCentred(at, draw.Pt(size.X, 1), word, feltLine)
	small := func(at draw.Point, card war.Card) {
		if size.Y > 1 {
			t.Outline(at, size, feltLine, none)
		}
		fg := silver
		if suitColour(card) == crimson {
			fg = coral
		}
		t.StampCentred(at, size, cardLabel(card), fg)
	}
	small(at.Plus(0, -size.Y), last.High)
	small(at.Plus(0, 1), last.Low)
}

// face draws a card in the style of this table. A turning card is narrower than the rest.
func (t tablePicture) face(at, size draw.Point, card war.Card) {
	if t.card == boldCardSize {
		boldCardFace(t.Canvas, at, size, card, t.ascii)
	} else {
		cardFace(t.Canvas, at, size, card)
	}
}

// turningCard draws a card part of the way from face down to face up: it
// narrows to its edge and widens again.
func (t tablePicture) turningCard(at draw.Point, card war.Card, back draw.Colour, progress float64) {
	narrow := draw.Pt(max(int(math.Abs(math.Cos(progress*math.Pi))*float64(t.card.X))|1, 3), t.card.Y)
	at = at.Plus((t.card.X-narrow.X)/2, 0)
	if progress < 0.5 {
		cardBack(t.Canvas, at, narrow, back)
	} else {
		t.face(at, narrow, card)
	}
}

// shuffle cuts the deck in two and riffles the halves together.
func (t tablePicture) shuffle(progress float64) {
	const cutting, riffles = 0.25, 10
	reach := int(float64(t.card.X+3) * draw.Ease(progress/cutting))
	riffled := max(progress-cutting, 0) / (1 - cutting) * riffles
	left := int(war.DeckSize * (1 - riffled/riffles))
	halves := [2]draw.Point{t.centre().Plus(-reach, 0), t.centre().Plus(reach, 0)}
	for seat, at := range halves {
		t.pile(at, left/2, cardBacks[seat])
	}
	side := int(riffled) % 2
	t.pile(t.centre(), war.DeckSize-left, cardBacks[1-side])
	if riffled > 0 && left > 0 {
		_, flown := math.Modf(riffled)
		cardBack(t.Canvas, halves[side].Towards(t.centre(), flown).Plus(0, -1), t.card, cardBacks[side])
	}
}

// deal sends a stream of cards from the middle to each pile.
func (t tablePicture) deal(f Felt) {
	const trips = 4
	t.pile(t.centre(), war.DeckSize-f.Piles[0]-f.Piles[1], cardBacks[0])
	if f.Progress == 0 || f.Progress == 1 {
		return
	}
	for _, seat := range engine.Seats() {
		_, flown := math.Modf(f.Progress*trips + float64(seat)/2)
		cardBack(t.Canvas, t.centre().Towards(t.pilePlace(seat), flown), t.card, cardBacks[seat])
	}
}

// laidCards draws the cards laid, with the word between them in a war.
func (t tablePicture) laidCards(f Felt, word draw.Sprite) {
	gap, moved := t.gap(), draw.Ease(f.Progress)
	if f.AtWar {
		wide, fg := word.Size().X+2, gold
		if f.Motion == Declaring && len(f.Laid[0])+len(f.Laid[1]) == 2 {
			wide = gap + int(float64(wide-gap)*moved)
		}
		if f.Motion == Declaring && f.Progress < 1 && int(f.Progress*4)%2 == 0 {
			fg = foam
		}
		gap = wide
		t.StampCentred(draw.Point{}, t.Size, word, fg)
	}
	for _, seat := range engine.Seats() {
		laid := f.Laid[seat]
		places := t.laidPlaces(seat, laid, gap)
		arriving := len(laid) > 0 && f.Mover == seat && f.Progress < 1 && (f.Motion == Playing || f.Motion == Returning)
		if arriving && f.Motion == Playing {
			before := append(t.laidPlaces(seat, laid[:len(laid)-1], gap), t.offPile(seat))
			for i := range places {
				places[i] = before[i].Towards(places[i], moved)
			}
		}
		for i, card := range laid {
			at := places[i]
			if f.Motion == Sweeping {
				at = at.Towards(t.offPile(f.Mover), moved)
			}
			switch {
			case !card.FaceUp || f.Motion == Sweeping && moved > 0.5:
				cardBack(t.Canvas, at, t.card, cardBacks[seat])
			case arriving && i == len(laid)-1:
				t.turningCard(at, card.Card, cardBacks[seat], f.Progress)
			default:
				t.face(at, t.card, card.Card)
			}
		}
	}
}

// laidPlaces returns the places of a seat's cards. The newest lies nearest the
// middle, and older ones show behind it while there is room.
func (t tablePicture) laidPlaces(seat engine.Seat, laid []Laid, gap int) []draw.Point {
	places := make([]draw.Point, len(laid))
	x, nearest := (t.Size.X-gap)/2-t.card.X, t.margin+t.card.X
	for i := len(laid) - 1; i >= 0; i-- {
		places[i] = t.fromEdge(seat, max(x, nearest))
		step := 2
		if i > 0 && laid[i-1].FaceUp {
			step++ // room for the rank
		}
		if room := x - nearest; room < step || i > 1 && room <= 2*i {
			step = 1 // so that every card shows an edge, and none shows half of a rank
		}
		x -= step
	}
	return places
}
