package grid

var (
	everywhere     = Where(func(_, _ int) bool { return true })
	notFirstColumn = Where(func(_, col int) bool { return col > 0 })
	notLastColumn  = Where(func(_, col int) bool { return col < Side-1 })
)

// shiftDown and shiftUp subtract n from, or add n to, every square's number.
func (s Set) shiftDown(n uint) Set { return Set{s.lo>>n | s.hi<<(64-n), s.hi >> n} }
func (s Set) shiftUp(n uint) Set   { return Set{s.lo << n, s.hi<<n | s.lo>>(64-n)} }

// Neighbours returns the squares that share a side with a square of s.
func (s Set) Neighbours() Set {
	sideways := s.shiftDown(1).And(notLastColumn).Or(s.shiftUp(1).And(notFirstColumn))
	return sideways.Or(s.shiftDown(Side)).Or(s.shiftUp(Side)).And(everywhere)
}

// Heads returns the heads of the horizontal and the vertical spots of a length
// that lie wholly in s.
func (s Set) Heads(length int) (across, down Set) {
	if length == 1 {
		return s, Set{}
	}
	across, down = s, s
	for range length - 1 {
		across, down = s.And(across.shiftDown(1)).And(notLastColumn), s.And(down.shiftDown(Side))
	}
	return across, down
}

// CountSpots counts the spots of a length that lie wholly in s.
func (s Set) CountSpots(length int) int {
	across, down := s.Heads(length)
	return across.Len() + down.Len()
}

// Padded returns s with the squares to the right of, below and diagonally below
// its own. s must be clear of the grid's last row and column.
func (s Set) Padded() Set {
	wide := s.Or(s.shiftUp(1))
	return wide.Or(wide.shiftUp(Side))
}
