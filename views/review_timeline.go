package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// stepScale spreads the steps of a replay over columns.
type stepScale struct{ steps, width int }

// step returns the step that a column stands for.
func (s stepScale) step(column int) int {
	last := max(s.width-1, 1)
	return (column*s.steps + last/2) / last
}

// column returns the column of a step.
func (s stepScale) column(step int) int {
	steps := max(s.steps, 1)
	return within((step*(s.width-1)+steps/2)/steps, s.width)
}

// clickable makes each column of a block an item, numbered by its step. The
// column of a mistake leads to that mistake, and of several to the last.
func (s stepScale) clickable(b draw.Block, mistakes []Mistake) draw.Block {
	steps := map[int]int{}
	for _, mistake := range mistakes {
		steps[s.column(mistake.Step)] = mistake.Step
	}
	for x := range s.width {
		step, marked := steps[x]
		if !marked {
			step = s.step(x)
		}
		b.Zones = append(b.Zones, draw.Zone{At: draw.Pt(x, 0), Size: draw.Pt(1, b.Size.Y), Target: Target{Kind: OnItem, Item: step}.zone()})
	}
	return b
}

// styledGlyph is one column of a line.
type styledGlyph struct {
	glyph rune
	style *lipgloss.Style
}

// styledLine renders glyphs, naming a style only where it changes.
func styledLine(glyphs []styledGlyph) draw.Block {
	var line strings.Builder
	var run []rune
	for x, g := range glyphs {
		run = append(run, g.glyph)
		if x+1 == len(glyphs) || glyphs[x+1].style != g.style {
			line.WriteString(g.style.Render(string(run)))
			run = run[:0]
		}
	}
	return draw.Text(line.String())
}

// timeline is the bar that shows how far the replay has come, and its mistakes.
func (t *Theme) timeline(r Review, width int) draw.Block {
	if r.Steps <= 0 {
		return draw.Blank
	}
	axis := stepScale{r.Steps, width}
	now, bar := axis.column(r.Step), make([]styledGlyph, width)
	for x := range bar {
		bar[x] = styledGlyph{'╌', &t.faint}
		if x < now {
			bar[x] = styledGlyph{'━', &t.accent}
		}
	}
	for _, mistake := range r.Mistakes {
		bar[axis.column(mistake.Step)] = styledGlyph{'!', &t.seat[clampSeat(mistake.Seat)]}
	}
	bar[now] = styledGlyph{'●', &t.strong}
	return focusAt(axis.clickable(styledLine(bar), r.Mistakes), draw.Pt(now, 0))
}
