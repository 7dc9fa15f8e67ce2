package engine

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// NameWidth is the most columns that a player's name may fill.
const NameWidth = 16

// maxClusterBytes is the longest character kept, with its combining marks.
const maxClusterBytes = 32

var escapeSequence = regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\))`)

// PlainText returns s as one line with nothing in it that a terminal would
// obey: no escape sequences, control characters or changes of direction.
func PlainText(s string) string {
	if strings.Contains(s, "\x1b") {
		s = escapeSequence.ReplaceAllString(s, "")
	}
	return strings.Map(func(r rune) rune {
		const nonJoiner, joiner = '\u200c', '\u200d' // part of spelling in several scripts
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == unicode.ReplacementChar, unicode.Is(unicode.Variation_Selector, r):
			return -1
		case unicode.IsGraphic(r), r == nonJoiner, r == joiner:
			return r
		default:
			return -1
		}
	}, s)
}

// CleanName returns name as plain text of at most NameWidth columns.
func CleanName(name string) string {
	return clip(strings.TrimSpace(PlainText(name)), NameWidth)
}

// Names returns two clean names that can be told apart. An empty name becomes
// "Player 1" or "Player 2", and the second of two equal names gains a number.
func Names(one, two string) [2]string {
	names := [2]string{cmp.Or(CleanName(one), "Player 1"), cmp.Or(CleanName(two), "Player 2")}
	for n := 2; strings.EqualFold(names[One], names[Two]); n++ {
		suffix := fmt.Sprintf(" %d", n)
		names[Two] = clip(names[Two], NameWidth-len(suffix)) + suffix
	}
	return names
}

// clip keeps the visible characters of s that fit in the given columns.
func clip(s string, columns int) string {
	var kept strings.Builder
	for state := -1; s != ""; {
		var cluster string
		var width int
		cluster, s, width, state = uniseg.FirstGraphemeClusterInString(s, state)
		if width == 0 || len(cluster) > maxClusterBytes {
			continue
		}
		columns -= width
		if columns < 0 {
			break
		}
		kept.WriteString(cluster)
	}
	return strings.TrimSpace(kept.String())
}
