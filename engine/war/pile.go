package war

// ringSize is the first power of two that holds a whole deck.
const ringSize = 64

// Pile is a queue of face-down cards. The zero value is an empty pile.
type Pile struct {
	ring      [ringSize]Card
	top, size uint8
}

// NextCard takes the top card of a pile that is not empty.
func (p *Pile) NextCard() Card {
	card := p.ring[p.top%ringSize]
	p.top++
	p.size--
	return card
}

// PutCard puts a card at the bottom.
func (p *Pile) PutCard(card Card) {
	p.ring[(p.top+p.size)%ringSize] = card
	p.size++
}

// NoMoreCards reports whether the pile is empty.
func (p *Pile) NoMoreCards() bool { return p.size == 0 }

// Size returns the number of cards in the pile.
func (p *Pile) Size() int { return int(p.size) }

// sameRanks reports whether both piles hold the same ranks in the same order.
func (p *Pile) sameRanks(q *Pile) bool {
	if p.size != q.size {
		return false
	}
	for i := range p.size {
		if p.ring[(p.top+i)%ringSize].Rank() != q.ring[(q.top+i)%ringSize].Rank() {
			return false
		}
	}
	return true
}
