// Package draw lays out text and paints pictures in character cells. It knows
// no screen and no rule.
package draw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// Block is a rectangle of rendered text and the places in it that can be
// clicked. Joining blocks moves their zones along with their text.
type Block struct {
	Size  Point
	Zones []Zone
	lines []line
}

// line is rendered text with its width, so that joining never measures it again,
// and its indent, so that moving never copies it.
type line struct {
	text   string
	indent int
	width  int // with the indent
}

// Text makes a block of lines.
func Text(lines ...string) Block {
	var b Block
	for text := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
		b.add(text, Width(text))
	}
	return b
}

// Space makes an empty line of the given width.
func Space(width int) Block {
	return Block{Size: Pt(max(width, 0), 1), lines: make([]line, 1)}
}

// Blank is an empty line.
var Blank = Space(0)

func (b *Block) add(text string, width int) {
	b.lines = append(b.lines, line{text: text, width: width})
	b.Size = Pt(max(b.Size.X, width), len(b.lines))
}

// String returns the block's text.
func (b Block) String() string {
	pieces := make([]string, 0, 3*len(b.lines))
	for i, l := range b.lines {
		if i > 0 {
			pieces = append(pieces, "\n")
		}
		pieces = append(pieces, spaces(l.indent), l.text)
	}
	return strings.Join(pieces, "")
}

// Beside joins blocks from left to right, along their tops.
func Beside(blocks ...Block) Block { return Apart(0, blocks...) }

// Apart is Beside with a gap between each block and the next.
func Apart(gap int, blocks ...Block) Block {
	var row Block
	for i, b := range blocks {
		if i > 0 {
			row.Size.X += gap
		}
		row.lines = append(row.lines, make([]line, max(len(b.lines)-len(row.lines), 0))...)
		for y, next := range b.lines {
			switch l := row.lines[y]; {
			case next.text == "":
			case l.text == "":
				row.lines[y] = line{next.text, row.Size.X + next.indent, row.Size.X + next.width}
			default:
				gap := spaces(row.Size.X - l.width + next.indent)
				row.lines[y] = line{l.text + gap + next.text, l.indent, row.Size.X + next.width}
			}
		}
		row.adoptZones(b, Pt(row.Size.X, 0))
		row.Size = Pt(row.Size.X+b.Size.X, len(row.lines))
	}
	return row
}

// Alignment is the share of the spare width that lies to the left of a block.
type Alignment float64

// The alignments.
const (
	Left   Alignment = 0
	Centre Alignment = 0.5
	Right  Alignment = 1
)

// Stack joins blocks from top to bottom, and aligns each as a whole.
func Stack(align Alignment, blocks ...Block) Block {
	column, zones := Block{}, 0
	for _, b := range blocks {
		column.Size = Pt(max(column.Size.X, b.Size.X), column.Size.Y+len(b.lines))
		zones += len(b.Zones)
	}
	column.lines, column.Zones = make([]line, 0, column.Size.Y), make([]Zone, 0, zones)
	for _, b := range blocks {
		b = b.Shifted(int(float64(column.Size.X-b.Size.X)*float64(align)), 0)
		column.adoptZones(b, Pt(0, len(column.lines)))
		column.lines = append(column.lines, b.lines...)
	}
	return column
}

// Shifted returns the block moved right and down.
func (b Block) Shifted(right, down int) Block {
	right, down = max(right, 0), max(down, 0)
	if right == 0 && down == 0 {
		return b
	}
	moved := Block{Size: b.Size.Plus(right, down), lines: make([]line, down, down+len(b.lines))}
	for _, l := range b.lines {
		if l.text != "" {
			l = line{l.text, right + l.indent, right + l.width}
		}
		moved.lines = append(moved.lines, l)
	}
	moved.adoptZones(b, Pt(right, down))
	return moved
}

// AtLeast returns the block with room added on its right and below it.
func (b Block) AtLeast(width, height int) Block {
	b.lines = append(slices.Clip(b.lines), make([]line, max(height-b.Size.Y, 0))...)
	b.Size = Pt(max(b.Size.X, width), len(b.lines))
	return b
}

// Window returns the part of the block that begins at a row and fits a size.
func (b Block) Window(top int, size Point) Block {
	part := Block{lines: make([]line, 0, len(b.lines))}
	top = min(max(top, 0), len(b.lines))
	for _, l := range b.lines[top:min(top+max(size.Y, 0), len(b.lines))] {
		if l.width > size.X {
			cut := Truncated(spaces(l.indent)+l.text, size.X, "")
			l = line{text: cut, width: Width(cut)}
		}
		part.lines = append(part.lines, l)
	}
	part.Size = Pt(min(b.Size.X, max(size.X, 0)), len(part.lines))
	part.adoptZones(b, Pt(0, -top))
	part.Zones = slices.DeleteFunc(part.Zones, func(z Zone) bool { return z.At.Y < 0 || z.At.Y >= size.Y })
	return part
}

// Framed returns the block in a rounded border, with a margin left and right.
func (b Block) Framed(border Style, margin int) Block {
	edge, inside := lipgloss.RoundedBorder(), b.Size.X+2*margin
	left, right := border.Render(edge.Left)+spaces(margin), spaces(margin)+border.Render(edge.Right)
	var framed Block
	framed.add(border.Render(edge.TopLeft+strings.Repeat(edge.Top, inside)+edge.TopRight), inside+2)
	for _, l := range b.lines {
		framed.add(left+spaces(l.indent)+l.text+spaces(b.Size.X-l.width)+right, inside+2)
	}
	framed.add(border.Render(edge.BottomLeft+strings.Repeat(edge.Bottom, inside)+edge.BottomRight), inside+2)
	framed.adoptZones(b, Pt(1+margin, 1))
	return framed
}

// Part is a piece of a screen that a small window may have no room for.
type Part struct {
	Rank  int // lower ranks get room first, and rank 0 always does
	Block Block
}

// Always returns a part that is shown whether it fits or not.
func Always(b Block) Part { return Part{0, b} }

// IfRoom returns a part that is left out unless it fits after those of lower ranks.
func IfRoom(rank int, b Block) Part { return Part{rank, b} }

// StackFitting stacks as many parts as fit in height rows, in the order given.
func StackFitting(align Alignment, height int, parts ...Part) Block {
	order := make([]int, len(parts))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(parts[a].Rank, parts[b].Rank) })
	blocks := make([]Block, len(parts))
	for _, i := range order {
		if block := parts[i].Block; parts[i].Rank == 0 || block.Size.Y <= height {
			blocks[i], height = block, height-block.Size.Y
		}
	}
	return Stack(align, blocks...)
}
