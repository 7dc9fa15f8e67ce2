// Package battleship is the Battleship screen, whoever the opponent is.
//
// The screen is always in one state, such as placing a ship or switching players.
// states.go lists the states and says which follows which.
package battleship

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Options is a seat at a table, and how the player came to it.
type Options struct {
	Seat    *table.Occupant
	Leave   func()             // is called on leaving, in a command
	Resumed bool               // the game was under way already
	Rival   history.DailyRival // may be set for a daily sea

	Hosting *guest.Hosting // the port that is open for the other player, or nil
	Invited bool           // the other player has the line to that port already
	Guest   bool           // the table is on the other player's machine

	Correspondence *Correspondence // is set if the players may come and go, as in a club
}

// Model is the Battleship screen.
type Model struct {
	*game
	state  state
	feed   screen.Feed
	pacing pacing
}

// New returns the screen for a seat.
func New(env *screen.Env, options Options) *Model {
	return &Model{game: &game{Base: screen.Base{Env: env}, Options: options}}
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd {
	m.seen = m.Seat.State()
	m.begin()
	opening := started
	if m.Resumed {
		opening = resumed
	}
	if m.Resumed || m.remote() {
		m.guard.On(m.Env)
	}
	return tea.Batch(m.follow(opening), m.pauseIfDue(), m.feed.Start(m.Env, m.Seat.Subscription))
}

// Update implements tea.Model. The current state handles the message, and may make a
// move. The screen then follows the state's event, and the events from the table.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	shared := m.updateShared(msg)
	caughtUp := m.skipPause(msg)
	happened, handled := m.state.Update(msg)
	if m.noteSuspension(msg) {
		happened = suspended
	}
	entered := m.follow(happened)
	return m, tea.Batch(shared, caughtUp, handled, entered, m.followTable(msg))
}

// View implements tea.Model.
func (m *Model) View() string { return screen.Frame(m).String() }

// Draw implements screen.Screen.
func (m *Model) Draw(page views.Page) layout.Frame {
	if !is[*inviting](m.state) {
		page.Notice = strings.TrimSpace(m.news() + " " + page.Notice)
	}
	page.Notice = cmp.Or(m.move.notice(), page.Notice)
	return m.state.View(page)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Captures implements screen.Screen.
func (m *Model) Captures(press tea.KeyMsg) bool { return m.state.Captures(press) }

// HoldsInput implements screen.Screen. While a move is saved all input waits, so
// that a key typed ahead meets the position that it was meant for.
func (m *Model) HoldsInput(msg tea.Msg) bool {
	return m.move.saving.Waiting() || m.state.HoldsInput(msg)
}

// Status implements screen.Screen.
func (m *Model) Status() screen.Status {
	result, _ := m.state.(*dailyOver)
	return screen.Status{
		Title: m.title(), Notice: m.news(), LeaveWarning: m.leaveWarning(), Unfinished: !m.seen.Outcome.Over(),
		ReleasesMouse: is[*inviting](m.state) || result != nil && result.sharing,
	}
}

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	if m.seen.Solo {
		return dailyHelp(m.Env.CalendarHelp)
	}
	text := append(words.BattleshipRules(m.seen.Rules), "On a board: ■ ship   ○ miss   ✕ hit   ▓ sunk   ( ) last shot")
	if m.Hosting != nil {
		text = append(text, "To join: "+m.joinCommand(), "Host key: "+m.Hosting.Fingerprint)
	}
	return screen.Help{Topic: m.seen.Rules.Name + " rules", Paragraphs: text}
}

// Close implements screen.Screen. Closing a table waits for any move that is being saved.
func (m *Model) Close() tea.Cmd {
	return func() tea.Msg {
		m.Leave()
		return nil
	}
}
