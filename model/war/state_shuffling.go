package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/layout"
)

// shuffling shows the deck being shuffled.
type shuffling struct{ opening }

func (s *shuffling) start() tea.Cmd { return s.schedule(false) }

func (s *shuffling) Update(msg tea.Msg) (event, tea.Cmd) {
	passed, woken := s.wake(msg)
	if !woken {
		return nothing, nil
	}
	done := s.pass(passed)
	s.obey(msg)
	switch {
	case s.show.begun():
		return cardPlayed, nil
	case done:
		return shuffled, nil
	default:
		return nothing, s.start()
	}
}

// following returns the deal's opening, which starts with the time that the shuffle ran over.
func (s *shuffling) following() opening { return opening{s.game, s.elapsed - openingTime} }

func (s *shuffling) View(page views.Page) layout.Frame {
	view := s.view(cards.Shuffling, "Shuffling deck")
	view.Table.Piles = [2]int{}
	return page.War(view)
}
