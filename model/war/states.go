package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// event is something that happened in a state, or to the screen.
type event string

const (
	nothing    event = ""
	started    event = "started"
	resumed    event = "resumed"
	shuffled   event = "shuffled"
	cardPlayed event = "card played" // the first one: a key can play it before the deal has ended
	allShown   event = "all shown"
	rewound    event = "rewound" // a replay

	// Model acts on these itself.
	choseRematch event = "chose a rematch"
	choseReplay  event = "chose the replay"
)

// state is one state of a game or of its replay. Each is a type in a file named state_….go:
//
//	shuffling ─▶ dealing ─▶ playing ─▶ gameOver ─▶ shuffling
//	             dealing ─▶ playing ─▶ replayOver                (in a replay)
type state = screen.State[event]

// starter is a state that has something to do as it begins.
type starter interface{ start() tea.Cmd }

// machine is a game and the state that it is in. Model and Replay are built on it.
type machine struct {
	*game
	state state
}

// next returns the state that an event leads to. It holds every transition.
func (m *machine) next(e event) state {
	g := m.game
	switch {
	case g.show.ended && g.show.replay:
		return replayOver{g}
	case g.show.ended:
		return &gameOver{game: g}
	case g.show.begun():
		return playing{g}

	// No card has been played yet.
	case e == shuffled:
		return &dealing{m.state.(*shuffling).following()}
	case e == rewound, e == resumed && g.show.moves.Paused:
		return &dealing{atRest(g)}
	default:
		return &shuffling{opening{game: g}}
	}
}

// follow moves to the state that an event leads to, and starts it.
func (m *machine) follow(e event) tea.Cmd {
	if e == nothing {
		return nil
	}
	m.timer.Stop()
	m.state = m.next(e)
	if s, ok := m.state.(starter); ok {
		return s.start()
	}
	return nil
}

// Draw implements screen.Screen.
func (m *machine) Draw(page views.Page) layout.Frame { return m.state.View(page) }
