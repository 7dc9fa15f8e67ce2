package views

import (
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/views/internal/draw"
)

// Draw draws one of warroom's own screens, whose data is not exported.
func (page Page) Draw(s viewdata.Screen) Frame {
	switch p := page.layout(); s := s.(type) {
	case viewdata.DailyShare:
		return dailyShare(p, s)
	case viewdata.Message:
		return p.EmptyList(s.Title, s.Headline, s.Text)
	case viewdata.Calendar:
		return calendar(p, s)
	case viewdata.Lobby:
		return lobby(p, s)
	case viewdata.List:
		return list(p, s)
	case viewdata.Line:
		return lineToSelect(p, s)
	default:
		return p.Compose("WARROOM", "", "", draw.Block{})
	}
}
