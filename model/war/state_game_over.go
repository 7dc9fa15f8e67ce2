package war

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// gameOver shows the winner, and offers a rematch.
type gameOver struct {
	*game
	guard       screen.KeyRepeatGuard
	celebration screen.Animation
	problem     string
}

func (s *gameOver) start() tea.Cmd {
	s.guard.On(s.Env)
	return s.celebration.Start(s.Env, screen.CelebrationTime)
}

// Captures takes a refused key away from the app too, so that it cannot quit.
func (s *gameOver) Captures(press tea.KeyMsg) bool {
	return !press.Paste && s.guard.Refusal(s.Env, press) != ""
}

func (s *gameOver) Update(msg tea.Msg) (event, tea.Cmd) {
	stillTapping := s.noteTap(msg)
	switch {
	case !screen.IsInput(msg):
		return nothing, s.celebration.Update(s.Env, msg)
	case s.show.byHand() && screen.Pressed(msg, seatKeys[:]...):
		return nothing, nil // a tap too many needs no advice
	}
	s.problem = s.guard.Refusal(s.Env, msg)
	if stillTapping { // Enter and Space turn cards, and also start a rematch
		s.problem = "The game is over. To play again, press y."
	}
	if s.problem != "" {
		return nothing, nil
	}
	switch screen.ChoiceOf(msg) {
	case screen.PlayAgain:
		return choseRematch, nil
	case screen.WatchReplay:
		return choseReplay, nil
	case screen.Leave:
		return nothing, s.GoTo(screen.ToMenu{})
	}
	return nothing, nil
}

func (s *gameOver) View(page views.Page) layout.Frame {
	view := s.show.ending(s.header)
	view.Progress, view.Problem, view.Buttons = s.celebration.Progress, s.problem, screen.GameOverButtons()
	return page.WarOver(view)
}

func (s *gameOver) Keys() screen.KeyMap {
	keys := s.game.Keys()
	keys.Short = []key.Binding{screen.KeyPlayAgain, screen.KeyReplay, s.Env.Back, screen.KeyHelp}
	return keys
}
