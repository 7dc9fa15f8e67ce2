package views

import (
	"strings"

	"golang.org/x/text/encoding/charmap"
)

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
