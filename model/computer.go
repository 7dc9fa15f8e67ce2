package model

import (
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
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
