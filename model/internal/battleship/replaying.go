package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/replay"
	"example.com/warroom/model/internal/screen"
)

var keyEndReplay = screen.Bind("esc", "back", "esc")

// replaying shows the replay of a game over SSH without leaving the table, so
// that the connection stays and a rematch can follow.
type replaying struct {
	*replay.Model
	end state // the end of the game, to go back to
}

// newReplaying returns the replay, or end if there is none.
func newReplaying(g *game, end state) state {
	finished, ok := g.seat.Record()
	if !ok {
		return end
	}
	model, err := replay.New(g.env, finished, keyEndReplay)
	if err != nil {
		return end
	}
	return &replaying{model, end}
}

func (s *replaying) start() tea.Cmd { return s.Init() }

func (s *replaying) Captures(press tea.KeyMsg) bool {
	return screen.Pressed(press, keyEndReplay) || screen.Captures(s.Model, press)
}

func (s *replaying) Update(msg tea.Msg) (event, tea.Cmd) {
	if press, _ := msg.(tea.KeyMsg); screen.Pressed(msg, keyEndReplay) && !screen.Captures(s.Model, press) {
		return replayClosed, nil
	}
	_, cmd := s.Model.Update(msg)
	if !screen.IsInput(msg) { // its verdict and its celebration may still be coming
		_, more := s.end.Update(msg)
		cmd = tea.Batch(cmd, more)
	}
	return nothing, cmd
}
