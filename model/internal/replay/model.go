// Package replay is the screen that reviews a finished game of Battleship. It
// has three states, each in a file of its name:
//
//	verdict ◀─▶ stepping ◀─▶ trying
package replay

import (
	"errors"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

// state is one of the replay's screens.
type state interface {
	// Update returns the state to be in next, which may be the same.
	Update(msg tea.Msg) (state, tea.Cmd)
	View(page views.Page) views.Frame
	Keys() screen.KeyMap
}

// Model is the replay of a game of Battleship.
type Model struct {
	game   *game
	state  state
	review screen.Request[ai.Analysis]
	// postponed is the latest input, if it needs an analysis that has not come.
	postponed tea.Msg
}

// New returns the replay of a record of Battleship, or says why it has none.
// back is Esc, described by where it leads.
func New(env *screen.Env, saved record.Record, back key.Binding) (*Model, error) {
	played, err := saved.Battleship.Replay()
	if err != nil {
		return nil, err
	}
	if !played.Public().Outcome.Over() {
		return nil, errors.New("an unfinished game of Battleship has no replay: it would show the fleets")
	}
	g := newGame(saved, played.Public())
	return &Model{game: g, state: &verdict{&stepping{game: g, env: env, back: back}}}, nil
}

// Init implements screen.Screen. It starts the analysis, which takes a moment.
func (m *Model) Init() tea.Cmd {
	public, players := m.game.Public, m.game.header.Players
	return m.review.Ask(func() ai.Analysis { return widget.Analyse(public, players) })
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	_, isTrying := m.state.(*trying)
	switch analysis, ok := m.review.Answer(msg); {
	case ok:
		m.game.setAnalysis(analysis)
		if m.postponed != nil {
			msg = m.postponed
		}
	case m.game.analysis == nil && !isTrying && screen.Pressed(msg, mistakeKeys...):
		m.postponed = msg
		return nil, nil
	case screen.IsInput(msg):
		m.postponed = nil
	}
	var cmd tea.Cmd
	m.state, cmd = m.state.Update(msg)
	return nil, cmd
}

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool {
	return screen.Captures(m.state, press)
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame { return m.state.View(page) }

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	rules := m.game.Rules
	return screen.Help{Topic: "replay, " + rules.Name + " rules", Paragraphs: []string{
		words.Turns(rules) + " " + words.Touching(rules),
		"Each shot is judged by what its shooter knew. Aim is 100% for always choosing the best square. Luck is the hits made less the hits that the odds promised.",
		"A ! on the bar or under a graph marks a mistake: click it to go there. The heat map gives each square's chance of a ship, in percent.",
	}}
}
