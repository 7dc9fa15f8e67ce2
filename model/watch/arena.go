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

// Arena shows games one after another. Each has been played before it is shown,
// so no pace can change the result or make a bot late.
type Arena struct {
	screen.Base
	source  func() (match.Watched, bool) // nil once it has no more games
	request screen.Request[*played]
	games   int64 // begun so far
	*played       // the latest

	paused, otherBoard bool
}

// played is a game, and how much of it has been shown.
type played struct {
	match.Watched
	game battleship.Public // as it ended; zero after a forfeit in placing

	shown  int // of the game's volleys
	timer  screen.Timer
	impact screen.Animation
}

// NewArena returns the screen for the games that source gives.
func NewArena(env *screen.Env, source func() (match.Watched, bool)) *Arena {
	return &Arena{Base: screen.Base{Env: env}, source: source}
}

// Init implements tea.Model.
func (m *Arena) Init() tea.Cmd { return m.fetch() }

// Update implements tea.Model.
func (m *Arena) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	switch game, ok := m.request.Answer(msg); {
	case game != nil:
		m.played, m.games = game, m.games+1
		return m, m.schedule()
	case ok:
		m.source = nil
	case m.waiting():
		m.adjust(msg)
	default:
		return m, m.playBack(msg)
	}
	return m, nil
}

// View implements tea.Model.
func (m *Arena) View() string { return screen.Frame(m).String() }

// Draw implements screen.Screen.
func (m *Arena) Draw(page views.Page) layout.Frame {
	if m.waiting() {
		return m.drawWaiting(page)
	}
	return m.drawGame(page)
}

func (m *Arena) fetch() tea.Cmd {
	source := m.source
	if m.request.Waiting() {
		return nil
	}
	return m.request.Ask(func() *played {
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
		return &played{Watched: saved, game: game.Public()}
	})
}

// place says where the latest game stands in the series, such as "2 of 3".
func (m *Arena) place() string {
	return strings.TrimSuffix(fmt.Sprint(m.games, " of ", m.Of), " of 0")
}

func (p *played) scoreAfter() engine.Score { return p.Score.After(engine.WinFor(p.Loser.Other())) }

// adjust reports whether msg is a key that changes how games are shown, and obeys it.
func (m *Arena) adjust(msg tea.Msg) bool {
	switch {
	case screen.Pressed(msg, screen.KeyStep):
		m.paused = true
	case screen.Pressed(msg, screen.KeyPlay):
		m.paused = !m.paused
	case screen.Pressed(msg, screen.KeyOtherBoard):
		m.otherBoard = !m.otherBoard
	default:
		return screen.ChangeSpeed(m.Env, msg)
	}
	return true
}

// Keys implements screen.Screen.
func (m *Arena) Keys() screen.KeyMap {
	step := screen.Described(screen.KeyStep, "next shot")
	pace := []key.Binding{screen.PlayKey(!m.paused), step, screen.KeyFaster, screen.KeySlower}
	return screen.KeyMap{
		Short: append(slices.Clip(pace), screen.KeyToEnd, m.Env.Back, screen.KeyHelp),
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
