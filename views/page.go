package views

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/views/internal/draw"
)

// Page is what every screen is drawn on.
type Page struct {
	Theme         *Theme
	Width, Height int           // of the window
	Keys          []key.Binding // for the footer, most useful first
	Notice        string        // a warning to show above the footer
}

// scale is how large things are drawn.
type scale uint8

const (
	normal scale = iota
	large
	huge
)

// layoutSizes holds the area that each scale uses in the middle of the window.
var layoutSizes = [...]draw.Point{normal: draw.Pt(80, 24), large: draw.Pt(120, 36), huge: draw.Pt(156, 46)}

// smallest is the least window that can be played in.
var smallest = draw.Pt(40, 18)

// Fits reports whether the window is large enough to play in.
func (p Page) Fits() bool { return p.Width >= smallest.X && p.Height >= smallest.Y }

func (p Page) holds(s scale) bool { return p.Width >= layoutSizes[s].X && p.Height >= layoutSizes[s].Y }

func (p Page) scale() scale {
	s := huge
	for s > normal && !p.holds(s) {
		s--
	}
	return s
}

// small reports whether the window is smaller than the normal scale's area.
func (p Page) small() bool { return !p.holds(normal) }

// area returns the part of the window that is drawn on.
func (p Page) area() draw.Point {
	if p.small() {
		return draw.Pt(max(p.Width, smallest.X), max(p.Height, smallest.Y))
	}
	return layoutSizes[p.scale()]
}

// width returns the columns that a body may use. A narrow window has no margins.
func (p Page) width() int {
	if p.narrow() {
		return min(p.area().X, layoutSizes[normal].X-2)
	}
	return p.area().X - 2
}

// narrow reports whether a body has fewer columns than at the normal scale.
func (p Page) narrow() bool { return p.area().X < layoutSizes[normal].X }

// panelMargin returns the columns between a panel's border and its contents.
func (p Page) panelMargin() int {
	if p.narrow() {
		return 1
	}
	return 2
}

// panelWidth returns the columns that the contents of a panel may use.
func (p Page) panelWidth() int { return p.width() - 2 - 2*p.panelMargin() }

// inPanel returns the block in a border whose margins suit the window.
func (p Page) inPanel(b draw.Block) draw.Block { return b.Framed(p.theme().accent, p.panelMargin()) }

// bodyHeight returns the rows that a body may use: all but the header, the
// footer and the notice.
func (p Page) bodyHeight() int { return p.area().Y - 2 - len(p.notice()) }

// notice returns the lines of the notice, which may take a third of the area.
func (p Page) notice() []string {
	if p.Notice == "" {
		return nil
	}
	return draw.Clamped(p.theme().alert, engine.PlainText(p.Notice), p.width(), p.area().Y/3)
}

// compose puts a header, a body, the notice and the footer on the area. A body
// that is too tall takes rows from the notice, down to two, and is then cut.
func (p Page) compose(title, detail, status string, body draw.Block) Frame {
	width, height := p.width(), p.area().Y
	foot := p.footer()
	if p.Notice != "" {
		rows := min(max(height-2-body.Size.Y, 2), len(p.notice()))
		foot = draw.Stack(lipgloss.Left, draw.Text(draw.Clamped(p.theme().alert, engine.PlainText(p.Notice), width, rows)...), foot)
	}
	room := height - 1 - foot.Size.Y
	if body.Size.X > width || body.Size.Y > room {
		body = draw.Stack(lipgloss.Left, body.Window(0, draw.Pt(width, room-1)), draw.Text(p.theme().faint.Render("… more in a larger window")))
	}
	down := max(min((height-1-body.Size.Y)/2, room-body.Size.Y), 0)
	body = body.Shifted((width-body.Size.X)/2, down).AtLeast(0, room)
	return p.show(draw.Stack(lipgloss.Left, p.header(title, detail, status), body, foot))
}

// header drops the detail and then the title to leave room for the status.
func (p Page) header(title, detail, status string) draw.Block {
	t, room := p.theme(), p.width()
	if status != "" {
		room -= lipgloss.Width(status) + 1
	}
	heading := t.accent.Render(title)
	for detail != "" && lipgloss.Width(title+" · "+detail) > room {
		_, detail, _ = strings.Cut(detail, " · ") // the last part matters most
	}
	if detail != "" {
		heading += t.faint.Render(" · " + detail)
	}
	if lipgloss.Width(title) > room {
		return draw.Text(draw.Padded(status, p.width()))
	}
	return draw.Text(draw.Spread(heading, status, p.width()))
}

// show centres a block in the window and makes it a frame.
func (p Page) show(b draw.Block) Frame {
	b = b.Shifted(max(p.Width-b.Size.X, 0)/2, max(p.Height-b.Size.Y, 0)/2)
	// Lines beyond the window would land on its last row.
	b = b.Window(0, draw.Pt(p.Width, max(p.Height, 1)))
	frame := Frame{text: b.String(), zones: b.Zones}
	frame.text = p.theme().glyphs.redraw(frame.text)
	return frame
}

// TooSmall asks for a larger window, in as much of the request as fits.
func (p Page) TooSmall() Frame {
	var lines []draw.Block
	for _, line := range []string{
		p.theme().strong.Render("too small"),
		fmt.Sprintf("needs %d×%d", smallest.X, smallest.Y),
		p.theme().faint.Render(fmt.Sprintf("now %d×%d", p.Width, p.Height)),
		"ctrl+c quits",
	} {
		lines = append(lines, draw.Text(ansi.Truncate(line, p.Width, "")))
	}
	return p.show(draw.Stack(lipgloss.Center, lines...))
}
