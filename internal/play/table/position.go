package table

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// position is a game as it stands between two moves. A move is made on a copy,
// which replaces the table's position once it has been saved.
type position struct {
	header record.Header
	// extras is the part of the record that game does not hold, such as the tips.
	extras record.Battleship
	game   *battleship.Game
	ahead  [2][]battleship.Square
}

// positionOf replays a saved game, or says why it is not legal.
func positionOf(saved Game) (*position, error) {
	game, err := saved.Battleship.Replay()
	if err != nil {
		return nil, err
	}
	p := &position{header: saved.Header, extras: *saved.Battleship, game: game, ahead: saved.Ahead}
	p.mark(p.extras.Marked)
	return p, nil
}

func (p *position) saved() Game {
	moves, extras := record.OfBattleship(p.game, p.extras.First), &p.extras
	moves.SharedScreen, moves.TipsAllowed, moves.Tips = extras.SharedScreen, extras.TipsAllowed, extras.Tips
	moves.Daily, moves.Practice = extras.Daily, extras.Practice
	moves.Marked, moves.Tipped = extras.Marked, extras.Tipped
	moves.Forfeit, moves.Learned = extras.Forfeit, extras.Learned
	return Game{record.Record{Header: p.header, Battleship: moves}, p.ahead}
}

// fire fires in turn.
func (p *position) fire(seat engine.Seat, squares ...battleship.Square) error {
	_, err := p.game.Fire(seat, squares...)
	if err == nil {
		p.endTurn()
	}
	return err
}

// shotEvent returns the event for a shot that a seat has just fired in turn.
func (p *position) shotEvent(seat engine.Seat) Event {
	switch game := p.game.Public(); {
	case game.Outcome.Over():
		return GameEnded
	case game.Turn == seat:
		return TurnKept
	default:
		return TurnPassed
	}
}

// mark keeps those of some squares that could be part of the next salvo.
func (p *position) mark(squares []battleship.Square) {
	game := p.game.Public()
	p.extras.Marked = nil
	for _, square := range squares {
		room := game.Firing() && game.Rules.Salvo && len(p.extras.Marked) < game.ShotsDue()
		open := game.Rules.CheckTarget(game.Seas[game.Turn.Other()], square) == nil
		if room && open && !slices.Contains(p.extras.Marked, square) {
			p.extras.Marked = append(p.extras.Marked, square)
		}
	}
}

// endTurn forgets what was entered in a turn and, at the end of the game, the
// shots that were fired ahead of it.
func (p *position) endTurn() {
	p.extras.Marked, p.extras.Tipped = nil, false
	if p.game.Public().Outcome.Over() {
		p.ahead = [2][]battleship.Square{}
	}
}

// resign ends the game as a loss for a seat. The reason is "" if it chose to.
func (p *position) resign(seat engine.Seat, reason string) error {
	err := p.game.Resign(seat)
	if err == nil {
		p.extras.Forfeit = reason
		p.endTurn()
	}
	return err
}

// allowsTips reports whether a seat may take tips. Against a program it always may.
func (p *position) allowsTips(seat engine.Seat) bool {
	return p.header.Players[seat.Other()].Kind.Program() || p.extras.TipsAllowed[seat]
}

// rematch returns the next game: both seas are clear, and the other player shoots first.
func (p *position) rematch() *position {
	last, next := p.game.Public(), *p
	next.header.Score = p.header.Score.After(last.Outcome)
	next.extras.First = p.extras.First.Other()
	next.extras.Tips, next.extras.Forfeit, next.extras.Learned = [2]int{}, "", [2]bool{}
	next.game = battleship.New(last.Rules, next.extras.First)
	return &next
}
