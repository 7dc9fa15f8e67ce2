package cards

import (
	"fmt"
	"math"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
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
	TurningUp        // Shown, a card that lay face down, turns up in the middle
	Sweeping         // every card laid goes to Mover's pile
)

// Laid is a card on the table.
type Laid struct {
	Card     war.Card
	FaceDown bool // it was laid so
	TurnedUp bool // since then
}

// Hidden reports whether the card shows its back.
func (l Laid) Hidden() bool { return l.FaceDown && !l.TurnedUp }

// Table is the card table at one instant.
type Table struct {
	Piles    [2]int
	Laid     [2][]Laid
	AtWar    bool
	Motion   Motion
	Mover    engine.Seat
	Progress float64 // of the motion, from 0 to 1
	Hands    [2]Hand // zero in a game that is watched
	Aces     [2][]war.Card

	Decided bool // the last cards are turned, and Winner's is the higher
	Winner  engine.Seat
	Shown   war.Card
}

// table is a canvas with the card table on it.
type table struct {
	draw.Canvas
	card   draw.Point // the size of a card
	margin int
	ascii  bool
}

var backColours = [2]draw.Colour{draw.Cobalt, draw.Plum}

// newTable returns an empty table with the largest cards that leave textRows for words.
func newTable(p *layout.Page, textRows int, bg draw.Colour) table {
	card, height := [...]draw.Point{boldSize, draw.Pt(15, 11), draw.Pt(21, 15)}[p.Scale], p.ByScale(13, 19, 25)
	if room := p.BodyHeight - textRows; p.Small {
		switch {
		case p.Width < 48:
			card = draw.Pt(5, 5)
		case p.Width < 66, room < boldSize.Y+2:
			card = draw.Pt(7, 5)
		}
		height = min(card.Y+4, max(room, card.Y+2))
		height -= (height - card.Y) % 2 // the cards lie in the middle
	}
	return table{draw.NewCanvas(draw.Pt(p.Width, height), bg), card, p.ByScale(2, 3, 5), p.ASCII}
}

// DrawTable draws the card table, as large as leaves textRows for words.
func DrawTable(p *layout.Page, f Table, textRows int) draw.Block {
	const letteringWidth = 54 // of a table with room for large letters between the cards
	f.Progress = draw.Clamp(f.Progress, 0, 1)
	bg, line := draw.Felt, draw.FeltLine
	if f.AtWar {
		bg, line = draw.WarFelt, draw.Flame
	}
	t := newTable(p, textRows, bg)
	t.Outline(draw.Point{}, t.Size, line, draw.None)
	for _, seat := range engine.Seats() {
		t.Outline(t.pilePlace(seat), t.card, line, draw.None)
		t.pile(t.pilePlace(seat), f.Piles[seat], backColours[seat])
	}
	t.markHands(f)
	dealt := f.Motion != Shuffling && (f.Motion != Dealing || f.Progress == 1)
	if dealt && !f.AtWar {
		t.markPlaces()
	}
	if dealt {
		t.aces(f)
	}
	switch f.Motion {
	case Shuffling:
		t.shuffle(f.Progress)
	case Dealing:
		t.deal(f)
	default:
		var word draw.Sprite
		if f.AtWar && p.Width < letteringWidth {
			word = draw.Sprite{"WAR"}
		} else if f.AtWar {
			word = p.Lettering("WAR", p.Scale > layout.Normal)
		}
		t.laidCards(f, word)
	}
	return t.withHandZones(p.Paint(t.Canvas), f.Hands)
}

// fromEdge returns the place for seat's card that is x columns from its own edge.
func (t table) fromEdge(seat engine.Seat, x int) draw.Point {
	if seat == engine.Two {
		x = t.Size.X - x - t.card.X
	}
	return draw.Pt(x, (t.Size.Y-t.card.Y)/2)
}

func (t table) pilePlace(seat engine.Seat) draw.Point { return t.fromEdge(seat, t.margin) }

// offPile returns where a card starts from seat's pile and ends on it. It is a
// little to one side, so that a card counted as on the table can be seen there.
func (t table) offPile(seat engine.Seat) draw.Point { return t.fromEdge(seat, t.margin+2) }

// gap returns the columns between the two cards of a round without a war.
func (t table) gap() int { return (t.card.X/2 + 2) &^ 1 }

// playPlace returns where seat's card lies in a round without a war.
func (t table) playPlace(seat engine.Seat) draw.Point {
	return t.fromEdge(seat, (t.Size.X-t.gap())/2-t.card.X)
}

func (t table) centre() draw.Point { return t.fromEdge(engine.One, (t.Size.X-t.card.X)/2) }

// pile draws a stack of cards, which shows an edge below when it is thick.
func (t table) pile(at draw.Point, cards int, back draw.Colour) {
	if cards > war.DeckSize/4 && t.Size.Y > t.card.Y+2 {
		Back(t.Canvas, at.Plus(0, 1), t.card, back)
	}
	if cards > 0 {
		Back(t.Canvas, at, t.card, back)
	}
}

// markPlaces shows where the two cards of a round go.
func (t table) markPlaces() {
	for _, seat := range engine.Seats() {
		t.Outline(t.playPlace(seat), t.card, draw.FeltLine, draw.None)
	}
	t.StampCentred(draw.Point{}, t.Size, draw.Sprite{"vs"}, draw.FeltLine)
}

// aces writes how many Aces each seat holds on the table's edge. Where there is room, they lie beside its pile too.
func (t table) aces(f Table) {
	const keyLabelEnd = 11
	beside, room := t.margin+t.card.X+2, t.playPlace(engine.One).X-t.margin-t.card.X
	for seat, aces := range f.Aces {
		place := func(x, y, width int) draw.Point { return draw.Pt([2]int{x, t.Size.X - x - width}[seat], y) }
		count := " " + words.Count(len(aces), "Ace") + " "
		at := place(max(beside, keyLabelEnd), t.Size.Y-1, len(count))
		t.Fill(at, draw.Pt(len(count), 1), ' ', draw.None, draw.None)
		t.Stamp(at, draw.Sprite{count}, draw.Ivory)
		for i, ace := range aces {
			if !f.AtWar && room >= smallSize.X+3 && t.card.Y >= boldSize.Y {
				smallFace(t.Canvas, place(beside+1, (t.Size.Y-t.card.Y)/2+2*i, smallSize.X), smallSize, ace)
			}
		}
	}
}

// FaceDownCards draws the cards that were laid face down in a war, on each seat's side. Many are drawn one row high.
func FaceDownCards(p *layout.Page, laid [2][]Laid, area draw.Point) draw.Block {
	c, half := draw.NewCanvas(area, draw.None), area.X/2-2
	for seat := range laid {
		cards := slices.DeleteFunc(slices.Clone(laid[seat]), func(card Laid) bool { return !card.FaceDown })
		size := smallSize
		if len(cards)*(size.X+1) > half {
			size = draw.Pt(3, 1)
		}
		perRow := (half + 1) / (size.X + 1)
		left := seat*(half+4) + (half+1-min(len(cards), perRow)*(size.X+1))/2
		for i, card := range cards {
			if at := draw.Pt(left+i%perRow*(size.X+1), i/perRow); card.TurnedUp {
				smallFace(c, at, size, card.Card)
			} else {
				c.Fill(at, size, '░', draw.Mist, backColours[seat])
			}
		}
	}
	return p.Paint(c)
}

// face draws a card in the style of this table. A turning card is narrower than the rest.
func (t table) face(at, size draw.Point, card war.Card) {
	if t.card.Y >= boldSize.Y {
		boldFace(t.Canvas, at, size, card, t.ascii)
	} else {
		Face(t.Canvas, at, size, card)
	}
}

// turningCard draws a card part of the way from face down to face up: it
// narrows to its edge and widens again.
func (t table) turningCard(at draw.Point, card war.Card, back draw.Colour, progress float64) {
	narrow := draw.Pt(max(int(math.Abs(math.Cos(progress*math.Pi))*float64(t.card.X))|1, 3), t.card.Y)
	at = at.Plus((t.card.X-narrow.X)/2, 0)
	if progress < 0.5 {
		Back(t.Canvas, at, narrow, back)
	} else {
		t.face(at, narrow, card)
	}
}

// shuffle cuts the deck in two and riffles the halves together.
func (t table) shuffle(progress float64) {
	const cutting, riffles = 0.25, 10
	reach := int(float64(t.card.X+3) * draw.Ease(progress/cutting))
	riffled := max(progress-cutting, 0) / (1 - cutting) * riffles
	left := int(war.DeckSize * (1 - riffled/riffles))
	halves := [2]draw.Point{t.centre().Plus(-reach, 0), t.centre().Plus(reach, 0)}
	for seat, at := range halves {
		t.pile(at, left/2, backColours[seat])
	}
	side := int(riffled) % 2
	t.pile(t.centre(), war.DeckSize-left, backColours[1-side])
	if riffled > 0 && left > 0 {
		_, flown := math.Modf(riffled)
		Back(t.Canvas, halves[side].Towards(t.centre(), flown).Plus(0, -1), t.card, backColours[side])
	}
}

// deal sends a stream of cards from the middle to each pile.
func (t table) deal(f Table) {
	const trips = 4
	t.pile(t.centre(), war.DeckSize-f.Piles[0]-f.Piles[1], backColours[0])
	if f.Progress == 0 || f.Progress == 1 {
		return
	}
	for _, seat := range engine.Seats() {
		_, flown := math.Modf(f.Progress*trips + float64(seat)/2)
		Back(t.Canvas, t.centre().Towards(t.pilePlace(seat), flown), t.card, backColours[seat])
	}
}

// warWord draws the word between the cards of a war, and returns the columns that they leave for it.
func (t table) warWord(f Table, word draw.Sprite) (gap int) {
	gap, fg := word.Size().X+2, draw.Gold
	if f.Motion == TurningUp { // the card takes its place
		return max(gap, t.card.X+2)
	}
	if f.Motion == Declaring && len(f.Laid[0])+len(f.Laid[1]) == 2 {
		gap = t.gap() + int(float64(gap-t.gap())*draw.Ease(f.Progress))
	}
	if f.Motion == Declaring && f.Progress < 1 && int(f.Progress*4)%2 == 0 {
		fg = draw.Foam
	}
	t.StampCentred(draw.Point{}, t.Size, word, fg)
	return gap
}

// laidCards draws the cards laid, with the word between them in a war.
func (t table) laidCards(f Table, word draw.Sprite) {
	gap, moved := t.gap(), draw.Ease(f.Progress)
	if f.AtWar {
		gap = t.warWord(f, word)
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
			case card.Hidden() || f.Motion == Sweeping && moved > 0.5:
				Back(t.Canvas, at, t.card, backColours[seat])
			case arriving && i == len(laid)-1:
				t.turningCard(at, card.Card, backColours[seat], f.Progress)
			default:
				t.face(at, t.card, card.Card)
			}
		}
		if f.Decided && seat == f.Winner {
			at := places[len(places)-1]
			t.label(at.Plus((t.card.X-4)/2, -1), "WINS")
		}
	}
	if f.Motion == TurningUp {
		t.turningCard(t.centre(), f.Shown, backColours[f.Mover], f.Progress)
	}
}

// laidPlaces returns the places of a seat's cards. The newest lies nearest the
// middle, and older ones show behind it while there is room.
func (t table) laidPlaces(seat engine.Seat, laid []Laid, gap int) []draw.Point {
	places := make([]draw.Point, len(laid))
	x, nearest := (t.Size.X-gap)/2-t.card.X, t.margin+t.card.X
	for i := len(laid) - 1; i >= 0; i-- {
		places[i] = t.fromEdge(seat, max(x, nearest))
		step := 2
		if i > 0 && !laid[i-1].Hidden() {
			step++ // room for the rank
		}
		if room := x - nearest; room < step || i > 1 && room <= 2*i {
			step = 1 // so that every card shows an edge, and none shows half of a rank
		}
		x -= step
	}
	return places
}

// Hand is one seat of a game of War that is played by hand.
type Hand struct {
	Key      string // that turns its card; none for the computer
	Awaited  bool
	FaceDown int // cards still to lay in this war
	Takes    int // cards that it has just won
}

// label writes a word on gold.
func (t table) label(at draw.Point, text string) {
	t.Fill(at, draw.Pt(len(text), 1), ' ', draw.None, draw.Gold)
	t.Stamp(at, draw.Sprite{text}, draw.Coal)
}

// markHands lights each awaited pile, and writes on the table's edge its key
// below it and its news above it.
func (t table) markHands(f Table) {
	for _, seat := range engine.Seats() {
		hand := f.Hands[seat]
		label := func(y int, text string) {
			x := max(t.margin+(t.card.X-len(text))/2, 1)
			if seat == engine.Two {
				x = t.Size.X - x - len(text)
			}
			t.label(draw.Pt(x, y), text)
		}
		if hand.Awaited {
			t.Outline(t.pilePlace(seat), t.card, draw.Gold, draw.None)
			label(t.Size.Y-1, " press "+hand.Key+" ")
		}
		switch {
		case hand.Takes > 0:
			label(0, fmt.Sprintf(" +%d cards ", hand.Takes))
		case hand.FaceDown > 0:
			label(0, fmt.Sprintf(" %d face down ", hand.FaceDown))
		}
	}
}

// withHandZones makes each person's half of the table their pile to click, and
// puts the focus on an awaited pile.
func (t table) withHandZones(table draw.Block, hands [2]Hand) draw.Block {
	half, focused := draw.Pt(t.Size.X/2, t.Size.Y), false
	for i, hand := range hands {
		if hand.Key != "" {
			table = table.WithZone(draw.Zone{At: draw.Pt(i*(t.Size.X-half.X), 0), Size: half, Target: draw.Item(i)})
		}
		if hand.Awaited && !focused {
			table, focused = draw.FocusAt(table, t.pilePlace(engine.Seat(i)).Plus(t.card.X/2, t.card.Y/2)), true
		}
	}
	return table
}
