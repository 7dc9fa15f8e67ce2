// Package watch holds the screens that show other people's games: those of two
// programs in the arena, and those at a table over SSH.
package watch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

type event int

const (
	nothing event = iota
	gameCame
	noMoreGames
)

// Arena shows games one after another. Each has been played before it is shown,
// so no pace can change the result or make a bot late.
// It has two states: waiting and showing.
type Arena struct {
	series
	state screen.State[event]
}

// series is what the states share, and what lasts from one game to the next.
type series struct {
	screen.Base
	source  func() (match.Watched, bool) // nil once it has no more games
	request screen.Request[*played]
	games   int64 // begun so far
	*played       // the latest

	paused, otherBoard bool
}

type played struct {
	match.Watched
	game battleship.Public // as it ended; zero after a forfeit in placing
}

// NewArena returns the screen for the games that source gives.
func NewArena(env *screen.Env, source func() (match.Watched, bool)) *Arena {
	m := &Arena{series: series{Base: screen.Base{Env: env}, source: source}}
	m.state = waiting{&m.series}
	return m
}

// Init implements tea.Model.
func (m *Arena) Init() tea.Cmd { return m.fetch() }

// Update implements tea.Model.
func (m *Arena) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	e, cmd := m.state.Update(msg)
	return m, tea.Batch(cmd, m.next(e))
}

// View implements tea.Model.
func (m *Arena) View() string { return screen.Frame(m).String() }

// next starts the state that an event leads to. It holds every transition.
func (m *Arena) next(e event) tea.Cmd {
	switch e {
	case gameCame:
		game := &showing{series: &m.series}
		m.state = game
		return game.schedule()
	case noMoreGames:
		m.state = waiting{&m.series}
	}
	return nil
}

// Draw implements screen.Screen.
func (m *Arena) Draw(page views.Page) layout.Frame { return m.state.View(page) }

func (s *series) fetch() tea.Cmd {
	source := s.source
	if source == nil || s.request.Waiting() {
		return nil
	}
	return s.request.Ask(func() *played {
		saved, ok := source()
		if !ok {
			return nil
		}
		if saved.Battleship == nil {
			return &played{Watched: saved}
		}
		game, err := saved.Battleship.Replay()
		if err != nil {
			return nil
		}
		winner, _ := game.Public().Outcome.Winner()
		saved.Loser = winner.Other()
		return &played{saved, game.Public()}
	})
}

// receive keeps the next game, if msg brings it.
func (s *series) receive(msg tea.Msg) event {
	switch game, ok := s.request.Answer(msg); {
	case game != nil:
		s.played, s.games = game, s.games+1
		return gameCame
	case ok:
		s.source = nil
		return noMoreGames
	}
	return nothing
}

// place says where the latest game stands in the series, such as "2 of 3".
func (s *series) place() string {
	return strings.TrimSuffix(fmt.Sprint(s.games, " of ", s.Of), " of 0")
}

func (p *played) scoreAfter() engine.Score { return p.Score.After(engine.WinFor(p.Loser.Other())) }

// adjust reports whether msg is a key that changes how games are shown, and obeys it.
func (s *series) adjust(msg tea.Msg) bool {
	switch {
	case screen.Pressed(msg, screen.KeyStep):
		s.paused = true
	case screen.Pressed(msg, screen.KeyPlay):
		s.paused = !s.paused
	case screen.Pressed(msg, screen.KeyOtherBoard):
		s.otherBoard = !s.otherBoard
	default:
		return screen.ChangeSpeed(s.Env, msg)
	}
	return true
}

// Keys implements screen.Screen. They are the same in both states.
func (s *series) Keys() screen.KeyMap {
	step := screen.Described(screen.KeyStep, "next shot")
	pace := []key.Binding{screen.PlayKey(!s.paused), step, screen.KeyFaster, screen.KeySlower}
	return screen.KeyMap{
		Short: append(slices.Clip(pace), screen.KeyToEnd, s.Env.Back, screen.KeyHelp),
		Full:  append(pace, screen.Described(screen.KeyToEnd, "end of this game"), screen.KeyOtherBoard),
	}
}

// Help implements screen.Screen.
func (*Arena) Help() screen.Help {
	return screen.Help{Topic: "arena", Paragraphs: []string{
		"Two programs play game after game. You see both fleets; they do not.",
		"Each game is played before it is shown, so speed and pauses change nothing.",
		"Quit for the standings of the games seen to their end, and the report of any forfeit.",
	}}
}
