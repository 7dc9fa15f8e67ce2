package views

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// shipMapRows is the height of the smallest ship map of a full sea.
const shipMapRows = battleship.Side + 1

// shipShades go from a square that never held a ship to the favourite. Their
// glyphs differ in ASCII too.
var shipShades = [...]struct {
	glyph  rune
	colour draw.Colour
}{{'·', draw.Mist}, {'░', draw.Heat2}, {'▓', draw.Heat3}, {'█', draw.Heat4}}

// shipMap shades each square by how often it held one of the player's ships,
// beside a key.
func shipMap(p *layout.Page, set *stats.RuleSet, room draw.Point) draw.Block {
	side, most := set.Rules.Side(), max(slices.Max(set.Ships[:]), 1)
	cell := draw.Pt(2, 1)
	if room.Y > 2*side && room.X > 6*side {
		cell = draw.Pt(4, 2)
	}
	shade := func(c draw.Canvas, at, size draw.Point, level int) {
		if level == 0 {
			at, size = at.Plus(size.X/4, 0), draw.Pt(1, 1)
		}
		c.Fill(at, size, shipShades[level].glyph, shipShades[level].colour, draw.Navy)
	}
	top := len(shipShades) - 1
	sea := draw.NewCanvas(draw.Pt(side*cell.X, side*cell.Y), draw.Navy)
	numbers, letters := "", make([]string, side*cell.Y+1)
	for row := range side {
		numbers += draw.Padded(strings.Repeat(" ", cell.X/4)+fmt.Sprint(row+1), cell.X)
		letters[1+row*cell.Y] = p.Faint.Render(fmt.Sprintf("%c ", 'A'+row))
		for col := range side {
			level := (set.Ships[battleship.At(row, col)]*top + most - 1) / most
			shade(sea, draw.Pt(col*cell.X, row*cell.Y), cell, level)
		}
	}
	key := []draw.Block{draw.Text(p.Accent.Render("Ship map"), p.Faint.Render(words.Count(set.Fleets, "fleet")), "")}
	for level := top; level >= 0; level-- {
		// The most fleets that a square of this shade is in.
		fleets, label := most*level/top, "never"
		if level > 0 && fleets == most*(level-1)/top {
			continue
		}
		if level > 0 {
			label = "to " + draw.Percent(float64(fleets), float64(set.Fleets))
		}
		sample := draw.NewCanvas(draw.Pt(2, 1), draw.Navy)
		shade(sample, draw.Pt(0, 0), sample.Size, level)
		key = append(key, draw.Beside(p.Paint(sample), draw.Text(" "+label)))
	}
	grid := draw.Beside(draw.Text(letters...), draw.Stack(draw.Left, draw.Text(p.Faint.Render(numbers)), p.Paint(sea)))
	return draw.Apart(cell.Y, grid, draw.Stack(draw.Left, key...))
}
