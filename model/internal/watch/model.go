// Package watch is the screen that shows games between two programs.
package watch

import (
	"fmt"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

// pauses holds the time from one volley to the next at each speed.
var pauses = [library.WarSpeeds]time.Duration{
	1500 * time.Millisecond, 900 * time.Millisecond, 500 * time.Millisecond, 150 * time.Millisecond, screen.FrameTime,
}

// endPause is how long the end of a game stays before the next begins.
const endPause = 3 * time.Second

// Model shows games one after another. Each has been played before it is shown,
// so no pace can change the result or make a bot late.
type Model struct {
	env  *screen.Env
	next func() (record.Record, bool)

	header   record.Header
	game     battleship.Public // as it ended
	shown    int               // of its volleys
	games    int               // begun so far
	fetching bool
	noMore   bool

	paused     bool
	otherBoard bool
	timer      screen.Timer
	impact     widget.Animation
}

type gameMsg struct {
	header record.Header
	game   battleship.Public
	found  bool
}

// New returns the screen for the games that next gives.
func New(env *screen.Env, next func() (record.Record, bool)) *Model {
	return &Model{env: env, next: next, noMore: next == nil}
}

// Init implements screen.Screen.
func (m *Model) Init() tea.Cmd { return m.fetch() }

func (m *Model) fetch() tea.Cmd {
	if m.fetching || m.noMore {
		return nil
	}
	m.fetching = true
	next := m.next
	return func() tea.Msg {
		saved, ok := next()
		if !ok || saved.Battleship == nil {
			return gameMsg{}
		}
		game, err := saved.Battleship.Replay()
		if err != nil {
			return gameMsg{}
		}
		return gameMsg{saved.Header, game.Public(), true}
	}
}

func (m *Model) atEnd() bool { return m.shown == len(m.game.Volleys) }

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	var cmd tea.Cmd
	switch fetched, isGame := msg.(gameMsg); {
	case isGame:
		m.fetching, m.noMore = false, !fetched.found
		if fetched.found {
			m.header, m.game, m.shown, m.games = fetched.header, fetched.game, 0, m.games+1
		}
	case m.timer.Fired(msg):
		cmd = m.step()
	case screen.Pressed(msg, widget.KeyStep):
		m.paused, cmd = true, m.step()
	case screen.Pressed(msg, widget.KeyPlay):
		m.paused = !m.paused
	case screen.Pressed(msg, widget.KeyToEnd):
		m.shown = len(m.game.Volleys)
	case screen.Pressed(msg, widget.KeyOtherBoard):
		m.otherBoard = !m.otherBoard
	case !widget.ChangeSpeed(m.env, msg):
		return nil, m.impact.Update(m.env, msg)
	}
	return nil, tea.Batch(cmd, m.schedule())
}

// step shows the next volley, or goes on to the next game.
func (m *Model) step() tea.Cmd {
	if m.atEnd() {
		return m.fetch()
	}
	m.shown++
	return m.impact.Start(m.env, widget.ImpactTime(m.game.Volleys[m.shown-1].Shots...))
}

func (m *Model) schedule() tea.Cmd {
	m.timer.Stop()
	switch {
	case m.paused, m.fetching, m.atEnd() && m.noMore:
		return nil
	case m.atEnd():
		return m.timer.Start(m.env.Clock, endPause)
	default:
		return m.timer.Start(m.env.Clock, pauses[m.env.Settings().WarSpeed-1])
	}
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame {
	if m.games == 0 {
		text := "The first game is being played."
		if m.noMore {
			text = "No game got as far as a shot. Quit to see why."
		}
		return page.Question(views.Question{Title: "Arena", Text: text})
	}
	rules, names, volleys := m.game.Rules, m.header.Names(), m.game.Volleys[:m.shown]
	view := views.Battle{
		Contest: views.Contest{Rules: rules, Names: names, Score: m.header.Score},
		Turn:    1, Log: volleys[max(m.shown-2, 0):], OtherBoard: m.otherBoard,
		Prompt: views.Prompt{Text: fmt.Sprintf("Game %d, speed %d of %d.", m.games, m.env.Settings().WarSpeed, len(pauses))},
	}
	for owner := range view.Boards {
		view.Boards[owner] = views.Board{Title: words.Waters(names[owner]), Owner: engine.Seat(owner), Side: rules.Side(), Ships: m.game.Revealed[owner]}
	}
	for i, volley := range volleys {
		target := &view.Boards[volley.Seat.Other()]
		for _, shot := range volley.Shots {
			target.Sea = target.Sea.After(shot, rules)
		}
		target.Last = volley.Shots
		if i == m.shown-1 {
			target.Impact, view.Turn = m.impact.Progress, widget.TurnNumber(volleys, volley.Seat)
		}
	}
	if m.atEnd() {
		view.Score, view.Prompt.Text = m.header.Score.After(m.game.Outcome), m.result()
	}
	return page.Battle(view)
}

func (m *Model) result() string {
	winner, _ := m.game.Outcome.Winner()
	names := m.header.Names()
	result := names[winner] + " wins."
	if m.game.Resigned {
		result = names[winner.Other()] + " forfeits. " + result
	}
	if m.noMore {
		result += " Quit for the standings."
	}
	return result
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	play, step := widget.PlayKey(!m.paused), screen.Described(widget.KeyStep, "next shot")
	return screen.KeyMap{
		Short: []key.Binding{play, step, widget.KeyFaster, widget.KeySlower, widget.KeyToEnd, m.env.Back, screen.KeyHelp},
		Full:  []key.Binding{play, step, widget.KeyFaster, widget.KeySlower, screen.Described(widget.KeyToEnd, "end of this game"), widget.KeyOtherBoard},
	}
}

// Help implements screen.Screen.
func (*Model) Help() screen.Help {
	return screen.Help{Topic: "arena", Paragraphs: []string{
		"Two programs play game after game. You see both fleets; they do not.",
		"Each game is played before it is shown, so speed and pauses change nothing.",
		"Quit to see the standings, and the report of any forfeit.",
	}}
}
