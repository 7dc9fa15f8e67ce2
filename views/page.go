package views

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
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
	compact scale = iota
	roomy
	grand
)

// stages holds the area that each scale uses in the middle of the window.
var stages = [...]point{compact: {80, 24}, roomy: {120, 36}, grand: {156, 46}}

// Fits reports whether the window is large enough to play in.
func (p Page) Fits() bool { return p.holds(compact) }

func (p Page) holds(s scale) bool { return p.Width >= stages[s].x && p.Height >= stages[s].y }

func (p Page) scale() scale {
	s := grand
	for s > compact && !p.holds(s) {
		s--
	}
	return s
}

// width returns the columns between the stage's margins.
func (p Page) width() int { return stages[p.scale()].x - 2 }

// compose puts a header, a body and the footer on the stage. A body may be four
// rows shorter than the stage, which leaves two for a notice.
func (p Page) compose(title, detail, status string, body block) Frame {
	t, width, stage := p.Theme, p.width(), stages[p.scale()]
	heading := t.accent.draw(title)
	if detail != "" {
		heading += t.faint.draw(" · " + detail)
	}
	foot := []string{p.footer()}
	if p.Notice != "" {
		notice := wrapped(t.alert, engine.PlainText(p.Notice), width)
		foot = append(notice[:min(len(notice), max(stage.y-2-body.size.y, 1))], foot...)
	}
	room := stage.y - 1 - len(foot)
	down := max(min((stage.y-1-body.size.y)/2, room-body.size.y), 0)
	return p.show(stack(lipgloss.Left,
		block{text: spread(heading, status, width), size: point{width, 1}},
		body.shifted(max(width-body.size.x, 0)/2, down).atLeast(0, room),
		block{text: strings.Join(foot, "\n"), size: point{width, len(foot)}},
	))
}

// footer lists the keys that fit. The last one, help, always does.
func (p Page) footer() string {
	keys := p.Keys
	for {
		line := p.Theme.footer.ShortHelpView(keys)
		if len(keys) < 2 || lipgloss.Width(line) <= p.width() {
			return line
		}
		last := len(keys) - 1
		keys = append(keys[:last-1:last-1], keys[last])
	}
}

// show centres a block in the window and makes it a frame.
func (p Page) show(b block) Frame {
	b = b.shifted(max(p.Width-b.size.x, 0)/2, max(p.Height-b.size.y, 0)/2)
	if b.size.y > p.Height { // lines beyond the window would land on its last row
		b.text = strings.Join(strings.Split(b.text, "\n")[:max(p.Height, 1)], "\n")
	}
	if p.Theme.ascii {
		b.text = toASCII(b.text)
	}
	return Frame{text: b.text, zones: b.zones}
}

// TooSmall asks for a larger window, in as much of the request as fits.
func (p Page) TooSmall() Frame {
	need := stages[compact]
	var lines []block
	for _, line := range []string{
		p.Theme.strong.draw("too small"),
		fmt.Sprintf("needs %d×%d", need.x, need.y),
		p.Theme.faint.draw(fmt.Sprintf("now %d×%d", p.Width, p.Height)),
	} {
		lines = append(lines, text(ansi.Truncate(line, p.Width, "")))
	}
	return p.show(stack(lipgloss.Center, lines...))
}

// Button is something to click, and the key that does the same.
type Button struct{ Label, Key string }

// buttons lays out buttons as items numbered from zero. The first stands out.
func (t *Theme) buttons(buttons ...Button) block {
	var row []block
	for i, b := range buttons {
		label := "[ " + b.Label + " ]"
		if i == 0 {
			label = t.button.draw(label)
		} else {
			row = append(row, space(3))
		}
		row = append(row, text(label+" "+t.faint.draw(b.Key)).leadsTo(Target{Kind: OnItem, Item: i}))
	}
	return beside(row...)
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
