package views

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// Glyphs names the set of characters that frames are drawn with.
type Glyphs string

// The sets of glyphs, largest first.
const (
	Unicode     Glyphs = "unicode"
	CodePage437 Glyphs = "cp437" // what the font of the Linux console holds
	ASCII       Glyphs = "ascii"
)

// standIns turns lists of the glyphs that each stand-in replaces into a table by glyph.
func standIns(lists map[rune]string) map[rune]rune {
	table := map[rune]rune{}
	for standIn, glyphs := range lists {
		for _, glyph := range glyphs {
			table[glyph] = standIn
		}
	}
	return table
}

// Redraw returns text that is not part of a frame in the theme's glyphs.
func (t *Theme) Redraw(text string) string { return t.glyphs.redraw(text) }

// redraw returns a frame in these glyphs, column for column. Doing it last, to
// the whole frame, is what guarantees that nothing else gets through.
func (g Glyphs) redraw(frame string) string {
	var find func(rune) (rune, bool)
	switch g {
	case ASCII:
		find = inASCII
	case CodePage437:
		find = inCodePage437
	default:
		return frame
	}
	var out strings.Builder
	out.Grow(len(frame))
	for frame != "" {
		glyph, size := utf8.DecodeRuneInString(frame)
		if glyph < utf8.RuneSelf {
			out.WriteByte(frame[0])
		} else if standIn, ok := find(glyph); ok {
			out.WriteRune(standIn)
		} else {
			cluster, width := ansi.FirstGraphemeCluster(frame, ansi.GraphemeWidth)
			size = len(cluster)
			out.WriteString(strings.Repeat(unaccented(cluster), width))
		}
		frame = frame[size:]
	}
	return out.String()
}

// unaccented returns "e" for "é", and "?" for a letter with no Latin base.
func unaccented(letter string) string {
	if base := norm.NFD.String(letter); base[0] < utf8.RuneSelf {
		return base[:1]
	}
	return "?"
}
