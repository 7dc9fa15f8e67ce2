package player

import (
	"math/rand/v2"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
)

// Level is one of the computer's levels, or a baseline, as a Player.
type Level struct {
	ai.Player
	// Learns lets hard and master learn from each game that they finish.
	Learns bool
	// Recall, if set, gives what is known of the opponent from earlier games. It
	// may be slow. A level that learns calls it until it has succeeded once.
	Recall func() (ai.Habits, error)
	// Schedule, if set, runs the level's thinking, or says why it did not.
	Schedule func(think func()) error
	// UsedHabits says that it fired by what it had learned, in the game just over.
	UsedHabits bool
}

func (l *Level) learns() bool { return l.Learns && (l.Level == ai.Hard || l.Level == ai.Master) }

// recall learns from earlier games, if that is still to be done.
func (l *Level) recall() error {
	if !l.learns() || l.Recall == nil {
		return nil
	}
	habits, err := l.Recall()
	if err == nil {
		l.Habits, l.Recall = habits, nil
	}
	return err
}

func (l *Level) think(work func()) error {
	if err := l.recall(); err != nil {
		return err
	}
	if l.Schedule != nil {
		return l.Schedule(work)
	}
	work()
	return nil
}

// Fleet implements Player. Earlier games are recalled now, while the opponent places.
func (l *Level) Fleet(rules battleship.Rules, rng *rand.Rand) (fleet battleship.Fleet, err error) {
	err = l.think(func() { fleet = l.Player.Fleet(rules, rng) })
	return fleet, err
}

// Shots implements Player.
func (l *Level) Shots(view battleship.View, rng *rand.Rand) (shots []battleship.Square, err error) {
	err = l.think(func() { shots = l.Player.Shots(view, rng) })
	return shots, err
}

// GameOver implements Player.
func (l *Level) GameOver(view battleship.View) (noticed table.Habits) {
	opponent := view.Seat.Other()
	if view.Revealed[opponent] == nil || !l.learns() || l.recall() != nil {
		return noticed
	}
	if l.Level == ai.Master {
		noticed.Search = l.Habits.NoticedSearch() // before learning, since it hid its fleet by this
		l.Habits = l.Habits.LearnSearch(view.Public, opponent)
	}
	knew := l.Habits.Noticed() != ""
	l.Habits = l.Habits.Learn(view.Rules, view.Revealed[opponent])
	noticed.Hiding = l.Habits.Noticed()
	noticed.Used = knew || l.Level == ai.Master && noticed.Hiding != "" // master also learns during a game
	l.UsedHabits = noticed.Used
	return noticed
}
