package charset

import "testing"

func TestEachStateOfASquareKeepsItsOwnGlyph(t *testing.T) {
	for _, glyphs := range []Set{Unicode, CodePage437, ASCII} {
		seen := map[rune]bool{}
		for _, glyph := range Redraw(glyphs, "·~○✕◎■▓□![]()╭") {
			if seen[glyph] {
				t.Errorf("%c means two things in %s", glyph, glyphs)
			}
			seen[glyph] = true
		}
	}
}
