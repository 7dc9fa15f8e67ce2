package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views/draw"
)

// SetTheme swaps the theme of a running app.
func SetTheme(m tea.Model, theme *draw.Theme) { m.(*app).env.Theme = theme }

// FooterEnd returns the last words of the footer, which are the last of a frame.
func FooterEnd(m tea.Model) string {
	a := m.(*app)
	if _, helping := a.overlay.(*helpOverlay); helping {
		return "close help"
	}
	footer := a.screen.Keys().Short
	last := footer[len(footer)-1].Help()
	return last.Key + " " + last.Desc
}
