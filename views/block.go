package views

import (
	"math"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
)

// block is a rectangle of rendered text and the places in it that can be
// clicked. Joining blocks moves their zones along with their text.
type block struct {
	text  string
	size  point
	zones []zone
}

// text makes a block of lines.
func text(lines ...string) block {
	joined := strings.Join(lines, "\n")
	width, height := lipgloss.Size(joined)
	return block{text: joined, size: point{width, height}}
}

// space makes an empty line of the given width.
func space(width int) block { return block{text: strings.Repeat(" ", width), size: point{width, 1}} }

// blank is an empty line.
var blank = space(0)

// leadsTo makes the whole block a target for the mouse.
func (b block) leadsTo(target Target) block {
	b.zones = append(b.zones, zone{size: b.size, target: target})
	return b
}

func (b *block) adoptZones(child block, at point) {
	for _, z := range child.zones {
		z.at = z.at.plus(at.x, at.y)
		b.zones = append(b.zones, z)
	}
}

// beside joins blocks from left to right, along their tops.
func beside(blocks ...block) block {
	var row block
	texts := make([]string, len(blocks))
	for i, b := range blocks {
		texts[i] = b.text
		row.adoptZones(b, point{row.size.x, 0})
		row.size = point{row.size.x + b.size.x, max(row.size.y, b.size.y)}
	}
	row.text = lipgloss.JoinHorizontal(lipgloss.Top, texts...)
	return row
}

// stack joins blocks from top to bottom. Unlike lipgloss.JoinVertical it moves
// each block as a whole, and has no need to measure every line again.
func stack(align lipgloss.Position, blocks ...block) block {
	var column block
	for _, b := range blocks {
		column.size.x = max(column.size.x, b.size.x)
	}
	texts := make([]string, 0, len(blocks))
	for _, b := range blocks {
		if b.size.y == 0 {
			continue
		}
		b = b.shifted(int(math.Floor(float64(column.size.x-b.size.x)*float64(align))), 0)
		texts = append(texts, b.text)
		column.adoptZones(b, point{0, column.size.y})
		column.size.y += b.size.y
	}
	column.text = strings.Join(texts, "\n")
	return column
}

// shifted returns the block moved right and down.
func (b block) shifted(right, down int) block {
	margin := strings.Repeat(" ", right)
	moved := block{
		text: strings.Repeat("\n", down) + margin + strings.ReplaceAll(b.text, "\n", "\n"+margin),
		size: b.size.plus(right, down),
	}
	moved.adoptZones(b, point{right, down})
	return moved
}

// atLeast returns the block with room added on its right and below it.
func (b block) atLeast(width, height int) block {
	b.text += strings.Repeat("\n", max(height-b.size.y, 0))
	if width > b.size.x {
		last := b.text[strings.LastIndexByte(b.text, '\n')+1:]
		b.text += strings.Repeat(" ", width-lipgloss.Width(last))
	}
	b.size = point{max(b.size.x, width), max(b.size.y, height)}
	return b
}

// framed returns the block in a rounded border.
func (t *Theme) framed(b block) block {
	border := point{t.panel.GetHorizontalFrameSize(), t.panel.GetVerticalFrameSize()}
	panel := block{
		text: t.panel.Width(b.size.x + t.panel.GetHorizontalPadding()).Render(b.text),
		size: b.size.plus(border.x, border.y),
	}
	panel.adoptZones(b, point{border.x / 2, border.y / 2})
	return panel
}

// wrapped breaks a sentence into lines drawn with one pen.
func wrapped(p pen, sentence string, width int) []string {
	lines := strings.Split(ansi.Wrap(sentence, width, ""), "\n")
	for i, line := range lines {
		lines[i] = p.draw(line)
	}
	return lines
}

// padded returns s cut or filled to exactly the given width.
func padded(s string, width int) string {
	s = ansi.Truncate(s, width, "…")
	return s + strings.Repeat(" ", max(width-lipgloss.Width(s), 0))
}

// spread returns a line of the given width with text at both ends.
func spread(left, right string, width int) string {
	return padded(left, max(width-lipgloss.Width(right), 0)) + right
}
