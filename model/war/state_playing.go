package war

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// speeds holds about how many rounds a second each speed shows.
var speeds = [library.WarSpeeds]float64{0.35, 0.6, 1, 4, 30}

// playing shows the rounds, card by card.
type playing struct{ *game }

func (s playing) start() tea.Cmd {
	rest := time.Duration(float64(s.show.remaining()) / s.rate())
	return s.schedule(s.show.moving(), rest, s.show.waitsForPerson())
}

func (s playing) Update(msg tea.Msg) (event, tea.Cmd) {
	passed, woken := s.wake(msg)
	if !woken {
		return nothing, nil
	}
	s.show.advance(time.Duration(float64(passed)*s.rate()), s.paused)
	s.obey(msg)
	if s.show.ended {
		return allShown, nil
	}
	return nothing, s.start()
}

// rate returns how fast the playback runs. A game by hand keeps its own pace.
func (s playing) rate() float64 {
	if s.show.byHand() {
		return 1
	}
	return speeds[s.Env.Settings().WarSpeed-1]
}

func (s playing) View(page views.Page) layout.Frame { return page.War(s.view()) }
