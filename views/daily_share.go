package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/internal/viewdata"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
)

// dailyShare draws no border, which would be selected along with the text.
func dailyShare(p *layout.Page, s viewdata.DailyShare) Frame {
	say := func(style draw.Style, words string) draw.Block {
		return draw.Paragraph(style, lipgloss.Left, words, p.Width)
	}
	headline, strip, _ := strings.Cut(s.Text, "\n")
	strip, par, _ := strings.Cut(strip, "\n")
	body := draw.Stack(lipgloss.Left,
		say(p.Faint, "Offered to the clipboard. If it does not paste, select it here:"), draw.Blank,
		say(p.Strong, headline), shotStrip(p, strip, p.Width), say(p.Strong, par))
	if s.Command != "" {
		body = draw.Stack(lipgloss.Left,
			body,
			draw.Blank,
			say(p.Faint, "This prints the day's result:"),
			say(p.Accent, s.Command),
		)
	}
	return p.Compose("DAILY SEA", s.Date, "", body)
}
