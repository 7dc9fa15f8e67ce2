package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
)

// computerPause is the least time before each shot of the computer or a bot is
// shown, so that the one before it can be seen.
const computerPause = 550 * time.Millisecond

// pacing holds the timers that decide when the other's turn begins and ends on the screen.
type pacing struct {
	pause    screen.Timer // runs while a shot that came at once is held back
	wait     screen.Timer // runs until the player may fire ahead of a slow opponent
	skipping bool         // the player has cut the pause short
}

// followTable shows the table's updates in order, up to a shot that is held back.
func (m *Model) followTable(msg tea.Msg) tea.Cmd {
	if m.pacing.pause.Fired(msg) {
		m.pacing.pause.Stop()
	}
	cmds := []tea.Cmd{m.feed.Update(m.Env, msg)}
	for update, ok := m.Seat.Next(m.mayShow); ok; update, ok = m.Seat.Next(m.mayShow) {
		if update.Event == table.Cancelled { // the library's notice says why
			return m.GoTo(screen.ToMenu{})
		}
		m.countEarlierShot(update.Event)
		m.seen = update.State
		if update.Event != nothing {
			cmds = append(cmds, m.follow(update.Event), m.pauseIfDue())
		}
	}
	m.waitedEnough = m.waitedEnough || m.pacing.wait.Fired(msg)
	if is[*waiting](m.state) && m.seen.MayFire(m.waitedEnough) {
		cmds = append(cmds, m.follow(stoppedWaiting))
	}
	return tea.Batch(append(cmds, m.waitIfDue())...)
}

// skipPause shows the computer's shots at once if msg is the player's next one, so that it can be fired.
func (m *Model) skipPause(msg tea.Msg) tea.Cmd {
	if !is[*waiting](m.state) || !m.opponent().Program() || !takesTurn(msg) {
		return nil
	}
	m.pacing.skipping = true
	defer func() { m.pacing.skipping = false }()
	return m.followTable(nil)
}

// mayShow holds a shot back during the pause, unless the player has moved on.
func (m *Model) mayShow(update table.Update) bool {
	question, _ := m.state.(*resigning)
	return !update.Event.Shot() || !m.pacing.pause.Running() || m.pacing.skipping || question != nil && question.agreed
}

// pauseIfDue starts the pause if the next shot comes at once, from a program or from
// somebody who fired ahead. It is saved, but the screen takes it from the table only after the pause.
func (m *Model) pauseIfDue() tea.Cmd {
	if !m.seen.Firing() || !m.seen.Replying && !m.seen.Players[m.seen.Turn].Kind.Program() {
		m.pacing.pause.Stop()
		return nil
	}
	return m.pacing.pause.Start(m.Env.Clock, computerPause)
}

// waitIfDue keeps the timer of table.LongestWait running for as long as the player waits.
func (m *Model) waitIfDue() tea.Cmd {
	switch {
	case !m.seen.FiresAhead || !m.seen.Firing() || m.seen.Ahead > 0 || m.seen.MayFire(m.waitedEnough):
		m.pacing.wait.Stop()
	case !m.pacing.wait.Running():
		return m.pacing.wait.Start(m.Env.Clock, table.LongestWait)
	}
	return nil
}
