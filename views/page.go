// Package views draws warroom. Each screen is a method of Page that turns
// plain data into a Frame, and nothing here keeps state or knows a rule.
//
// A Frame also knows what lies at each position, so one layout serves both
// drawing and clicking.
package views

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Page is what every screen is drawn on.
type Page struct {
	Theme         *draw.Theme
	Width, Height int           // of the window
	Keys          []key.Binding // for the footer, most useful first
	Notice        string        // a warning to show above the footer
}

func (page Page) layout() *layout.Page {
	return layout.NewPage(page.Theme, draw.Pt(page.Width, page.Height), page.Keys, page.Notice)
}

// Fits reports whether the window is large enough to play in.
func (page Page) Fits() bool {
	return page.Width >= layout.Smallest.X && page.Height >= layout.Smallest.Y
}

// TooSmall asks for a larger window, in as much of the request as fits.
func (page Page) TooSmall() layout.Frame {
	p := page.layout()
	line := func(text string) draw.Block { return draw.Text(draw.Truncated(text, page.Width, "")) }
	return p.Centre(draw.Stack(draw.Centre,
		line(p.Strong.Render("too small")),
		line(fmt.Sprintf("needs %d×%d", layout.Smallest.X, layout.Smallest.Y)),
		line(p.Faint.Render(fmt.Sprintf("now %d×%d", page.Width, page.Height))),
		line("ctrl+c quits"),
	))
}
