package record

import (
	"regexp"
	"strings"
)

var (
	quoteMarks   = regexp.MustCompile(`(?m)^[> \t]*>`)
	openingFence = regexp.MustCompile("^[^{]*(?:`|~~~)[^{]*")
	closingFence = regexp.MustCompile("(?:`|~~~)[^}]*$")
	oddSpaces    = strings.NewReplacer(
		"\u00a0", " ", "\u202f", " ", "\u2003", " ", "\u3000", " ",
		"\u200b", "", "\ufeff", "",
	)
	curlyQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)
)

// stripChatFormatting undoes what a chat or a reply does to text: a code fence and the
// words around it, > before each line, special spaces and curly quotes. Lines
// keep their numbers.
func stripChatFormatting(data []byte) []byte {
	text := quoteMarks.ReplaceAllString(oddSpaces.Replace(string(data)), "")
	if opening := openingFence.FindString(text); opening != "" {
		blankLines := strings.Repeat("\n", strings.Count(opening, "\n"))
		text = blankLines + closingFence.ReplaceAllString(text[len(opening):], "")
	}
	if !strings.Contains(text, `"`) { // otherwise curly ones are part of a name
		text = curlyQuotes.Replace(text)
	}
	return []byte(text)
}
