package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// slowSave is how long a save takes before the screen mentions it.
const slowSave = 150 * time.Millisecond

// move is the player's latest move. Every move is made in a command, since saving it may
// wait for a disk, and the table reports it only once it is saved.
type move struct {
	saving  screen.Request[error]
	saved   func() tea.Cmd // is called in Update once the move is saved, or is nil
	quick   screen.Timer   // runs for slowSave
	refusal string         // stays on show until the next move
}

// makeMove returns the command that makes a move.
func (g *game) makeMove(atTable func() error, saved func() tea.Cmd) tea.Cmd {
	m := &g.move
	m.saved, m.refusal = saved, ""
	return tea.Batch(m.saving.Ask(atTable), m.quick.Start(g.Env.Clock, slowSave))
}

// updateMove takes the table's answer. After a refusal, the keys that were typed
// ahead would act on a position that they were not meant for, so they are dropped.
func (g *game) updateMove(msg tea.Msg) tea.Cmd {
	m := &g.move
	err, answered := m.saving.Answer(msg)
	if answered || m.quick.Fired(msg) {
		m.quick.Stop()
	}
	switch {
	case err != nil:
		m.refusal = words.Sentence(err)
		return g.GoTo(screen.DropInput{})
	case answered && m.saved != nil:
		return m.saved()
	default:
		return nil
	}
}

// notice tells of a slow or a refused save, or returns "".
func (m *move) notice() string {
	if m.saving.Waiting() && !m.quick.Running() {
		return "Saving your move…"
	}
	return m.refusal
}

func (g *game) fire(squares ...battleship.Square) tea.Cmd {
	return g.makeMove(func() error { return g.Seat.Fire(squares) }, nil)
}

func (g *game) mark(squares []battleship.Square) tea.Cmd {
	return g.makeMove(func() error { return g.Seat.Mark(squares) }, nil)
}

// arrange replaces the fleet with that of a new draft, which is worked out in the command.
func (g *game) arrange(change func(match.Draft, table.State) (match.Draft, error)) tea.Cmd {
	draft, seen := g.draft, g.seen
	g.placement.nextLift, g.placement.placedAt = 0, time.Time{}
	atTable := func() (err error) {
		if draft, err = change(draft, seen); err != nil {
			return err
		}
		return g.Seat.Arrange(draft.Fleet)
	}
	return g.makeMove(atTable, func() tea.Cmd {
		g.draft = draft
		return nil
	})
}
