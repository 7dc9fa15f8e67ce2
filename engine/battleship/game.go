// Package battleship holds the rules of Battleship: placing fleets, firing,
// and what each seat is allowed to know.
//
// A Game holds both fleets and is kept by the referee. Screens, computer
// players and remote players get a View, which holds nothing that their seat may
// not know.
package battleship

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/warroom/engine"
)

// ErrAlreadyFired refuses a shot at a square that has had one. Like any refused
// move, it changes nothing.
var ErrAlreadyFired = errors.New("already fired")

var errKnownWater = errors.New("no ship can lie beside a sunk one")

// Game is one game of Battleship.
type Game struct {
	rules    Rules
	seas     [2]secretSea
	ready    [2]bool
	turn     engine.Seat
	volleys  []Volley
	outcome  engine.Outcome
	resigned bool
	solo     bool
}

// New returns a game with two empty seas in which first will shoot first.
func New(rules Rules, first engine.Seat) *Game {
	return &Game{rules: rules, turn: first}
}

// NewSolo returns a game that is ready for firing, in which seat One has no
// fleet, keeps the turn, and wins by sinking fleet, which is seat Two's. It says
// why if that is not a whole, legal fleet.
func NewSolo(rules Rules, fleet Fleet) (*Game, error) {
	g := &Game{rules: rules, solo: true, ready: [2]bool{engine.One: true}}
	if err := cmp.Or(g.Arrange(engine.Two, fleet), g.Confirm(engine.Two)); err != nil {
		return nil, err
	}
	return g, nil
}

// Arrange replaces the ships that seat has placed so far.
func (g *Game) Arrange(seat engine.Seat, fleet Fleet) error {
	if g.ready[seat] {
		return errors.New("the fleet is already confirmed")
	}
	for i, ship := range fleet {
		if err := g.rules.CheckPlacement(fleet[:i], ship); err != nil {
			return err
		}
	}
	g.seas[seat].fleet = append(Fleet(nil), fleet...)
	return nil
}

// Confirm fixes seat's fleet. Firing begins once both seats have confirmed.
func (g *Game) Confirm(seat engine.Seat) error {
	sea := &g.seas[seat]
	switch {
	case g.ready[seat]:
		return errors.New("the fleet is already confirmed")
	case len(sea.fleet) < len(g.rules.Fleet):
		return fmt.Errorf("the %s is not placed", g.rules.Fleet[len(sea.fleet)].Name)
	}
	for _, ship := range sea.fleet {
		sea.intact = append(sea.intact, ship.Spot().Hull)
	}
	g.ready[seat] = true
	return nil
}

// Fire shoots at the other seat's sea. It takes as many squares as
// Public.ShotsDue says.
func (g *Game) Fire(seat engine.Seat, squares ...Square) (Volley, error) {
	if err := g.checkVolley(seat, squares); err != nil {
		return Volley{}, err
	}
	target := &g.seas[seat.Other()]
	volley := Volley{Seat: seat, Shots: make([]Shot, len(squares))}
	for i, square := range squares {
		volley.Shots[i] = target.receive(square, g.rules)
	}
	g.volleys = append(g.volleys, volley)
	switch {
	case len(target.Wrecks) == len(target.fleet):
		g.outcome = engine.WinFor(seat)
	case g.solo:
	case !g.rules.Streak || volley.Hits() == 0:
		g.turn = seat.Other()
	}
	return volley, nil
}

// Resign ends the game as a loss for seat. It is allowed, in or out of turn,
// once both fleets are confirmed.
func (g *Game) Resign(seat engine.Seat) error {
	if err := g.checkFiring(seat); err != nil {
		return err
	}
	g.outcome, g.resigned = engine.WinFor(seat.Other()), true
	return nil
}

func (g *Game) checkFiring(seat engine.Seat) error {
	switch {
	case g.solo && seat == engine.Two:
		return errors.New("there is no such seat")
	case g.outcome.Over():
		return errors.New("the game is over")
	case !g.ready[engine.One] || !g.ready[engine.Two]:
		return errors.New("the fleets are not both placed")
	}
	return nil
}

func (g *Game) checkVolley(seat engine.Seat, squares []Square) error {
	if err := g.checkFiring(seat); err != nil {
		return err
	}
	if seat != g.turn {
		return errors.New("it is not your turn")
	}
	public := g.Public()
	if due := public.ShotsDue(); len(squares) != due {
		return fmt.Errorf("the number of shots this turn must be %d, not %d", due, len(squares))
	}
	for i, square := range squares {
		if err := g.rules.CheckTarget(public.Seas[seat.Other()], square); err != nil {
			return err
		}
		if slices.Contains(squares[:i], square) {
			return fmt.Errorf("%w at %v", ErrAlreadyFired, square)
		}
	}
	return nil
}
