package record

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// asUTF8 undoes what editors and mail do to a text file: a byte-order mark,
// UTF-16, or the Western code page of Windows.
func asUTF8(data []byte) []byte {
	if utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	if err != nil {
		return data
	}
	return decoded
}

var (
	quoteMarks   = regexp.MustCompile(`(?m)^[> \t]*>`)
	openingFence = regexp.MustCompile("^[^{]*(?:`|~~~)[^{]*")
	closingFence = regexp.MustCompile("(?:`|~~~)[^}]*$")
	oddSpaces    = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2003", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")
	curlyQuotes  = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)
)

// stripChatFormatting undoes what a chat or a reply does to text: a code fence and the
// words around it, > before each line, special spaces and curly quotes. Lines
// keep their numbers.
func stripChatFormatting(data []byte) []byte {
	text := quoteMarks.ReplaceAllString(oddSpaces.Replace(string(data)), "")
	if opening := openingFence.FindString(text); opening != "" {
		text = strings.Repeat("\n", strings.Count(opening, "\n")) + closingFence.ReplaceAllString(text[len(opening):], "")
	}
	if !strings.Contains(text, `"`) { // otherwise curly ones are part of a name
		text = curlyQuotes.Replace(text)
	}
	return []byte(text)
}

// keyword returns one of the format's fixed words as Encode spells it.
func keyword[T ~string](word T) T {
	return T(strings.ToLower(strings.Join(strings.Fields(string(word)), " ")))
}
