package match

import (
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

const (
	computerSeat = engine.Two
	// ComputerPause is the least time before each of the computer's shots, so
	// that the one before it can be seen.
	ComputerPause = 550 * time.Millisecond
)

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

	asked   screen.Token // the question that it is thinking about
	askedAt time.Time
	shots   []battleship.Square // its answer, held until the pause is over
	timer   screen.Timer
}

type answerMsg struct {
	asked screen.Token
	shots []battleship.Square
}

func newComputer(m *match, library config.Library) *Computer {
	level, name := ai.Level(m.header.Players[computerSeat].Kind), m.header.Players[computerSeat.Other()].Name
	return &Computer{match: m, level: level, habits: sync.OnceValue(func() ai.Habits {
		if level != ai.Hard {
			return ai.Habits{}
		}
		return habitsOf(name, config.Finished(library))
	})}
}

// Begin places the computer's fleet, and has it recall earlier games before it
// needs them. It saves nothing: a game in which no person has moved is not
// worth continuing.
func (c *Computer) Begin(seed engine.Seed) tea.Cmd {
	defer c.match.lock()()
	c.seed, c.asked = seed, 0
	c.timer.Stop()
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
	defer c.match.lock()()
	c.timer.Stop()
	c.asked, c.askedAt = screen.NewToken(), c.match.clock.Now()
	view := c.match.game.View(computerSeat)
	asked, level, habits, seed := c.asked, c.level, c.habits, c.seed.Branch(shotsBranch).Branch(len(view.Volleys))
	return func() tea.Msg {
		return answerMsg{asked, ai.Player{Level: level, Habits: habits()}.Shots(view, seed.Rand())}
	}
}

// Update takes the answer, and fires it once the pause is over.
func (c *Computer) Update(msg tea.Msg) tea.Cmd {
	clock := c.match.clock
	if answer, ok := msg.(answerMsg); ok && answer.asked == c.asked {
		c.shots = answer.shots
		return c.timer.Start(clock, max(ComputerPause-clock.Now().Sub(c.askedAt), 0))
	}
	if c.timer.Fired(msg) {
		defer c.match.lock()()
		if c.match.game.Public().Firing() { // the player may have resigned meanwhile
			must(c.match.fire(computerSeat, c.shots))
		}
	}
	return nil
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
		if level != ai.Hard {
			return ""
		}
		return habits().Noticed()
	}
}

// Close implements Opponent.
func (c *Computer) Close() {
	c.asked = 0
	c.timer.Stop()
	c.match.close()
}

// must stops at an illegal move by the computer, which would be a bug.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// habitsOf learns from the fleets that the named person used in finished games.
func habitsOf(name string, newestFirst iter.Seq[config.SavedGame]) ai.Habits {
	const memory = 100 // games; habits fade long before that
	type lesson struct {
		rules battleship.Rules
		fleet battleship.Fleet
	}
	var lessons []lesson
	for game := range newestFirst {
		for seat, player := range game.Players {
			if fleet := game.Fleets[seat]; fleet != nil && len(lessons) < memory && !player.Kind.Computer() && strings.EqualFold(player.Name, name) {
				lessons = append(lessons, lesson{game.Rules, fleet})
			}
		}
		if len(lessons) == memory {
			break
		}
	}
	var habits ai.Habits
	for _, l := range slices.Backward(lessons) {
		habits = habits.Learn(l.rules, l.fleet)
	}
	return habits
}
