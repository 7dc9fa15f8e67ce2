package views

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// lookAlikes gives an ASCII stand-in for every glyph that the views draw.
var lookAlikes = func() map[rune]byte {
	table := map[rune]byte{}
	for standIn, glyphs := range map[byte]string{
		'+': "╭╮╰╯┏┓┗┛◎✦", '-': "─–╌▂", '|': "│║▏▌▐•", '=': "□▃━", '#': "█■▇▟▙▜▛", '%': "▓", ':': "░",
		'.': "·▗▖…", '\'': "▝▘", '"': "▀", 'm': "▄▅▆", '_': "▁", 'o': "○", 'O': "●", 'X': "✕", '*': "✓✸", '~': "≈",
		'/': "▞", '<': "←◂", '>': "→▸", '^': "↑", 'v': "↓", 'x': "×",
		'S': "♠", 'H': "♥", 'D': "♦", 'C': "♣",
	} {
		for _, glyph := range glyphs {
			table[glyph] = standIn
		}
	}
	return table
}()

// toASCII redraws a frame in ASCII, column for column. Doing it last, to the
// whole frame, is what guarantees that nothing else gets through.
func toASCII(frame string) string {
	var out strings.Builder
	out.Grow(len(frame))
	for frame != "" {
		glyph, size := utf8.DecodeRuneInString(frame)
		if glyph < utf8.RuneSelf {
			out.WriteByte(frame[0])
		} else if standIn, ok := lookAlikes[glyph]; ok {
			out.WriteByte(standIn)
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
