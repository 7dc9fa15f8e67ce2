package draw

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"example.com/warroom/internal/display"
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

// Redraw returns a frame in a set of glyphs, column for column. Doing it last, to
// the whole frame, is what guarantees that nothing else gets through.
func Redraw(set display.Glyphs, frame string) string {
	var find func(rune) (rune, bool)
	switch set {
	case display.ASCII:
		find = inASCII
	case display.CodePage437:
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

// lookAlikes gives an ASCII stand-in for the glyphs that the views draw.
var lookAlikes = standIns(map[rune]string{
	'+': "╭╮╰╯┏┓┗┛✦", '@': "◎", '-': "─–╌▂", '|': "│║▏▌▐•", '=': "□▃━", '#': "█■▇▟▙▜▛", '%': "▓", ':': "░",
	'.': "·▗▖…°", '\'': "▝▘", '"': "▀", 'm': "▄▅▆", '_': "▁", 'o': "○", 'O': "●", 'X': "✕", '*': "✓✸", '~': "≈",
	'/': "▞┘", '\\': "┐", '<': "←◂◄", '>': "→▸", '^': "↑", 'v': "↓", 'x': "×",
	'S': "♠", 'H': "♥", 'D': "♦", 'C': "♣",
})

// inASCII returns the stand-in for a glyph, if it has one.
func inASCII(glyph rune) (rune, bool) {
	switch standIn, ok := lookAlikes[glyph]; {
	case ok:
		return standIn, true
	case IsPixel(glyph):
		return '#', true
	}
	return '+', glyph >= '─' && glyph <= '╿' // any other piece of a box
}

// cp437Pictures are the glyphs that code page 437 has in place of control characters.
const cp437Pictures = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂"

// cp437LookAlikes gives a stand-in wherever code page 437 has a better one than ASCII.
var cp437LookAlikes = standIns(map[rune]string{
	'┌': "╭", '┐': "╮", '└': "╰", '┘': "╯", '╔': "┏", '╗': "┓", '╚': "┗", '╝': "┛", '═': "━", '│': "▏", '║': "┃",
	'▄': "▗▖▂▃▅", '▀': "▝▘", '█': "▟▙▜▛▆▇", '►': "▸", '◄': "◂", '•': "●", '√': "✓", '☼': "✸", '*': "✦",
})

// inCodePage437 returns the glyph or its stand-in, if the code page has either.
func inCodePage437(glyph rune) (rune, bool) {
	_, held := charmap.CodePage437.EncodeRune(glyph)
	if held || strings.ContainsRune(cp437Pictures, glyph) {
		return glyph, true
	}
	if standIn, ok := cp437LookAlikes[glyph]; ok {
		return standIn, true
	}
	return inASCII(glyph)
}
