// Package replay is the screen that steps through a finished game of Battleship
// and shows its review. It has three states, each in a file of its name:
//
//	verdict ◀─▶ stepping ◀─▶ trying
package replay

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/review"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

type event int

const (
	nothing    event = iota
	choseShots       // by Enter, or by any key or click that steps
	choseVerdict
	choseTry
)

// Model is the replay of a game of Battleship.
type Model struct {
	shots   *stepping // kept while another state shows
	state   screen.State[event]
	request screen.Request[ai.Analysis]
	// postponed is the latest input, if it needs a review that has not come.
	postponed tea.Msg
}

// New returns the replay of a record of Battleship, or says why it has none.
func New(env *screen.Env, saved record.Record) (*Model, error) {
	played, err := saved.Battleship.Replay()
	if err != nil {
		return nil, err
	}
	if !played.Public().Outcome.Over() {
		return nil, errors.New("an unfinished game of Battleship has no replay: it would show the fleets")
	}
	shots := &stepping{game: newGame(saved, played.Public()), env: env}
	return &Model{shots: shots, state: &verdict{shots}}, nil
}

// Init implements screen.Screen. It starts the review, which takes a moment.
func (m *Model) Init() tea.Cmd {
	public, players := m.shots.Public, m.shots.header.Players
	return m.request.Ask(func() ai.Analysis { return review.Of(public, players) })
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	_, isTrying := m.state.(*trying)
	switch judged, ok := m.request.Answer(msg); {
	case ok:
		m.shots.setReview(judged)
		if m.postponed != nil {
			msg = m.postponed
		}
	case m.shots.review == nil && !isTrying && screen.Pressed(msg, mistakeKeys...):
		m.postponed = msg
		return nil, nil
	case screen.IsInput(msg):
		m.postponed = nil
	}
	e, cmd := m.state.Update(msg)
	m.state = m.next(e)
	return nil, cmd
}

// next returns the state that an event leads to. It holds every transition.
func (m *Model) next(e event) screen.State[event] {
	switch e {
	case choseShots:
		return m.shots
	case choseVerdict:
		return &verdict{m.shots}
	case choseTry:
		return newTrying(m.shots)
	default:
		return m.state
	}
}

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool { return screen.Captures(m.state, press) }

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame { return m.state.View(page) }

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	rules := m.shots.Rules
	return screen.Help{Topic: "replay, " + rules.Name + " rules", Paragraphs: []string{
		words.Turns(rules) + " " + words.Touching(rules),
		"Each shot is judged by what its shooter knew. Aim is 100% for always choosing the best square. Luck is the hits made less the hits that the odds promised.",
		"A ! on the bar or under a graph marks a mistake: click it to go there. The heat map gives each square's chance of a ship, in percent.",
	}}
}
