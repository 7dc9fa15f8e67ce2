package watch

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Spectator shows the games at a table as they are played. A watcher is told only what
// is public, so the screen has no fleet to show until a game is over.
type Spectator struct {
	screen.Base
	table *table.Subscription
	leave func()
	feed  screen.Feed

	seen       table.State
	impacts    [2]screen.Animation // of the latest shot at each sea
	otherBoard bool                // a window with room for one board shows the other, until the next shot
}

// NewSpectator returns the screen for a subscription from Table.Watch. It calls leave
// when it is closed.
func NewSpectator(env *screen.Env, watching *table.Subscription, leave func()) *Spectator {
	return &Spectator{Base: screen.Base{Env: env}, table: watching, leave: leave, seen: watching.State()}
}

// Init implements tea.Model.
func (m *Spectator) Init() tea.Cmd { return m.feed.Start(m.Env, m.table) }

// Update implements tea.Model.
func (m *Spectator) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	if screen.Pressed(msg, screen.KeyOtherBoard) {
		m.otherBoard = !m.otherBoard
	}
	cmds := []tea.Cmd{m.feed.Update(m.Env, msg), m.impacts[0].Update(m.Env, msg), m.impacts[1].Update(m.Env, msg)}
	for update, ok := m.table.Next(nil); ok; update, ok = m.table.Next(nil) {
		m.seen = update.State
		if update.Event.Shot() {
			volley := m.seen.Volleys[len(m.seen.Volleys)-1]
			m.otherBoard = false
			cmds = append(cmds, m.impacts[volley.Seat.Other()].Start(m.Env, screen.ImpactTime(volley.Shots...)))
		}
	}
	return m, tea.Batch(cmds...)
}

// View implements tea.Model.
func (m *Spectator) View() string { return screen.Frame(m).String() }

// Draw implements screen.Screen.
func (m *Spectator) Draw(page views.Page) layout.Frame {
	seen := m.seen
	view := views.Battle{
		GameHeader: views.GameHeader{Rules: seen.Rules, Names: seen.Names, Score: seen.Score},
		Turn:       screen.TurnNumber(seen.Volleys, seen.Turn), Log: seen.Volleys[max(len(seen.Volleys)-2, 0):],
		Prompt: layout.Prompt{Text: m.status()}, OtherBoard: m.otherBoard,
	}
	for _, owner := range engine.Seats() {
		view.Boards[owner] = screen.PublicBoard(seen, owner, m.impacts[owner])
	}
	return page.Battle(view)
}

// status says who has won, or whom the game is waiting for.
func (m *Spectator) status() string {
	seen := m.seen
	next := table.SeatToAct(seen.Public)
	switch name := seen.Names[next]; {
	case seen.Outcome.Over():
		return words.EndingOf(seen.Public, seen.Players, seen.Reason).Wordings()[0]
	case seen.Ready == [2]bool{}:
		return "Both are placing ships…"
	case seen.Presence[next] == table.Awaited, seen.Presence[next] == table.Away:
		return name + " is not connected."
	case !seen.Firing():
		return name + " is placing ships…"
	default:
		return name + " is aiming…"
	}
}

// Keys implements screen.Screen.
func (m *Spectator) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: []key.Binding{screen.Described(m.Env.Back, "stop watching"), screen.KeyHelp},
		Full:  []key.Binding{screen.KeyOtherBoard, m.Env.Back},
	}
}

// Help implements screen.Screen.
func (m *Spectator) Help() screen.Help {
	const watching = "You see every shot, and both fleets once the game is over."
	return screen.Help{
		Topic:      "watching",
		Paragraphs: append([]string{watching}, words.BattleshipRules(m.seen.Rules)...),
	}
}

// Close implements screen.Screen.
func (m *Spectator) Close() tea.Cmd {
	m.leave()
	return nil
}
