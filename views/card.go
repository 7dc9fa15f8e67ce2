package views

import (
	"math"

	"example.com/warroom/engine/war"
)

// pipPlaces lays out the pips of 2 to 10 on a grid three wide and seven high.
var pipPlaces = map[war.Rank][]point{
	2:  {{1, 0}, {1, 6}},
	3:  {{1, 0}, {1, 3}, {1, 6}},
	4:  {{0, 0}, {2, 0}, {0, 6}, {2, 6}},
	5:  {{0, 0}, {2, 0}, {1, 3}, {0, 6}, {2, 6}},
	6:  {{0, 0}, {2, 0}, {0, 3}, {2, 3}, {0, 6}, {2, 6}},
	7:  {{0, 0}, {2, 0}, {1, 1}, {0, 3}, {2, 3}, {0, 6}, {2, 6}},
	8:  {{0, 0}, {2, 0}, {1, 1}, {0, 3}, {2, 3}, {1, 5}, {0, 6}, {2, 6}},
	9:  {{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 3}, {0, 4}, {2, 4}, {0, 6}, {2, 6}},
	10: {{0, 0}, {2, 0}, {1, 1}, {0, 2}, {2, 2}, {0, 4}, {2, 4}, {1, 5}, {0, 6}, {2, 6}},
}

// courtArt is the picture on a large court card, and aceArt on a large ace.
var (
	courtArt = map[war.Rank]sprite{
		war.Jack:  {" ▄▄▄▄▞ ", "▐█████▌", " │· ·│ ", " ╰───╯ ", "▟█▙ ▟█▙"},
		war.Queen: {"● ● ● ●", "▐█████▌", "(│· ·│)", "(╰─○─╯)", " ▟█ █▙ "},
		war.King:  {"▙ ▟█▙ ▟", "███████", " │· ·│ ", " ╰▓▓▓╯ ", "▟██ ██▙"},
	}
	aceArt = [...]sprite{
		war.Spades:   {"  ▄█▄  ", "▄█████▄", "███████", " ▀ █ ▀ ", "  ▀▀▀  "},
		war.Hearts:   {" ▄▄ ▄▄ ", "███████", "▀█████▀", "  ▀█▀  ", "       "},
		war.Diamonds: {"   ▄   ", " ▄███▄ ", "▀█████▀", "  ▀█▀  ", "       "},
		war.Clubs:    {"  ▄█▄  ", " ▄▀█▀▄ ", "███████", " ▀ █ ▀ ", "  ▀▀▀  "},
	}
)

func (c canvas) cardBack(at, size point, paper colour) {
	c.fill(at, size, '░', mist, paper)
	c.outline(at, size, foam, paper)
}

// cardFace draws as much of a card as its size has room for.
func (c canvas) cardFace(at, size point, card war.Card) {
	const pipsHeight, pipsWidth = 11, 13
	c.fill(at, size, ' ', none, ivory)
	c.outline(at, size, steel, ivory)
	if size.x < 5 {
		return
	}
	ink := coal
	if card.Suit() == war.Hearts || card.Suit() == war.Diamonds {
		ink = crimson
	}
	rank, suit := card.Rank().Symbol(), []rune("♠♥♦♣")[card.Suit()]
	c.stamp(at.plus(1, 1), sprite{rank}, ink)
	c.stamp(at.plus(size.x-1-len(rank), size.y-2), sprite{rank}, ink)
	centre := at.plus(size.x/2, size.y/2)
	large := size.y >= pipsHeight && size.x >= pipsWidth
	if large { // beside the rank, where it is not counted as a pip
		c.set(at.plus(1+len(rank), 1), suit, ink, none)
		c.set(at.plus(size.x-2-len(rank), size.y-2), suit, ink, none)
	}
	switch {
	case !large:
		c.set(centre, suit, ink, none)
	case card.Rank() == war.Ace:
		c.stampCentred(at, size, aceArt[card.Suit()], ink)
	case card.Rank() >= war.Jack:
		c.stampCentred(at, size, courtArt[card.Rank()], ink)
		c.set(centre.plus(0, 2), suit, ink, none)
	default:
		across, down := size.x/5, float64(size.y-5)/6
		for _, pip := range pipPlaces[card.Rank()] {
			c.set(centre.plus((pip.x-1)*across, int(math.Round(float64(pip.y-3)*down))), suit, ink, none)
		}
	}
}

// cardTurning draws a card a share t of the way from face down to face up: it
// narrows to its edge and widens again.
func (c canvas) cardTurning(at, size point, card war.Card, back colour, t float64) {
	narrow := point{max(int(math.Abs(math.Cos(t*math.Pi))*float64(size.x))|1, 3), size.y}
	at = at.plus((size.x-narrow.x)/2, 0)
	if t < 0.5 {
		c.cardBack(at, narrow, back)
	} else {
		c.cardFace(at, narrow, card)
	}
}
