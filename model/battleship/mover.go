package battleship

import (
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// usualSave is how long all input waits for a move to be saved, so that keys
// typed ahead meet the position that they were meant for.
const usualSave = 150 * time.Millisecond

// mover makes the player's moves at the table. Where saving may wait for a
// database it makes them in a command, one at a time.
type mover struct {
	env *screen.Env

	start   tea.Cmd // of the move that the state has just asked for
	saving  screen.Request[error]
	usual   screen.Timer // runs for usualSave
	refusal string       // of the latest move made in a command, until the next key
}

// make makes a move. It returns the table's refusal only if that is known at once.
func (m *mover) make(move func() error) error {
	switch {
	case !m.env.SavesWait:
		return move()
	case m.saving.Waiting():
		return errors.New("your last move is still being saved")
	default:
		m.start = tea.Batch(m.usual.Start(m.env.Clock, usualSave), m.saving.Ask(move))
		return nil
	}
}

// command returns the command for the move that has been asked for, once.
func (m *mover) command() (start tea.Cmd) {
	start, m.start = m.start, nil
	return start
}

func (m *mover) update(msg tea.Msg) {
	if err, ok := m.saving.Answer(msg); ok {
		m.refusal = words.Sentence(err)
		m.usual.Stop()
	}
	if m.usual.Fired(msg) {
		m.usual.Stop()
	}
	if screen.IsInput(msg) {
		m.refusal = ""
	}
}

// holdsInput keeps back all input for a moment. If the save is slow, the cursor
// moves and the player can leave, and only another move waits. So does a typed
// square, which the state that the move ends would throw away.
func (m *mover) holdsInput(msg tea.Msg) bool {
	moves := screen.Clicked(msg) || screen.Pressed(msg, screen.KeySelect, resigningKeys.yes,
		draftKeys.scatter, draftKeys.undo, draftKeys.pickUp, draftKeys.previous)
	press, _ := msg.(tea.KeyMsg)
	typed := press.Type == tea.KeyRunes && screen.IsBoardKey(press)
	return m.saving.Waiting() && (m.usual.Running() || moves || typed)
}

// notice tells of a slow or a refused save, or returns "".
func (m *mover) notice() string {
	if m.saving.Waiting() && !m.usual.Running() {
		return "Saving your move…"
	}
	return m.refusal
}
