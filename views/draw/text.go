package draw

import (
	"fmt"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Wrapped breaks a sentence into lines of one style.
func Wrapped(style Style, sentence string, width int) []string {
	lines := strings.Split(ansi.WrapWc(sentence, width, ""), "\n")
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}

// WrappedAtMost is Wrapped with a limit on the lines. An ellipsis ends what is cut.
func WrappedAtMost(style Style, sentence string, width, most int) []string {
	lines := strings.Split(ansi.WrapWc(sentence, width, ""), "\n")
	most = max(most, 1)
	if len(lines) > most {
		lines = append(lines[:most-1], Truncated(lines[most-1], width-1, "")+"…")
	}
	return Wrapped(style, strings.Join(lines, "\n"), width)
}

// Centred is a centred Paragraph that takes a row even if it is empty.
func Centred(style Style, sentence string, width int) Block {
	return Paragraph(style, Centre, sentence, width).AtLeast(0, 1)
}

// Paragraph is Wrapped as a block whose lines are aligned one by one. An empty sentence takes no rows.
func Paragraph(style Style, align Alignment, sentence string, width int) Block {
	if sentence == "" {
		return Block{}
	}
	var rows []Block
	for _, line := range Wrapped(style, sentence, width) {
		rows = append(rows, Text(line))
	}
	return Stack(align, rows...)
}

// Padded returns s cut or filled to exactly the given width.
func Padded(s string, width int) string {
	has := Width(s)
	if has > width {
		s = Truncated(s, width, "…")
		has = Width(s)
	}
	return s + spaces(width-has)
}

// Spread returns a line of the given width with text at both ends.
func Spread(left, right string, width int) string {
	return Padded(left, max(width-Width(right), 0)) + right
}

// Sparkline charts heights between 0 and 1, one a column, in the given rows.
func Sparkline(heights []float64, rows int, style Style) Block {
	if rows < 1 {
		return Block{}
	}
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	lines := make([]string, rows)
	for y := range lines {
		var row []rune
		for _, height := range heights {
			filled := max(int(math.Round(height*float64(rows)*8)), 1) - (rows-1-y)*8
			row = append(row, eighths[min(max(filled, 0), 8)])
		}
		lines[y] = style.Render(string(row))
	}
	return Text(lines...)
}

// Percent returns part as a share of whole, such as "38%".
func Percent(part, whole float64) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100*part/whole)
}

// FirstFitting returns the first wording that fits in width, or else the last.
func FirstFitting(width int, wordings ...string) string {
	for _, wording := range wordings {
		if Width(wording) <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

// Shortened returns text cut to at most width columns.
func Shortened(text string, width int) string {
	return strings.TrimRight(Padded(text, max(width, 0)), " ")
}

// Truncated returns a line that is wider than width cut short, with tail at its end.
func Truncated(line string, width int, tail string) string {
	if Width(line) <= width {
		return line
	}
	// Without the spaces, the library would return the line whole if its clusters fitted.
	return ansi.TruncateWc(line+spaces(width+1), width, tail)
}

// Width returns the columns to leave for a line. Terminals disagree on some scripts,
// so it counts as the widest do, character by character. Looking for clusters of characters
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
			return ansi.StringWidthWc(line)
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
