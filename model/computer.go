package model

import (
	"slices"
	"strings"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

const (
	computerSeat = engine.Two
	computerName = "Computer"
	// beat is the least time between a shot and the computer's next, so that
	// each can be seen.
	beat = 550 * time.Millisecond
)

// computer plays a seat. It thinks in a command, on that seat's view alone.
type computer struct {
	level ai.Level // empty if no computer is playing
	// habits recalls what is known of the opponent. It may be slow the first
	// time, so only commands call it.
	habits func() ai.Habits

	asked   token // the question that it is thinking about
	askedAt time.Time
	shots   []battleship.Square // its answer, held until the beat is over
	timer   timer
}

type thoughtMsg struct {
	asked token
	shots []battleship.Square
}

// newComputer returns the computer among the players, and a command that has
// it recall their earlier games before it needs them.
func newComputer(players [2]record.Player, library Library) (computer, tea.Cmd) {
	level := ai.Level(players[computerSeat].Kind)
	habits := sync.OnceValue(func() ai.Habits {
		if level != ai.Hard {
			return ai.Habits{}
		}
		games, _ := library.List()
		return habitsOf(players[computerSeat.Other()].Name, games)
	})
	return computer{level: level, habits: habits}, func() tea.Msg {
		habits()
		return nil
	}
}

// habitsOf learns from the fleets that the named person used in finished games.
func habitsOf(name string, newestFirst []SavedGame) ai.Habits {
	const memory = 100 // games; habits fade long before that
	var lessons []func(ai.Habits) ai.Habits
	for _, game := range newestFirst {
		for seat, player := range game.Players {
			if fleet := game.Fleets[seat]; fleet != nil && len(lessons) < memory && !player.Kind.Computer() && strings.EqualFold(player.Name, name) {
				lessons = append(lessons, func(h ai.Habits) ai.Habits { return h.Learn(game.Rules, fleet) })
			}
		}
	}
	var habits ai.Habits
	for _, learn := range slices.Backward(lessons) {
		habits = learn(habits)
	}
	return habits
}

func (c *computer) playing() bool { return c.level != "" }

// think starts working out the next shots.
func (c *computer) think(view battleship.View, seed engine.Seed, now time.Time) tea.Cmd {
	c.asked, c.askedAt = newToken(), now
	asked, level, habits := c.asked, c.level, c.habits
	return func() tea.Msg {
		player := ai.Player{Level: level, Habits: habits()}
		return thoughtMsg{asked, player.Shots(view, seed.Branch(len(view.Volleys)).Rand())}
	}
}

// hear takes the answer, and waits out the rest of the beat.
func (c *computer) hear(thought thoughtMsg, clock clock) tea.Cmd {
	if thought.asked != c.asked {
		return nil
	}
	c.shots = thought.shots
	return c.timer.start(clock, max(beat-clock.now().Sub(c.askedAt), 0))
}

// having returns the computer for the next game, having seen this fleet.
func (c computer) having(rules battleship.Rules, fleet battleship.Fleet) computer {
	return computer{level: c.level, habits: sync.OnceValue(func() ai.Habits { return c.habits().Learn(rules, fleet) })}
}
