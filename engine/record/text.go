package record

import (
	"fmt"
	"regexp"
	"strings"
	"time"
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

// maxYear is the last that RFC 3339, and so JSON, can hold.
const maxYear = 9999

// parsePlayed reads a time in RFC 3339 or a near spelling of it, and returns it
// in UTC. A time without a zone is refused rather than guessed at.
func parsePlayed(text string) (time.Time, error) {
	date, clock, _ := strings.Cut(strings.Replace(strings.ToUpper(strings.TrimSpace(text)), " ", "T", 1), "T")
	clock = strings.ReplaceAll(strings.TrimLeft(clock, "T "), " ", "")
	for _, zone := range []string{"Z07:00", "Z0700", "Z07", "UTC", "GMT"} {
		for _, layout := range []string{"15:04:05", "15:04"} {
			played, err := time.Parse("2006-01-02 "+layout+zone, date+" "+clock)
			if err != nil {
				continue
			}
			played = played.UTC()
			if played.Year() < 0 || played.Year() > maxYear {
				return time.Time{}, fmt.Errorf("played is %.40q, which in UTC is outside the years 0 to %d",
					text, maxYear)
			}
			return played, nil
		}
	}
	return time.Time{}, fmt.Errorf("played is %.40q, not a time with its zone, like 2026-03-14T15:09:00Z", text)
}
