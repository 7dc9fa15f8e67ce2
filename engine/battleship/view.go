package battleship

import (
	"slices"

	"example.com/warroom/engine"
)

// Volley is what one seat fired at once: a single shot, or a salvo.
type Volley struct {
	Seat  engine.Seat
	Shots []Shot
}

// Squares returns where the shots were fired, in order.
func (v Volley) Squares() []Square {
	squares := make([]Square, len(v.Shots))
	for i, shot := range v.Shots {
		squares[i] = shot.Square
	}
	return squares
}

// Count counts the shots that had a result.
func (v Volley) Count(result Mark) (n int) {
	for _, shot := range v.Shots {
		if shot.Result == result {
			n++
		}
	}
	return n
}

// Hits counts the shots that found a ship.
func (v Volley) Hits() int { return len(v.Shots) - v.Count(Miss) }

// Public is what an onlooker knows of a game. It is a snapshot that later
// moves leave alone; its slices are shared, and are only for reading.
type Public struct {
	Rules   Rules
	Ready   [2]bool // whose fleets are confirmed
	Turn    engine.Seat
	Seas    [2]Sea // by owner
	Volleys []Volley
	Outcome engine.Outcome
	// Revealed holds both fleets once the game is over, and nothing before.
	Revealed [2]Fleet
	Resigned bool // the loser resigned
	Solo     bool // seat One has no fleet, and nobody fires back
}

// View is what one seat knows: all that is public, and its own ships.
type View struct {
	Public
	Seat  engine.Seat
	Fleet Fleet
}

// Public returns what everybody may know.
func (g *Game) Public() Public {
	public := Public{
		Rules:    g.rules,
		Ready:    g.ready,
		Turn:     g.turn,
		Seas:     [2]Sea{g.seas[0].Sea, g.seas[1].Sea},
		Volleys:  slices.Clip(g.volleys),
		Outcome:  g.outcome,
		Resigned: g.resigned,
		Solo:     g.solo,
	}
	if g.outcome.Over() {
		public.Revealed = [2]Fleet{g.seas[0].fleet, g.seas[1].fleet}
	}
	return public
}

// View returns what seat may know.
func (g *Game) View(seat engine.Seat) View {
	return View{Public: g.Public(), Seat: seat, Fleet: slices.Clone(g.seas[seat].fleet)}
}

// Firing reports whether both fleets are placed and the game is not over.
func (p Public) Firing() bool { return p.Ready[0] && p.Ready[1] && !p.Outcome.Over() }

// ShotsDue returns how many squares the seat to move must fire at.
func (p Public) ShotsDue() int {
	if !p.Rules.Salvo {
		return 1
	}
	open := 0
	for square := range p.Rules.sea().Squares.All() {
		if p.Seas[p.Turn.Other()].Marks[square] == Unknown {
			open++
		}
	}
	return min(open, len(p.Rules.Fleet)-len(p.Seas[p.Turn].Wrecks))
}

// Tally returns how many shots seat has fired and how many of them hit.
func (p Public) Tally(seat engine.Seat) (shots, hits int) {
	for _, volley := range p.Volleys {
		if volley.Seat == seat {
			shots += len(volley.Shots)
			hits += volley.Hits()
		}
	}
	return shots, hits
}
