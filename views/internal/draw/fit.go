package draw

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/lipgloss"
)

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
func StackFitting(align lipgloss.Position, height int, parts ...Part) Block {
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

// Paragraph wraps a sentence. An empty one takes no rows.
func Paragraph(style lipgloss.Style, align lipgloss.Position, sentence string, width int) Block {
	if sentence == "" {
		return Block{}
	}
	var lines []Block
	for _, line := range Wrapped(style, sentence, width) {
		lines = append(lines, Text(line))
	}
	return Stack(align, lines...)
}
