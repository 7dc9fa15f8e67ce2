package player

import (
	"math/rand/v2"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/pool"
	"example.com/warroom/internal/play/table"
)

// Level is one of the computer's levels, or a baseline, as a Player.
type Level struct {
	ai.Player
	// Learns lets hard and master learn from each game that they finish.
	Learns bool
	// Recall, if set, gives what is known of the opponent from earlier games. It
	// may be slow, and is called once, by a level that learns.
	Recall func() ai.Habits
	// Pooled makes it wait for its turn in package pool before it thinks.
	Pooled bool
	// UsedHabits says that it fired by what it had learned, in the game just over.
	UsedHabits bool
}

// NewLevel returns a level that remembers nothing between games.
func NewLevel(level ai.Level) *Level { return &Level{Player: ai.Player{Level: level}} }

// learning recalls earlier games if that is due, and reports whether the level learns.
func (l *Level) learning() bool {
	learns := l.Learns && (l.Level == ai.Hard || l.Level == ai.Master)
	if learns && l.Recall != nil {
		l.Habits, l.Recall = l.Recall(), nil
	}
	return learns
}

func (l *Level) think(work func()) {
	if l.learning(); l.Pooled {
		pool.Do(work)
	} else {
		work()
	}
}

// Fleet implements Player. Earlier games are recalled now, while the opponent places.
func (l *Level) Fleet(rules battleship.Rules, rng *rand.Rand) (fleet battleship.Fleet, err error) {
	l.think(func() { fleet = l.Player.Fleet(rules, rng) })
	return fleet, nil
}

// Shots implements Player.
func (l *Level) Shots(view battleship.View, rng *rand.Rand) (shots []battleship.Square, err error) {
	l.think(func() { shots = l.Player.Shots(view, rng) })
	return shots, nil
}

// GameOver implements Player.
func (l *Level) GameOver(view battleship.View) (noticed table.Habits) {
	opponent := view.Seat.Other()
	if view.Revealed[opponent] == nil || !l.learning() {
		return noticed
	}
	if l.Level == ai.Master {
		noticed.Search = l.Habits.NoticedSearch() // as it was when the fleet was hidden
		l.Habits = l.Habits.LearnSearch(view.Public, opponent)
	}
	knew := l.Habits.Noticed() != ""
	l.Habits = l.Habits.Learn(view.Rules, view.Revealed[opponent])
	noticed.Hiding = l.Habits.Noticed()
	noticed.Used = knew || l.Level == ai.Master && noticed.Hiding != "" // master also learns during a game
	l.UsedHabits = noticed.Used
	return noticed
}
