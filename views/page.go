// Package views draws warroom. Each screen is a method of Page that turns
// plain data into a Frame, and nothing here keeps state or knows a rule. Missing
// or inconsistent data is drawn as far as it can be, without a panic.
//
// A Frame also knows what lies at each position, so one layout serves both
// drawing and clicking.
package views

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Page is what every screen is drawn on.
type Page struct {
	Theme         *Theme
	Width, Height int           // of the window
	Keys          []key.Binding // for the footer, most useful first
	Notice        string        // a warning to show above the footer
}

func (page Page) layout() *layout.Page {
	return layout.NewPage(&page.Theme.orDefault().styles, draw.Pt(page.Width, page.Height), page.Keys, page.Notice)
}

// Fits reports whether the window is large enough to play in.
func (page Page) Fits() bool {
	return page.Width >= layout.Smallest.X && page.Height >= layout.Smallest.Y
}

// TooSmall asks for a larger window, in as much of the request as fits.
func (page Page) TooSmall() Frame {
	p := page.layout()
	line := func(text string) draw.Block { return draw.Text(ansi.Truncate(text, page.Width, "")) }
	return p.Centre(draw.Stack(lipgloss.Center,
		line(p.Strong.Render("too small")),
		line(fmt.Sprintf("needs %d×%d", layout.Smallest.X, layout.Smallest.Y)),
		line(p.Faint.Render(fmt.Sprintf("now %d×%d", page.Width, page.Height))),
		line("ctrl+c quits"),
	))
}

// Theme holds the styles for one terminal.
type Theme struct{ styles draw.Theme }

// NewTheme returns the theme for a terminal. With ascii, frames hold nothing
// but ASCII. A nil renderer means Lip Gloss's default one.
func NewTheme(renderer *lipgloss.Renderer, ascii bool) *Theme {
	if renderer == nil || renderer.Output() == nil {
		renderer = lipgloss.DefaultRenderer() //nolint:forbidigo // the caller gave no other
	}
	if ascii {
		return &Theme{draw.NewTheme(renderer, ASCII, false)}
	}
	return &Theme{draw.NewTheme(renderer, Unicode, false)}
}

// With returns a theme for the same terminal with other glyphs and contrast.
// Empty glyphs keep those of t, which may be nil.
func (t *Theme) With(glyphs Glyphs, highContrast bool) *Theme {
	t = t.orDefault()
	glyphs = cmp.Or(glyphs, t.styles.Glyphs)
	if glyphs == t.styles.Glyphs && highContrast == t.styles.HighContrast {
		return t
	}
	return &Theme{draw.NewTheme(t.styles.Renderer, glyphs, highContrast)}
}

// Redraw returns text that is not part of a frame in the theme's glyphs.
func (t *Theme) Redraw(text string) string { return draw.Redraw(t.styles.Glyphs, text) }

var defaultTheme = sync.OnceValue(func() *Theme { return NewTheme(nil, false) })

// orDefault returns the default theme in place of a nil or zero one.
func (t *Theme) orDefault() *Theme {
	if t == nil || t.styles.Renderer == nil {
		return defaultTheme()
	}
	return t
}

type (
	// Frame is a whole screen: its String, what lies At a position, and its Cursor.
	Frame = layout.Frame
	// Target is what lies under the mouse.
	Target = draw.Target
	// TargetKind is what sort of thing a Target is.
	TargetKind = draw.TargetKind
	// Glyphs is the characters that frames are drawn with.
	Glyphs = display.Glyphs
	// Button is something to click, and the key that does the same.
	Button = layout.Button
	// Prompt is the line that tells a player what to do, or what went wrong.
	Prompt = layout.Prompt
	// Board is one sea as somebody may see it.
	Board = sea.Board
	// Lesson is what a board shows of the reason for a mistake.
	Lesson = sea.Lesson
)

// The things that the mouse can point at.
const (
	Nothing  = draw.Nothing
	OnSquare = draw.OnSquare // Square, on the board in use
	OnItem   = draw.OnItem   // Item, the index of a row or button
	OnOption = draw.OnOption // Option, among those of row Item
	OnKey    = draw.OnKey    // Key, which a click stands for
)

// The sets of glyphs, largest first.
const (
	Unicode     = display.Unicode
	CodePage437 = display.CodePage437
	ASCII       = display.ASCII
)
