package words

import (
	"strings"

	"example.com/warroom/engine"
)

// OneLine returns typed text as plain text, with one space between words and none around them.
func OneLine(text string) string { return strings.Join(strings.Fields(engine.PlainText(text)), " ") }
