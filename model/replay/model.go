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
	screen.Base
	shots   *stepping // kept while another state shows
	advice  *advice
	state   screen.State[event]
	request screen.Request[ai.Analysis]
}

// New returns the replay of a record of Battleship, or says why it has none.
func New(env *screen.Env, kept library.Library, saved record.Record) (*Model, error) {
	g, err := newGame(saved)
	if err != nil {
		return nil, err
	}
	m := &Model{Base: screen.Base{Env: env}, shots: &stepping{game: g, env: env}, advice: newAdvice(env, kept, g)}
	m.state = m.next(choseVerdict)
	return m, nil
}

// Init implements tea.Model. It starts the review, which takes a moment.
func (m *Model) Init() tea.Cmd {
	public, players := m.shots.Public, m.shots.header.Players
	return m.request.Compute(m.Env.Context, func(ctx context.Context) (ai.Analysis, error) {
		return coach.Review(ctx, public, players)
	})
}

// Close implements screen.Screen. A replay that covers a game shares that game's
// Env.Context, so it must end its own work.
func (m *Model) Close() tea.Cmd {
	m.request.Cancel()
	m.advice.cancel()
	return nil
}

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	var more tea.Cmd
	m.advice.update(msg)
	if judged, ok := m.request.Answer(msg); ok {
		m.shots.setReview(judged, m.advice.seats())
		more = m.advice.start(m.Env.Context) // only now, so that it does not slow the verdict
	}
	e, cmd := m.state.Update(msg)
	m.state = m.next(e)
	return m, tea.Batch(cmd, more)
}

// View implements tea.Model.
func (m *Model) View() string { return screen.Frame(m).String() }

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

// HoldsInput keeps a key that leads to a mistake until the review has found them.
func (m *Model) HoldsInput(msg tea.Msg) bool {
	_, isTrying := m.state.(*trying)
	_, onVerdict := m.state.(*verdict)
	needsReview := screen.Pressed(msg, mistakeKeys...) || onVerdict && screen.Pressed(msg, keyTry)
	return m.request.Waiting() && !isTrying && needsReview
}

// Captures implements screen.Screen.
func (m *Model) Captures(press tea.KeyMsg) bool { return m.state.Captures(press) }

// Draw implements screen.Screen.
func (m *Model) Draw(page views.Page) layout.Frame { return m.state.View(page) }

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
