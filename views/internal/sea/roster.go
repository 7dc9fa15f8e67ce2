package sea

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/palette"
	"example.com/warroom/views/internal/phrase"
	"example.com/warroom/views/internal/safe"
)

// rosterRows is the height of a roster: up to six kinds of ship in two columns.
const rosterRows = 3

// Roster lists what is afloat on a board, kind by kind. Damage shows only on
// ships that the board itself shows.
func Roster(p *layout.Page, rules battleship.Rules, b Board, width int) draw.Block {
	afloat := b.Sea.Afloat(rules)
	column := width / 2
	lines := make([]string, rosterRows)
	classes := slices.Compact(slices.Clone(rules.Fleet))
	for i, class := range classes[:min(len(classes), 2*rosterRows)] {
		label, left := class.Name+" ", CountOf(afloat, class)
		var entry string
		switch {
		case left == 0:
			entry = p.Faint.Render(label + "sunk")
		case CountOf(rules.Fleet, class) > 1:
			entry = fmt.Sprintf("%s%s ×%d", label, p.Seat[safe.Seat(b.Owner)].Render(safe.Repeat("■", class.Size)), left)
		default:
			entry = label + hullWithHits(p, class, b)
		}
		lines[i/2] += draw.Padded(entry, column)
	}
	return draw.Text(lines...).AtLeast(2*column, 0)
}

// LargeRoster is a roster that draws each kind of ship.
func LargeRoster(p *layout.Page, rules battleship.Rules, b Board, width int) draw.Block {
	afloat := b.Sea.Afloat(rules)
	var entries []FleetEntry
	for _, class := range slices.Compact(slices.Clone(rules.Fleet)) {
		e := FleetEntry{Class: class, Colour: palette.Steel}
		switch left, total := CountOf(afloat, class), CountOf(rules.Fleet, class); {
		case left == 0:
			e.sunk, e.Note = true, "sunk"
		case total > 1:
			e.Note = fmt.Sprintf("%d of %d", left, total)
		default:
			e.hits = hitsOn(class, b)
			if hits := CountOf(e.hits, true); hits > 0 {
				e.Note = phrase.Count(hits, "hit")
			}
		}
		entries = append(entries, e)
	}
	return FleetPicture(p, entries, width)
}

// SmallRoster is a roster if the area holds one, and otherwise a line of hulls.
func SmallRoster(p *layout.Page, rules battleship.Rules, b Board, area draw.Point) draw.Block {
	const namesWidth = 34
	if roster := Roster(p, rules, b, area.X); area.X >= namesWidth && roster.Size.Y <= area.Y {
		return roster
	}
	afloat := b.Sea.Afloat(rules)
	var hulls []string
	for _, class := range slices.Compact(slices.Clone(rules.Fleet)) {
		switch left := CountOf(afloat, class); {
		case left == 0:
			hulls = append(hulls, p.Faint.Render(safe.Repeat("▓", class.Size)))
		case CountOf(rules.Fleet, class) > 1:
			hulls = append(hulls, fmt.Sprintf("%s×%d", p.Seat[safe.Seat(b.Owner)].Render(safe.Repeat("■", class.Size)), left))
		default:
			hulls = append(hulls, hullWithHits(p, class, b))
		}
	}
	return draw.Text(phrase.Shortened(strings.Join(hulls, " "), area.X))
}

func hullWithHits(p *layout.Page, class battleship.Class, b Board) string {
	hits, whole := hitsOn(class, b), p.Seat[safe.Seat(b.Owner)]
	if hits == nil {
		return whole.Render(safe.Repeat("■", class.Size))
	}
	var hull strings.Builder
	for _, hit := range hits {
		if hit {
			hull.WriteString(p.Alert.Render("✕"))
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

func CountOf[T comparable](all []T, wanted T) int {
	n := 0
	for _, each := range all {
		if each == wanted {
			n++
		}
	}
	return n
}
