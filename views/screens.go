package views

import (
	"example.com/warroom/internal/screens"
	"example.com/warroom/views/internal/draw"
)

// Draw draws one of warroom's own screens, whose data is not exported.
func (page Page) Draw(s screens.Screen) Frame {
	switch p := page.layout(); s := s.(type) {
	case screens.DailyShare:
		return dailyShare(p, s)
	case screens.Message:
		return p.EmptyList(s.Title, s.Headline, s.Text)
	case screens.Calendar:
		return calendar(p, s)
	case screens.Lobby:
		return lobby(p, s)
	case screens.List:
		return list(p, s)
	case screens.Line:
		return lineToSelect(p, s)
	default:
		return p.Compose("WARROOM", "", "", draw.Block{})
	}
}
