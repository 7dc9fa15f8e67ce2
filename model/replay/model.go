// Package replay is the screen that steps through a finished game of Battleship
// and shows its review. It has three states, each in a file of its name:
//
//	verdict ◀─▶ stepping ◀─▶ trying
//
// Practice is a screen of its own, which goes from one trying to the next.
package replay

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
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
	advice  *advice
	state   screen.State[event]
	request screen.Request[ai.Analysis]
	// postponed is the latest input, if it needs a review that has not come.
	postponed tea.Msg
}

// New returns the replay of a record of Battleship, or says why it has none.
func New(env *screen.Env, kept library.Library, saved record.Record) (*Model, error) {
	g, err := newGame(saved)
	if err != nil {
		return nil, err
	}
	m := &Model{shots: &stepping{game: g, env: env}, advice: newAdvice(env, kept, g)}
	m.state = m.next(choseVerdict)
	return m, nil
}

// Init implements screen.Screen. It starts the review, which takes a moment.
func (m *Model) Init() tea.Cmd {
	public, players := m.shots.Public, m.shots.header.Players
	return m.request.Compute(m.shots.env.Context, func(ctx context.Context) (ai.Analysis, error) {
		return coach.Review(ctx, public, players)
	})
}

// Close implements screen.Closer. A replay that covers a game shares that game's
// Env.Context, so it must end its own work.
func (m *Model) Close() {
	m.request.Cancel()
	m.advice.cancel()
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	_, isTrying := m.state.(*trying)
	_, onVerdict := m.state.(*verdict)
	needsReview := !isTrying && (screen.Pressed(msg, mistakeKeys...) || onVerdict && screen.Pressed(msg, keyTry))
	var more tea.Cmd
	m.advice.update(msg)
	switch judged, ok := m.request.Answer(msg); {
	case ok:
		m.shots.setReview(judged, m.advice.seats())
		more = m.advice.start(m.shots.env.Context) // only now, so that it does not slow the verdict
		if m.postponed != nil {
			msg = m.postponed
		}
	case m.shots.review == nil && needsReview:
		m.postponed = msg
		return nil, nil
	case screen.IsInput(msg):
		m.postponed = nil
	}
	e, cmd := m.state.Update(msg)
	m.state = m.next(e)
	return nil, tea.Batch(cmd, more)
}

// next returns the state that an event leads to. It holds every transition.
func (m *Model) next(e event) screen.State[event] {
	switch e {
	case choseShots:
		return m.shots
	case choseVerdict:
		return &verdict{m.shots, m.advice}
	case choseTry:
		return newTrying(m.shots.game, m.shots.at)
	default:
		return m.state
	}
}

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool { return screen.Captures(m.state, press) }

// View implements screen.Screen.
func (m *Model) View(page views.Page) layout.Frame { return m.state.View(page) }

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

const lessonHelp = "On the board, + and { } show the reason for a mistake, and ✸ the likeliest square."

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	rules := m.shots.Rules
	return screen.Help{Topic: "replay, " + rules.Name + " rules", Paragraphs: []string{
		words.Turns(rules) + " " + words.Touching(rules),
		"Each shot is judged by what its shooter knew. Aim is 100% for always choosing the best square. " +
			"Luck is the hits made less the hits that the odds promised.",
		"A ! on the bar or a digit in the race marks a mistake: click it to go there. " +
			"The best square stays hidden until you try the position or show the heat map.",
		"In the race, each player's shots run from left to right: ✕ hit, and ▓ sank a ship.",
		lessonHelp,
	}}
}
