package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/war"
	"example.com/warroom/views"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/layout"
)

// dealing shows the deck being dealt. In a game by hand it lasts until the first tap.
type dealing struct{ opening }

func (s *dealing) start() tea.Cmd { return s.schedule(s.show.waitsForPerson()) }

func (s *dealing) Update(msg tea.Msg) (event, tea.Cmd) {
	passed, woken := s.wake(msg)
	if !woken {
		return nothing, nil
	}
	if s.pass(passed) {
		s.show.advance(s.elapsed-openingTime, s.paused)
	}
	s.obey(msg)
	if s.show.begun() {
		return cardPlayed, nil
	}
	return nothing, s.start()
}

func (s *dealing) View(page views.Page) layout.Frame {
	caption := "Dealing deck into two piles"
	if s.show.replay || s.show.byHand() && !s.moving() {
		caption = "The cards are dealt."
	}
	view := s.view(cards.Dealing, caption)
	dealt := int(view.Table.Progress * war.DeckSize)
	view.Table.Piles = [2]int{(dealt + 1) / 2, dealt / 2}
	return page.War(view)
}
