package model

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// match referees a run of Battleship games between the same two players. It is
// the only holder of a whole game; screens get one seat's standing.
type match struct {
	rules  battleship.Rules
	names  [2]string
	score  engine.Score // before this game
	first  engine.Seat
	number int // of this game in the run
	game   *battleship.Game
}

// standing is what one seat knows of a match.
type standing struct {
	battleship.View
	names  [2]string
	score  engine.Score // with this game, if it is over
	number int
}

func newMatch(rules battleship.Rules, names [2]string) *match {
	return &match{rules: rules, names: names, game: battleship.New(rules, engine.One)}
}

func (m *match) standing(seat engine.Seat) standing {
	view := m.game.View(seat)
	return standing{View: view, names: m.names, score: m.score.After(view.Outcome), number: m.number}
}

func (m *match) arrange(seat engine.Seat, fleet battleship.Fleet) error {
	return m.game.Arrange(seat, fleet)
}

func (m *match) confirm(seat engine.Seat) error { return m.game.Confirm(seat) }

func (m *match) fire(seat engine.Seat, squares []battleship.Square) error {
	_, err := m.game.Fire(seat, squares...)
	return err
}

// rematch clears both seas, and lets the other player shoot first.
func (m *match) rematch() {
	m.score = m.score.After(m.game.Public().Outcome)
	m.first = m.first.Other()
	m.number++
	m.game = battleship.New(m.rules, m.first)
}
