package model

import (
	"errors"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// match referees a run of Battleship games between the same two players, and
// saves every move. It is the only holder of a whole game: screens get one
// seat's standing.
type match struct {
	clock        clock // set when a screen takes the match up
	slot         slot
	header       record.Header
	sharedScreen bool

	number int // of this game in the run
	first  engine.Seat
	game   *battleship.Game
}

// standing is what one seat knows of a match.
type standing struct {
	battleship.View
	names  [2]string
	score  engine.Score // with this game, if it is over
	number int
}

func newMatch(e *env, rules battleship.Rules, players [2]record.Player) *match {
	return &match{slot: slot{library: e.Library}, header: record.Header{Players: players}, game: battleship.New(rules, engine.One)}
}

func restoreMatch(saved record.Record, place slot) (*match, error) {
	game, err := saved.Battleship.Replay()
	return &match{slot: place, header: saved.Header, sharedScreen: saved.Battleship.SharedScreen, first: saved.Battleship.First, game: game}, err
}

func (m *match) standing(seat engine.Seat) standing {
	view := m.game.View(seat)
	return standing{View: view, names: m.header.Names(), score: m.header.Score.After(view.Outcome), number: m.number}
}

// move makes a move and, unless it is refused, saves the game.
func (m *match) move(try func(*battleship.Game) error) error {
	if err := try(m.game); err != nil {
		return err
	}
	moves := record.OfBattleship(m.game, m.first)
	moves.SharedScreen, m.header.Played = m.sharedScreen, m.clock.now()
	m.slot.save(record.Record{Header: m.header, Battleship: moves})
	return nil
}

func (m *match) arrange(seat engine.Seat, fleet battleship.Fleet) error {
	return m.move(func(game *battleship.Game) error { return game.Arrange(seat, fleet) })
}

func (m *match) confirm(seat engine.Seat) error {
	return m.move(func(game *battleship.Game) error { return game.Confirm(seat) })
}

func (m *match) fire(seat engine.Seat, squares []battleship.Square) error {
	return m.move(func(game *battleship.Game) error {
		_, err := game.Fire(seat, squares...)
		return err
	})
}

// deploy places the computer's whole fleet. It saves nothing: a game in which
// no person has moved is not worth continuing.
func (m *match) deploy(fleet battleship.Fleet) error {
	return errors.Join(m.game.Arrange(computerSeat, fleet), m.game.Confirm(computerSeat))
}

// rematch clears both seas, and lets the other player shoot first.
func (m *match) rematch() {
	last := m.game.Public()
	m.slot.release()
	m.header.Score = m.header.Score.After(last.Outcome)
	m.first = m.first.Other()
	m.number++
	m.game = battleship.New(last.Rules, m.first)
}

func (m *match) close() { m.slot.release() }
