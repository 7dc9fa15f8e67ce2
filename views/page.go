package views

import (
	"fmt"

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

// Fits reports whether the window is large enough to play in.
func (p Page) Fits() bool { return p.holds(normal) }

func (p Page) holds(s scale) bool { return p.Width >= layoutSizes[s].X && p.Height >= layoutSizes[s].Y }

func (p Page) scale() scale {
	s := huge
	for s > normal && !p.holds(s) {
		s--
	}
	return s
}

// width returns the columns between the area's margins.
func (p Page) width() int { return layoutSizes[p.scale()].X - 2 }

// compose puts a header, a body and the footer on the area. A body may be four
// rows shorter than the area, which leaves two for a notice.
func (p Page) compose(title, detail, status string, body draw.Block) Frame {
	t, width, area := p.theme(), p.width(), layoutSizes[p.scale()]
	heading := t.accent.Render(title)
	if detail != "" {
		heading += t.faint.Render(" · " + detail)
	}
	foot := []string{p.footer()}
	if p.Notice != "" {
		notice := draw.Wrapped(t.alert, engine.PlainText(p.Notice), width)
		foot = append(notice[:min(len(notice), max(area.Y-2-body.Size.Y, 1))], foot...)
	}
	room := area.Y - 1 - len(foot)
	down := max(min((area.Y-1-body.Size.Y)/2, room-body.Size.Y), 0)
	return p.show(draw.Stack(lipgloss.Left,
		draw.Text(draw.Spread(heading, status, width)),
		body.Shifted(max(width-body.Size.X, 0)/2, down).AtLeast(0, room),
		draw.Text(foot...),
	))
}

// footer lists the keys that fit. The last one, help, always does.
func (p Page) footer() string {
	keys := p.Keys
	for {
		line := p.theme().footer.ShortHelpView(keys)
		if len(keys) < 2 || lipgloss.Width(line) <= p.width() {
			return line
		}
		last := len(keys) - 1
		keys = append(keys[:last-1:last-1], keys[last])
	}
}

// show centres a block in the window and makes it a frame.
func (p Page) show(b draw.Block) Frame {
	b = b.Shifted(max(p.Width-b.Size.X, 0)/2, max(p.Height-b.Size.Y, 0)/2)
	// Lines beyond the window would land on its last row.
	b = b.Window(0, draw.Pt(p.Width, max(p.Height, 1)))
	frame := Frame{text: b.String(), zones: b.Zones}
	if p.theme().ascii {
		frame.text = toASCII(frame.text)
	}
	return frame
}

// TooSmall asks for a larger window, in as much of the request as fits.
func (p Page) TooSmall() Frame {
	need := layoutSizes[normal]
	var lines []draw.Block
	for _, line := range []string{
		p.theme().strong.Render("too small"),
		fmt.Sprintf("needs %d×%d", need.X, need.Y),
		p.theme().faint.Render(fmt.Sprintf("now %d×%d", p.Width, p.Height)),
	} {
		lines = append(lines, draw.Text(ansi.Truncate(line, p.Width, "")))
	}
	return p.show(draw.Stack(lipgloss.Center, lines...))
}

// Button is something to click, and the key that does the same.
type Button struct{ Label, Key string }

// buttons lays out buttons as items numbered from zero. The first stands out.
func (t *Theme) buttons(buttons ...Button) draw.Block {
	var row []draw.Block
	for i, b := range buttons {
		label := "[ " + b.Label + " ]"
		if i == 0 {
			label = t.button.Render(label)
		} else {
			row = append(row, draw.Space(3))
		}
		row = append(row, draw.Text(label+" "+t.faint.Render(b.Key)).LeadsTo(Target{Kind: OnItem, Item: i}.zone()))
	}
	return draw.Beside(row...)
}

// count returns a number with its noun, such as "1 card" or "2 cards".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// percent returns part as a share of whole, such as "38%".
func percent(part, whole float64) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100*part/whole)
}
