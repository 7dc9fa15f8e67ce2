package match

import (
	"errors"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/config"
)

// computerSeat is where the computer or a bot sits.
const computerSeat = engine.Two

// The branches of a game's seed. Branch 0 is for the player's scatters, which
// therefore change nothing that the computer does.
const (
	fleetBranch = iota + 1
	shotsBranch
	tossBranch
)

// Computer plays a seat. It thinks in a command, on that seat's view alone.
type Computer struct {
	match *match
	level ai.Level
	seed  engine.Seed
	// habits recalls what is known of the player. It may be slow the first
	// time, so only commands call it.
	habits func() ai.Habits

	turn programTurn
}

func newComputer(m *match, library config.Library) *Computer {
	level, name := ai.Level(m.header.Players[computerSeat].Kind), m.header.Players[computerSeat.Other()].Name
	return &Computer{match: m, level: level, habits: sync.OnceValue(func() ai.Habits {
		if !learns(level) {
			return ai.Habits{}
		}
		return habitsOf(name, config.Finished(library))
	})}
}

func learns(level ai.Level) bool { return level == ai.Hard || level == ai.Master }

// Begin places the computer's fleet, and has it recall earlier games before it
// needs them. It saves nothing: a game in which no person has moved is not
// worth continuing.
func (c *Computer) Begin(seed engine.Seed) tea.Cmd {
	defer c.match.lock()()
	c.seed, c.turn = seed, programTurn{}
	if game := c.match.game; !game.Public().Ready[computerSeat] {
		fleet := ai.Player{Level: c.level}.Fleet(game.Public().Rules, seed.Branch(fleetBranch).Rand())
		must(errors.Join(game.Arrange(computerSeat, fleet), game.Confirm(computerSeat)))
	}
	habits := c.habits
	return func() tea.Msg {
		habits()
		return nil
	}
}

// TakeTurn starts working out the next shots.
func (c *Computer) TakeTurn() tea.Cmd {
	view, due := c.turn.start(c.match)
	if !due {
		return nil
	}
	asked, level, habits, seed := c.turn.asked, c.level, c.habits, c.seed.Branch(shotsBranch).Branch(len(view.Volleys))
	return func() tea.Msg {
		return answerMsg{asked: asked, shots: ai.Player{Level: level, Habits: habits()}.Shots(view, seed.Rand())}
	}
}

// Update implements Opponent.
func (c *Computer) Update(msg tea.Msg) tea.Cmd {
	cmd, err := c.turn.update(c.match, msg)
	must(err)
	return cmd
}

// Learn shows the computer the fleet that the end of a game has revealed.
func (c *Computer) Learn(game battleship.Public) {
	before := c.habits
	c.habits = sync.OnceValue(func() ai.Habits { return before().Learn(game.Rules, game.Revealed[computerSeat.Other()]) })
}

// Noticed returns a function that says what habit the computer has seen in the
// player, or "". It may be slow, so only commands call it.
func (c *Computer) Noticed() func() string {
	level, habits := c.level, c.habits
	return func() string {
		if !learns(level) {
			return ""
		}
		return habits().Noticed()
	}
}

// Close implements Opponent.
func (c *Computer) Close() {
	c.turn = programTurn{}
	c.match.close()
}

// must stops at an illegal move by the computer, which would be a bug.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
