package views

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// part is a piece of a screen that a small window may have no room for.
type part struct {
	rank  int // lower ranks get room first, and rank 0 always does
	block draw.Block
}

// stackFitting stacks as many parts as fit in height rows, in the order given.
func stackFitting(align lipgloss.Position, height int, parts ...part) draw.Block {
	order := make([]int, len(parts))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(parts[a].rank, parts[b].rank) })
	blocks := make([]draw.Block, len(parts))
	for _, i := range order {
		if block := parts[i].block; parts[i].rank == 0 || block.Size.Y <= height {
			blocks[i], height = block, height-block.Size.Y
		}
	}
	return draw.Stack(align, blocks...)
}

// firstFitting returns the first wording that fits in width, or else the last.
func firstFitting(width int, wordings ...string) string {
	for _, wording := range wordings {
		if lipgloss.Width(wording) <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

// headerStatus returns the first wording that leaves room for the title, or else the last.
func (p Page) headerStatus(title string, wordings ...string) string {
	if !p.small() {
		return wordings[0]
	}
	return firstFitting(p.width()-lipgloss.Width(title+" "), wordings...)
}

// paragraph wraps a sentence. An empty one takes no rows.
func paragraph(style lipgloss.Style, align lipgloss.Position, sentence string, width int) draw.Block {
	if sentence == "" {
		return draw.Block{}
	}
	var lines []draw.Block
	for _, line := range draw.Wrapped(style, sentence, width) {
		lines = append(lines, draw.Text(line))
	}
	return draw.Stack(align, lines...)
}

// shortened returns text cut to at most width columns.
func shortened(text string, width int) string {
	return strings.TrimRight(draw.Padded(text, max(width, 0)), " ")
}
