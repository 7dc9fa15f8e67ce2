package grid

var (
	everywhere     = Where(func(_, _ int) bool { return true })
	notFirstColumn = Where(func(_, col int) bool { return col > 0 })
	notLastColumn  = Where(func(_, col int) bool { return col < Side-1 })
)

// back and forth move every square n places in the numbering.
func (s Set) back(n uint) Set  { return Set{s.lo>>n | s.hi<<(64-n), s.hi >> n} }
func (s Set) forth(n uint) Set { return Set{s.lo << n, s.hi<<n | s.lo>>(64-n)} }

// Neighbours returns the squares that share a side with a square of s.
func (s Set) Neighbours() Set {
	sideways := s.back(1).And(notLastColumn).Or(s.forth(1).And(notFirstColumn))
	return sideways.Or(s.back(Side)).Or(s.forth(Side)).And(everywhere)
}

// Heads returns the heads of the horizontal and the vertical spots of a length
// that lie wholly in s.
func (s Set) Heads(length int) (across, down Set) {
	if length == 1 {
		return s, Set{}
	}
	across, down = s, s
	for range length - 1 {
		across, down = s.And(across.back(1)).And(notLastColumn), s.And(down.back(Side))
	}
	return across, down
}

// Room counts the spots of a length that lie wholly in s.
func (s Set) Room(length int) int {
	across, down := s.Heads(length)
	return across.Len() + down.Len()
}
