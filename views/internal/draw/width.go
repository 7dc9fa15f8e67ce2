package draw

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Width returns the columns that a line takes. Looking for clusters of characters
// would take a quarter of a frame's time, so a line of plain glyphs is just counted.
func Width(line string) int {
	width, inStyle := 0, false
	for i, r := range line {
		switch {
		case inStyle && (r == '[' && line[i-1] == ansi.ESC || r == ';' || '0' <= r && r <= '9'):
		case inStyle && r == 'm':
			inStyle = false
		case !inStyle && strings.HasPrefix(line[i:], "\x1b["):
			inStyle = true
		case !inStyle && isPlain(r):
			width++
		default:
			return ansi.StringWidth(line)
		}
	}
	return width
}

// boxesAreNarrow is false where RUNEWIDTH_EASTASIAN is set.
var boxesAreNarrow = ansi.StringWidth("─") == 1

// isPlain reports whether a glyph takes one column, and joins no other plain one.
func isPlain(r rune) bool {
	return ' ' <= r && r <= '~' || boxesAreNarrow && ('─' <= r && r <= '◯' || '←' <= r && r <= '↓' || r == '·' || r == '•')
}
