package draw

import (
	"testing"

	"example.com/warroom/internal/display"
)

func TestEachStateOfASquareKeepsItsOwnGlyph(t *testing.T) {
	for _, glyphs := range []display.Glyphs{display.Unicode, display.CodePage437, display.ASCII} {
		seen := map[rune]bool{}
		for _, glyph := range Redraw(glyphs, "·~○✕◎■▓□![]()╭") {
			if seen[glyph] {
				t.Errorf("%c means two things in %s", glyph, glyphs)
			}
			seen[glyph] = true
		}
	}
}
