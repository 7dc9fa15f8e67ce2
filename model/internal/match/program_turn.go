package match

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
)

// ComputerPause is the least time before each shot of the computer or a bot, so
// that the one before it can be seen.
const ComputerPause = 550 * time.Millisecond

// programTurn is one turn of the computer or a bot: it thinks in a command, on
// its seat's view alone, and its answer is fired once the pause is over.
type programTurn struct {
	asked   screen.Token // zero unless a turn is under way
	askedAt time.Time
	shots   []battleship.Square
	timer   screen.Timer
}

type answerMsg struct {
	asked   screen.Token
	shots   []battleship.Square
	forfeit error
}

// start begins a turn, and returns the view to think about. It reports false if
// a turn is under way already or none is due.
func (t *programTurn) start(m *match) (battleship.View, bool) {
	defer m.lock()()
	view := m.game.View(computerSeat)
	if t.asked != 0 || !view.Firing() || view.Turn != computerSeat {
		return view, false
	}
	t.asked, t.askedAt = screen.NewToken(), m.clock.Now()
	return view, true
}

// update takes the answer and, in time, fires it. It returns the reason if the
// program has forfeited instead.
func (t *programTurn) update(m *match, msg tea.Msg) (tea.Cmd, error) {
	if answer, ok := msg.(answerMsg); ok && answer.asked == t.asked {
		if answer.forfeit != nil {
			*t = programTurn{}
			return nil, answer.forfeit
		}
		t.shots = answer.shots
		return t.timer.Start(m.clock, max(ComputerPause-m.clock.Now().Sub(t.askedAt), 0)), nil
	}
	if !t.timer.Fired(msg) {
		return nil, nil
	}
	defer m.lock()()
	shots := t.shots
	*t = programTurn{}
	if !m.game.Public().Firing() { // the player has resigned meanwhile
		return nil, nil
	}
	return nil, m.fire(computerSeat, shots)
}
