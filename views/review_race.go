package views

import (
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// raceMark is a shot that a lane must show: a hit, or one of the worst mistakes.
type raceMark struct {
	stepColumn
	shot int // among its shooter's, from 0
	hit  bool
}

// lane is one player's row in the race, the chart of both players' shots in order.
type lane struct {
	steps []int // of each shot
	marks []raceMark
	hits  int
}

func laneOf(p *layout.Page, v ReviewVerdict, seat engine.Seat) (l lane) {
	step := 0
	for _, volley := range v.Volleys {
		for _, shot := range volley.Shots {
			if step++; volley.Seat != seat {
				continue
			}
			switch worst := slices.IndexFunc(v.Worst, func(m Mistake) bool { return m.Step == step }); {
			case shot.Result != battleship.Miss:
				glyph := '✕'
				if shot.Result == battleship.Sunk {
					glyph = '▓'
				}
				l.marks, l.hits = append(l.marks, raceMark{stepColumn{glyph, &p.Seat[seat], step}, len(l.steps), true}), l.hits+1
			case worst >= 0:
				l.marks = append(l.marks, raceMark{stepColumn{rune('1' + worst), &p.Alert, step}, len(l.steps), false})
			}
			l.steps = append(l.steps, step)
		}
	}
	return l
}

// draw spreads the lane's shots over an axis, and gives each mark a column of its own. It returns the
// number of hits up to each column too.
func (l lane) draw(p *layout.Page, axis stepScale) (line draw.Block, hits []float64) {
	length := max(axis.column(len(l.steps)-1)+1, min(len(l.marks), axis.width))
	columns := make([]stepColumn, length)
	for x := range columns {
		columns[x] = stepColumn{'─', &p.Faint, l.steps[min(axis.step(x), len(l.steps)-1)]}
	}
	hits, x := make([]float64, length), -1
	for i, mark := range l.marks {
		x = max(min(max(axis.column(mark.shot), x+1), length-(len(l.marks)-i)), 0)
		columns[x] = mark.stepColumn
		for later := x; mark.hit && later < length; later++ {
			hits[later]++
		}
	}
	return stepLine(columns), hits
}

// race gives each player who fired a lane, in which their shots run from left to right. If there are rows
// for it, the hits pile up above the lane, and the full height is the whole fleet.
func race(p *layout.Page, v ReviewVerdict, width, pileRows int) (lanes draw.Block) {
	both, fleet := [2]lane{laneOf(p, v, engine.One), laneOf(p, v, engine.Two)}, 0
	for _, class := range v.Rules.Fleet {
		fleet += class.Size
	}
	nameWidth := min(max(draw.Width(v.Names[0]), draw.Width(v.Names[v.shooters()-1])), width/5)
	axis := stepScale{max(len(both[0].steps), len(both[1].steps)) - 1, width - nameWidth - len("  17 hits")}
	for seat, l := range both {
		if len(l.steps) == 0 {
			continue
		}
		line, heights := l.draw(p, axis)
		for x := range heights {
			heights[x] /= float64(max(fleet, l.hits, 1))
		}
		name := draw.Text(p.Seat[seat].Render(draw.Padded(v.Names[seat], nameWidth+1)))
		total := draw.Text(fmt.Sprintf("%8s", words.Count(l.hits, "hit")))
		pile := draw.Sparkline(heights, pileRows, p.Seat[seat]).Shifted(nameWidth+1, 0)
		lanes = draw.Stack(draw.Left, lanes, pile, draw.Beside(name, line.AtLeast(axis.width, 0), total))
	}
	return lanes
}
