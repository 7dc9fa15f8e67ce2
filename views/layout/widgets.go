package layout

import (
	"fmt"
	"math"
	"strings"

	"example.com/warroom/views/draw"
)

// Button is something to click, and the key that does the same.
type Button struct{ Label, Key string }

// Buttons lays out buttons as items numbered from zero. The first stands out.
func (p *Page) Buttons(buttons ...Button) draw.Block { return p.layOutButtons(buttons, 3, true) }

func (p *Page) layOutButtons(buttons []Button, gap int, withKeys bool) draw.Block {
	var row []draw.Block
	for i, b := range buttons {
		label := "[ " + b.Label + " ]"
		if i == 0 {
			label = p.Button.Render(label)
		}
		if withKeys {
			label += " " + p.Faint.Render(b.Key)
		}
		row = append(row, draw.Text(label).LeadsTo(draw.Item(i)))
	}
	return draw.FocusAt(draw.Apart(gap, row...), draw.Pt(0, 0))
}

// Columns returns cells cut or filled to their widths.
func Columns(widths []int, cells ...string) string {
	fitted := make([]string, len(cells))
	for i, cell := range cells {
		fitted[i] = draw.Padded(cell, widths[i])
	}
	return strings.Join(fitted, " ")
}

// TableHead draws the titles of columns above a rule.
func (p *Page) TableHead(widths []int, titles ...string) draw.Block {
	line := "   " + Columns(widths, titles...)
	return draw.Text(p.Faint.Render(line), p.Faint.Render(strings.Repeat("─", draw.Width(line))))
}

// TableRow marks the selected row with a glyph as well as with colour, which
// the table of Bubbles cannot.
func (p *Page) TableRow(fg draw.Style, item, selected int, lines ...string) draw.Block {
	marker, second := "   ", p.Faint
	if item == selected {
		marker, fg, second = " ▸ ", p.Button, p.Button
	}
	marked := make([]string, len(lines))
	for i, line := range lines {
		if item == selected {
			marked[i] = fg.Render(marker + line)
		} else {
			marked[i] = marker + fg.Render(line)
		}
		marker, fg = "   ", second
	}
	row := draw.Text(marked...)
	if item == selected {
		row = draw.FocusAt(row, draw.Pt(1, 0))
	}
	return row.LeadsTo(draw.Item(item))
}

// Prompt is the line that tells a player what to do, or what went wrong.
type Prompt struct {
	Text    string
	Typed   string // a square being typed
	Problem string // shown instead of Text
}

// PromptLines wraps a prompt to a width.
func (p *Page) PromptLines(prompt Prompt, width int) []string {
	switch {
	case prompt.Problem != "":
		return draw.Wrapped(p.Alert, prompt.Problem, width)
	case prompt.Typed != "":
		typed := p.Strong.Render("Square: "+prompt.Typed) + p.Accent.Render("▏")
		return []string{draw.FirstFitting(width, typed+p.Faint.Render("  enter acts · esc cancels"), typed)}
	default:
		return draw.Wrapped(p.Strong, prompt.Text, width)
	}
}

// MessagePanelRows is the height of what a message panel holds.
const MessagePanelRows = 3

// MessagePanel centres a block in a border of a fixed size, for a large window.
func (p *Page) MessagePanel(b draw.Block, width int) draw.Block {
	inside := draw.Pt(width-2, MessagePanelRows)
	b = b.Window(0, inside)
	return b.Shifted((inside.X-b.Size.X)/2, (inside.Y-b.Size.Y)/2).AtLeast(inside.X, inside.Y).Framed(p.Faint, 0)
}

// CentredPrompt is a prompt in the middle of a width.
func (p *Page) CentredPrompt(prompt Prompt, width int) draw.Block {
	var lines []draw.Block
	for _, line := range p.PromptLines(prompt, width) {
		lines = append(lines, draw.Text(line).Shifted((width-draw.Width(line))/2, 0))
	}
	return draw.Stack(draw.Left, lines...).AtLeast(width, 0)
}

// Tabs draws as many names as fit around the chosen one, and an arrow on each
// side that has more. Each is an option, numbered from zero.
func (p *Page) Tabs(names []string, chosen, width int) draw.Block {
	tab := func(i int, label string) draw.Block {
		return draw.Text(label).LeadsTo(draw.Target{Kind: draw.OnOption, Option: i})
	}
	row, first, last := tab(chosen, p.Button.Render("["+names[chosen]+"]")), chosen, chosen
	fits := func(i int) bool {
		return i >= 0 && i < len(names) && row.Size.X+draw.Width(names[i])+2+4 <= width
	}
	for fits(first-1) || fits(last+1) {
		if fits(last + 1) {
			last++
			row = draw.Beside(row, tab(last, " "+names[last]+" "))
		}
		if fits(first - 1) {
			first--
			row = draw.Beside(tab(first, " "+names[first]+" "), row)
		}
	}
	if first > 0 {
		row = draw.Beside(tab(first-1, p.Faint.Render("◂ ")), row)
	}
	if last < len(names)-1 {
		row = draw.Beside(row, tab(last+1, p.Faint.Render(" ▸")))
	}
	return row
}

// Bar is a row of Bars.
type Bar struct {
	Label, Figure string
	Length        float64 // from 0 to 1
}

// Bars draws a row for each bar: its label, its figure and, if there is room, the bar itself.
func (p *Page) Bars(bars []Bar, width int) draw.Block {
	labels, figures := 0, 0
	for _, bar := range bars {
		labels, figures = max(labels, draw.Width(bar.Label)), max(figures, draw.Width(bar.Figure))
	}
	labels = max(min(labels, width-figures-1), 1)
	var lines []string
	for _, bar := range bars {
		line := draw.Padded(bar.Label, labels) + " " + p.Strong.Render(fmt.Sprintf("%*s", figures, bar.Figure))
		if room := min(width-labels-figures-2, 30); room >= 5 {
			filled := int(math.Ceil(draw.Clamp(bar.Length, 0, 1) * float64(room)))
			line += " " + p.Seat[0].Render(strings.Repeat("■", filled)) + p.Faint.Render(strings.Repeat("·", room-filled))
		}
		lines = append(lines, line)
	}
	return draw.Text(lines...)
}
