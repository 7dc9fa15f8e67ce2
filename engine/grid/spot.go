package grid

// MaxLength is the length of the longest ship that any rules may have.
const MaxLength = 5

// Spot is one way to lay a ship on an empty sea. Spots are shared, and only
// for reading.
type Spot struct {
	Length, Head int
	Vertical     bool
	Index        int // in Spots(Length)
	Hull         Set // the squares under the ship
	Halo         Set // the hull and every square that touches it, corners included
}

var (
	spots [MaxLength + 1][]Spot
	index [MaxLength + 1][Cells][2]int // by length, head and whether vertical
)

func init() {
	for length := 1; length <= MaxLength; length++ {
		spots[length] = make([]Spot, 0, 2*Cells)
		for head := range Cells {
			top, left := head/Side, head%Side
			for way, end := range [2][2]int{{top, left + length - 1}, {top + length - 1, left}} {
				bottom, right := end[0], end[1]
				// A one-square ship is the same either way round.
				if bottom < Side && right < Side && (way == 0 || length > 1) {
					spots[length] = append(spots[length], Spot{
						Length: length, Head: head, Vertical: way == 1, Index: len(spots[length]),
						Hull: rectangle(top, left, bottom, right),
						Halo: rectangle(max(top-1, 0), max(left-1, 0), min(bottom+1, Side-1), min(right+1, Side-1)),
					})
				}
				index[length][head][way] = len(spots[length]) - 1
			}
		}
	}
	for side := MinSide; side <= Side; side++ {
		seas[side] = newSea(side)
	}
}

// Spots lists every spot for a ship of the given length.
func Spots(length int) []Spot { return seas[Side].Spots(length) }

// Find returns the spot of a ship that stays on the sea.
func Find(length, head int, vertical bool) *Spot {
	way := 0
	if vertical {
		way = 1
	}
	return &spots[length][index[length][head][way]]
}

// Claim returns the squares that a ship here denies to all others.
func (s *Spot) Claim(mayTouch bool) Set {
	if mayTouch {
		return s.Hull
	}
	return s.Halo
}

func rectangle(top, left, bottom, right int) Set {
	var s Set
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			s = s.With(row*Side + col)
		}
	}
	return s
}
