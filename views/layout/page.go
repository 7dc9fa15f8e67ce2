// Package layout fits a screen into a window: the header, the footer and the
// notice around its body, and the widgets that several screens share.
package layout

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
)

// Scale is how large things are drawn.
type Scale uint8

// The scales, each used from the window size that Areas gives it.
const (
	Normal Scale = iota
	Large
	Huge
)

// Areas holds the area that each scale uses in the middle of the window.
var Areas = [...]draw.Point{Normal: draw.Pt(80, 24), Large: draw.Pt(120, 36), Huge: draw.Pt(156, 46)}

// Smallest is the least window that can be played in.
var Smallest = draw.Pt(40, 18)

// Page is the theme and the measurements that one frame is drawn with.
type Page struct {
	*draw.Theme
	Scale             Scale
	Area              draw.Point // the part of the window that is drawn on
	Small, Narrow     bool       // the window is smaller than 80×24; it has fewer than 80 columns
	Width, BodyHeight int        // the columns and rows that a body may use
	PanelMargin       int        // the columns between a panel's border and its contents
	PanelWidth        int        // the columns that a panel's contents may use

	window     draw.Point
	keys       []key.Binding
	choices    draw.Block // buttons that stand in the footer for their keys
	notice     string
	noticeRows int // at most a third of the area
}

// NewPage measures a window that shows keys in its footer, and a notice above them.
func NewPage(t *draw.Theme, window draw.Point, keys []key.Binding, notice string) *Page {
	holds := func(s Scale) bool { return window.X >= Areas[s].X && window.Y >= Areas[s].Y }
	p := &Page{Theme: t, Scale: Huge, Small: !holds(Normal), window: window, keys: keys, notice: engine.PlainText(notice)}
	for p.Scale > Normal && !holds(p.Scale) {
		p.Scale--
	}
	p.Area = Areas[p.Scale]
	if p.Small {
		p.Area = draw.Pt(max(window.X, Smallest.X), max(window.Y, Smallest.Y))
	}
	p.Narrow, p.Width, p.PanelMargin = p.Area.X < Areas[Normal].X, p.Area.X-2, 2
	if p.Narrow { // no columns are spared for a margin
		p.Width, p.PanelMargin = min(p.Area.X, Areas[Normal].X-2), 1
	}
	p.PanelWidth, p.BodyHeight = p.Width-2-2*p.PanelMargin, p.Area.Y-2
	if notice != "" {
		p.noticeRows = len(draw.WrappedAtMost(t.Alert, p.notice, p.Width, p.Area.Y/3))
		p.BodyHeight -= p.noticeRows
	}
	return p
}

// ByScale returns the one of three sizes that goes with the page's scale.
func (p *Page) ByScale(normal, large, huge int) int { return [...]int{normal, large, huge}[p.Scale] }

// InPanel returns the block in a border whose margins suit the window.
func (p *Page) InPanel(b draw.Block) draw.Block { return b.Framed(p.Accent, p.PanelMargin) }

// Compose puts a header, a body, the notice and the footer on the area. A body
// that is too tall takes rows from the notice, down to two, and is then cut.
func (p *Page) Compose(title, detail, status string, body draw.Block) Frame {
	width, height := p.Width, p.Area.Y
	foot := p.footer()
	if p.noticeRows > 0 {
		rows := min(max(height-2-body.Size.Y, 2), p.noticeRows)
		foot = draw.Stack(draw.Left, draw.Text(draw.WrappedAtMost(p.Alert, p.notice, width, rows)...), foot)
	}
	room := height - 1 - foot.Size.Y
	if body.Size.X > width || body.Size.Y > room {
		body = draw.Stack(draw.Left,
			body.Window(0, draw.Pt(width, room-1)),
			draw.Text(p.Faint.Render("… more in a larger window")),
		)
	}
	down := max(min((height-1-body.Size.Y)/2, room-body.Size.Y), 0)
	body = body.Shifted((width-body.Size.X)/2, down).AtLeast(0, room)
	return p.Centre(draw.Stack(draw.Left, p.header(title, detail, status), body, foot))
}

// header drops the detail and then the title to leave room for the status.
func (p *Page) header(title, detail, status string) draw.Block {
	room := p.Width
	if status != "" {
		room -= draw.Width(status) + 1
	}
	heading := p.Accent.Render(title)
	for detail != "" && draw.Width(title+" · "+detail) > room {
		_, detail, _ = strings.Cut(detail, " · ") // the last part matters most
	}
	if detail != "" {
		heading += p.Faint.Render(" · " + detail)
	}
	if draw.Width(title) > room {
		return draw.Text(draw.Padded(status, p.Width))
	}
	return draw.Text(draw.Spread(heading, status, p.Width))
}

// Centre puts a block in the middle of the window and makes it a frame.
func (p *Page) Centre(b draw.Block) Frame {
	b = b.Shifted((p.window.X-b.Size.X)/2, (p.window.Y-b.Size.Y)/2)
	// Lines beyond the window would land on its last row.
	b = b.Window(0, draw.Pt(p.window.X, max(p.window.Y, 1)))
	return Frame{text: p.Redraw(b.String()), zones: b.Zones}
}

// TextWidth returns the width of the words below boards: that of the boards,
// but no less than a prompt with the longest name needs.
func (p *Page) TextWidth(boards draw.Block) int {
	const longestPrompt = 42
	return min(max(boards.Size.X-2, longestPrompt), p.Width)
}

// TitleSize returns the size of the menu's picture, which other screens line up with.
func (p *Page) TitleSize() draw.Point {
	return [...]draw.Point{Normal: draw.Pt(76, 12), Large: draw.Pt(100, 16), Huge: draw.Pt(124, 20)}[p.Scale]
}

// EnabledKeys returns a copy of the bindings that are in use.
func EnabledKeys(keys []key.Binding) []key.Binding {
	return slices.DeleteFunc(slices.Clone(keys), func(b key.Binding) bool { return !b.Enabled() })
}

// HeaderStatus returns the first wording that leaves room for the title, or else the last.
func (p *Page) HeaderStatus(title string, wordings ...string) string {
	if !p.Small {
		return wordings[0]
	}
	return draw.FirstFitting(p.Width-draw.Width(title+" "), wordings...)
}

// Frame is a whole screen, ready for the terminal.
type Frame struct {
	text  string
	zones []draw.Zone
}

// String returns the frame's text. It is never larger than the window.
func (f Frame) String() string { return f.text }

// Cursor returns the column and row of the place in focus, where the terminal's
// own cursor belongs. With nothing in focus it is the top left corner.
func (f Frame) Cursor() (x, y int) {
	for _, z := range f.zones {
		if z.Target.Kind == draw.InFocus {
			return z.At.X, z.At.Y
		}
	}
	return 0, 0
}

// At returns what lies at a column and row of the window.
func (f Frame) At(x, y int) draw.Target {
	for _, z := range f.zones {
		x, y := x-z.At.X, y-z.At.Y
		if x < 0 || y < 0 || x >= z.Size.X || y >= z.Size.Y {
			continue
		}
		if z.Target.Kind == draw.OnSquare {
			side := z.Target.Item
			return draw.Target{Kind: draw.OnSquare, Square: battleship.At(y*side/z.Size.Y, x*side/z.Size.X)}
		}
		return z.Target
	}
	return draw.Target{}
}
