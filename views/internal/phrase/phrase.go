// Package phrase words figures and shots, and fits words to a width.
package phrase

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Count returns a number with its noun, such as "1 card" or "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Percent returns part as a share of whole, such as "38%".
func Percent(part, whole float64) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100*part/whole)
}

func Volley(name string, shots []battleship.Shot) string {
	if len(shots) == 1 {
		return fmt.Sprintf("%s fired at %v: %s.", name, shots[0].Square, result(shots[0]))
	}
	results := make([]string, len(shots))
	for i, shot := range shots {
		results[i] = shot.Square.String() + " " + result(shot)
	}
	return name + " fired: " + strings.Join(results, ", ") + "."
}

// BriefVolley sums up a salvo that would not fit in width.
func BriefVolley(name string, shots []battleship.Shot, width int) string {
	full := Volley(name, shots)
	if len(shots) == 1 {
		return full
	}
	hits, sunk := 0, 0
	for _, shot := range shots {
		if shot.Result != battleship.Miss {
			hits++
		}
		if shot.Result == battleship.Sunk {
			sunk++
		}
	}
	brief := fmt.Sprintf(" fired %d: %s", len(shots), Count(hits, "hit"))
	if sunk > 0 {
		brief += fmt.Sprintf(", %d sunk", sunk)
	}
	return FirstFitting(width, full, Shortened(name, width-len(brief)-1)+brief+".")
}

func result(shot battleship.Shot) string {
	switch shot.Result {
	case battleship.Sunk:
		return "sunk the " + shot.Ship.Name
	case battleship.Hit:
		return "hit"
	default:
		return "miss"
	}
}

// FirstFitting returns the first wording that fits in width, or else the last.
func FirstFitting(width int, wordings ...string) string {
	for _, wording := range wordings {
		if lipgloss.Width(wording) <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

// Shortened returns text cut to at most width columns.
func Shortened(text string, width int) string {
	return strings.TrimRight(draw.Padded(text, max(width, 0)), " ")
}
