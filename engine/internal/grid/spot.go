package grid

// MaxLength is the length of the longest ship that any rules may have.
const MaxLength = 5

// Spot is one way to lay a ship of some length on an empty sea.
type Spot struct {
	Head     int
	Vertical bool
	Hull     Set // the squares under the ship
	Halo     Set // the hull and every square that touches it, corners included
}

var spots = func() (table [MaxLength + 1][]Spot) {
	for length := 1; length <= MaxLength; length++ {
		for head := range Cells {
			if head%Side+length <= Side {
				table[length] = append(table[length], Lay(length, head, false))
			}
			// A one-square ship is the same either way round.
			if head/Side+length <= Side && length > 1 {
				table[length] = append(table[length], Lay(length, head, true))
			}
		}
	}
	return table
}()

// Spots lists every spot for a ship of the given length. Callers share the
// slice and must not change it.
func Spots(length int) []Spot { return spots[length] }

// Lay returns the spot of a ship that stays on the sea.
func Lay(length, head int, vertical bool) Spot {
	top, left := head/Side, head%Side
	bottom, right := top, left+length-1
	if vertical {
		bottom, right = top+length-1, left
	}
	return Spot{
		Head:     head,
		Vertical: vertical,
		Hull:     rectangle(top, left, bottom, right),
		Halo:     rectangle(max(top-1, 0), max(left-1, 0), min(bottom+1, Side-1), min(right+1, Side-1)),
	}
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
