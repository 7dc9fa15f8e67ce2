package views

import (
	"example.com/warroom/internal/screens"
	"example.com/warroom/views/internal/draw"
)

// Draw draws one of warroom's own screens, whose data is not exported.
func (page Page) Draw(s screens.Screen) Frame {
	if s, ok := s.(screens.DailyShare); ok {
		return dailyShare(page.layout(), s)
	}
	return page.layout().Compose("WARROOM", "", "", draw.Block{})
}
