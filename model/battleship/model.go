// Package battleship is the Battleship screen, whoever the opponent is.
//
// The screen is always in one state, such as placing a ship or handing over the
// keyboard. Each state is a type in its own file, and is thrown away when it
// ends. transitions.go says which follows which.
package battleship

import (
	"cmp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// state is one state of the screen. A move needs no event: the table reports it.
type state = screen.State[event]

// starter is a state that has something to do as it begins.
type starter interface{ start() tea.Cmd }

// Sitting is a seat at a table, and how the player came to it.
type Sitting struct {
	Seat    *table.Occupant
	Resumed bool           // the game was under way already
	Hosting *guest.Hosting // the port that is open for the other player, or nil
	Invited bool           // the other player has the line to that port already
	Guest   bool           // the table is on the other player's machine
	Close   func()         // is called on leaving
	// CalendarHelp replaces what the daily sea's help says of the calendar, if it is set.
	CalendarHelp string
	// Rival may be set for a daily sea.
	Rival history.DailyRival
	// Rematch is set in a club, where playing again is a new challenge.
	Rematch func(opponent string, rules battleship.Rules) screen.Destination
	// Stakes is set in a club. It may wait for the database.
	Stakes func() membership.Stakes
	// Next is set in a club, and leads to the next game that needs the player.
	Next screen.Destination
}

// Model is the Battleship screen.
type Model struct {
	*game
	sitting Sitting
	state   state
	feed    screen.Feed
	pause   screen.Timer // runs while a shot that came at once is held back
	wait    screen.Timer // runs while the player waits for another member's shot

	resigning bool // so no shot is held back ahead of the end
}

// computerPause is the least time before each shot of the computer or a bot is
// shown, so that the one before it can be seen.
const computerPause = 550 * time.Millisecond

// New returns the screen for a seat.
func New(env *screen.Env, at Sitting) *Model {
	g := &game{env: env, mover: mover{env: env}, seat: at.Seat, hosting: at.Hosting, isGuest: at.Guest, rival: at.Rival}
	g.inClub = at.Rematch != nil
	return &Model{game: g, sitting: at}
}

// Init implements screen.Screen.
func (m *Model) Init() tea.Cmd {
	m.begin()
	m.seen = m.seat.State()
	opening := started
	if m.sitting.Resumed {
		opening = resumed
	}
	if opening == resumed || m.remote() {
		m.guard.On(m.env)
	}
	return tea.Batch(m.follow(opening), m.pauseIfDue(), m.feed.Start(m.env, m.seat.Subscription))
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	cmds := []tea.Cmd{m.feed.Update(m.env, msg), m.impacts[0].Update(m.env, msg), m.impacts[1].Update(m.env, msg)}
	cmds = append(cmds, m.stakes.update(m.env.Clock, msg))
	m.tips.update(msg)
	m.mover.update(msg)
	m.tips.settleHeatMap(m.seen.Seat, &m.mover)
	happened, cmd := m.state.Update(msg)
	switch msg.(type) {
	case screen.SuspendingMsg:
		happened = suspended
		m.seat.Suspend(true)
	case tea.SuspendMsg: // it arrives on the way back, just after "fg" and Enter
		m.guard.On(m.env)
		m.seat.Suspend(false)
	}
	if screen.Pressed(msg, screen.KeyOtherBoard) {
		m.otherBoard = !m.otherBoard
	} else if screen.IsInput(msg) {
		m.otherBoard = false
	}
	switch happened {
	case choseUnfinished:
		return screen.HostInstead{Game: *m.state.(*inviting).unfinished}, nil
	case choseRematch:
		if m.inClub {
			return m.sitting.Rematch(m.otherName(), m.seen.Rules), nil
		}
		_ = m.mover.make(m.seat.AskRematch) // it is refused only if the rematch has begun
		happened = nothing
	case choseNext:
		return m.sitting.Next, nil
	case choseLeave:
		return screen.ToMenu{}, nil
	case choseCalendar:
		return screen.ToCalendar{Date: daily.Date(m.seen.Daily), Name: m.name()}, nil
	case choseReplay:
		if finished, ok := m.seat.Record(); ok {
			return screen.Replay{Game: finished}, nil
		}
	}
	m.resigning = happened == gaveUp || m.resigning && m.mover.refusal == ""
	if m.pause.Fired(msg) || m.resigning {
		m.pause.Stop()
	}
	// The state's own event comes first, while that state is still the current one.
	cmds = append(cmds, cmd, m.mover.command(), m.follow(happened))
	for update, ok := m.seat.Next(m.mayShow); ok; update, ok = m.seat.Next(m.mayShow) {
		if update.Event == table.Cancelled { // the club says why
			return screen.ToMenu{}, nil
		}
		m.countEarlierShot(update.Event)
		m.seen = update.State
		cmds = append(cmds, m.follow(update.Event))
		if update.Event != nothing && !m.resigning {
			cmds = append(cmds, m.pauseIfDue())
		}
	}
	m.waitedEnough = m.waitedEnough || m.wait.Fired(msg)
	if is[*waiting](m.state) && m.seen.MayFire(m.waitedEnough) {
		cmds = append(cmds, m.follow(stoppedWaiting))
	}
	return nil, tea.Batch(append(cmds, m.waitIfDue())...)
}

// waitIfDue keeps the timer of table.LongestWait running for as long as the player waits.
func (m *Model) waitIfDue() tea.Cmd {
	switch {
	case !m.seen.FiresAhead || !m.seen.Firing() || m.seen.Ahead > 0 || m.seen.MayFire(m.waitedEnough):
		m.wait.Stop()
	case !m.wait.Running():
		return m.wait.Start(m.env.Clock, table.LongestWait)
	}
	return nil
}

// pauseIfDue starts the pause if the next shot comes at once, from a program or
// from somebody who fired ahead. It is saved, but the screen takes it from the table only after the pause.
func (m *Model) pauseIfDue() tea.Cmd {
	if !m.seen.Firing() || !m.seen.Replying && !m.seen.Players[m.seen.Turn].Kind.Program() {
		m.pause.Stop()
		return nil
	}
	return m.pause.Start(m.env.Clock, computerPause)
}

func (m *Model) mayShow(update table.Update) bool { return !update.Event.Shot() || !m.pause.Running() }

// follow does what an event calls for, and moves to the state that it leads to.
func (m *Model) follow(e event) tea.Cmd {
	var cmd tea.Cmd
	switch e {
	case nothing, gaveUp:
		return nil
	case table.TurnKept, table.TurnPassed, table.GameEnded, table.FiredAhead:
		cmd = m.startImpact(e)
	case table.RematchBegan:
		m.resigning = false
		m.begin()
		m.passKeyboardIfDue()
		m.guard.On(m.env)
	}
	if e == keyboardTaken || !m.private() {
		m.passKeyboardIfDue()
	}
	m.noteSeatTaken(e)
	cmd = tea.Batch(cmd, m.ringIfDue(e), m.readStakes())
	next := m.next(e)
	if next == m.state {
		return cmd
	}
	m.state = next
	if s, ok := next.(starter); ok {
		cmd = tea.Batch(cmd, s.start())
	}
	return cmd
}

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool {
	return screen.Captures(m.state, press)
}

// HoldsInput implements screen.InputHolder.
func (m *Model) HoldsInput(msg tea.Msg) bool {
	holder, ok := m.state.(screen.InputHolder)
	return m.mover.holdsInput(msg) || ok && holder.HoldsInput(msg)
}

// ReleasesMouse implements screen.MouseReleaser.
func (m *Model) ReleasesMouse() bool {
	if s, ok := m.state.(*dailyOver); ok {
		return s.sharing
	}
	return is[*inviting](m.state)
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) layout.Frame {
	if !is[*inviting](m.state) {
		page.Notice = strings.TrimSpace(m.news() + " " + page.Notice)
	}
	page.Notice = cmp.Or(m.mover.notice(), page.Notice)
	return m.state.View(page)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	if m.seen.Solo {
		return dailyHelp(m.sitting.CalendarHelp)
	}
	text := append(words.BattleshipRules(m.seen.Rules), "On a board: ■ ship   ○ miss   ✕ hit   ▓ sunk   ( ) last shot")
	if m.hosting != nil {
		text = append(text, "To join: "+m.joinCommand(), "Host key: "+m.hosting.Fingerprint)
	}
	return screen.Help{Topic: m.seen.Rules.Name + " rules", Paragraphs: text}
}

// Close implements screen.Closer.
func (m *Model) Close() {
	if m.env.SavesWait { // closing a table waits for the move that is being saved
		m.env.Clock.Go(m.sitting.Close)
		return
	}
	m.sitting.Close()
}
