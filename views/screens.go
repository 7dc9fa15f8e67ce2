package views

import "example.com/warroom/internal/screens"

// Draw draws one of warroom's own screens, whose data is not exported.
func (page Page) Draw(s screens.Screen) Frame {
	if s, ok := s.(screens.DailyShare); ok {
		return dailyShare(page.layout(), s)
	}
	return Frame{}
}
