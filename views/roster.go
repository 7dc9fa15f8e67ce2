package views

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// rosterRows is the height of a roster: up to six kinds of ship in two columns.
const rosterRows = 3

// roster lists what is afloat on a board, kind by kind. Damage shows only on
// ships that the board itself shows.
func (p Page) roster(rules battleship.Rules, b Board, width int) draw.Block {
	t := p.theme()
	afloat := b.Sea.Afloat(rules)
	column := width / 2
	lines := make([]string, rosterRows)
	classes := slices.Compact(slices.Clone(rules.Fleet))
	for i, class := range classes[:min(len(classes), 2*rosterRows)] {
		label, left := class.Name+" ", countOf(afloat, class)
		var entry string
		switch {
		case left == 0:
			entry = t.faint.Render(label + "sunk")
		case countOf(rules.Fleet, class) > 1:
			entry = fmt.Sprintf("%s%s ×%d", label, t.seat[clampSeat(b.Owner)].Render(repeat("■", class.Size)), left)
		default:
			entry = label + t.damage(class, b)
		}
		lines[i/2] += draw.Padded(entry, column)
	}
	return draw.Text(lines...).AtLeast(2*column, 0)
}

// largeRoster is a roster that draws each kind of ship.
func (t *Theme) largeRoster(rules battleship.Rules, b Board, width int) draw.Block {
	afloat := b.Sea.Afloat(rules)
	var entries []fleetEntry
	for _, class := range slices.Compact(slices.Clone(rules.Fleet)) {
		e := fleetEntry{class: class, colour: steel}
		switch left, total := countOf(afloat, class), countOf(rules.Fleet, class); {
		case left == 0:
			e.sunk, e.note = true, "sunk"
		case total > 1:
			e.note = fmt.Sprintf("%d of %d", left, total)
		default:
			e.hits = hitsOn(class, b)
			if hits := countOf(e.hits, true); hits > 0 {
				e.note = count(hits, "hit")
			}
		}
		entries = append(entries, e)
	}
	return t.fleetPicture(entries, width)
}

// smallRoster is a roster if the area holds one, and otherwise a line of hulls.
func (p Page) smallRoster(rules battleship.Rules, b Board, area draw.Point) draw.Block {
	const namesWidth = 34
	if roster := p.roster(rules, b, area.X); area.X >= namesWidth && roster.Size.Y <= area.Y {
		return roster
	}
	t, afloat := p.theme(), b.Sea.Afloat(rules)
	var hulls []string
	for _, class := range slices.Compact(slices.Clone(rules.Fleet)) {
		switch left := countOf(afloat, class); {
		case left == 0:
			hulls = append(hulls, t.faint.Render(repeat("▓", class.Size)))
		case countOf(rules.Fleet, class) > 1:
			hulls = append(hulls, fmt.Sprintf("%s×%d", t.seat[clampSeat(b.Owner)].Render(repeat("■", class.Size)), left))
		default:
			hulls = append(hulls, t.damage(class, b))
		}
	}
	return draw.Text(shortened(strings.Join(hulls, " "), area.X))
}

func (t *Theme) damage(class battleship.Class, b Board) string {
	hits, whole := hitsOn(class, b), t.seat[clampSeat(b.Owner)]
	if hits == nil {
		return whole.Render(repeat("■", class.Size))
	}
	var hull strings.Builder
	for _, hit := range hits {
		if hit {
			hull.WriteString(t.alert.Render("✕"))
		} else {
			hull.WriteString(whole.Render("■"))
		}
	}
	return hull.String()
}

// hitsOn reports which squares of a ship are hit, or nil if the board hides it.
func hitsOn(class battleship.Class, b Board) []bool {
	i := slices.IndexFunc(b.Ships, func(ship battleship.Ship) bool { return ship.Class == class })
	if i < 0 {
		return nil
	}
	var hits []bool
	for _, square := range b.Ships[i].Squares() {
		hits = append(hits, b.Sea.Marks[square] == battleship.Hit)
	}
	return hits
}

func countOf[T comparable](all []T, wanted T) int {
	n := 0
	for _, each := range all {
		if each == wanted {
			n++
		}
	}
	return n
}
