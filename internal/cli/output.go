package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"example.com/warroom/engine"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/terminal"
)

// output is where commands write, and where plain mode reads.
type output struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	glyphs         display.Glyphs // if empty, those that the locale and the terminal allow
}

// redraw returns text in the output's glyphs, column for column.
func (o output) redraw(text string) string {
	return terminal.NewTheme(os.Getenv).With(o.glyphs, false).Redraw(text)
}

// plusMinus returns the sign of a margin, which takes three columns in ASCII.
func (o output) plusMinus() string {
	if o.redraw("±") == "±" {
		return "±"
	}
	return "+/-"
}

func (o output) print(text string) error {
	_, err := io.WriteString(o.stdout, o.redraw(text))
	return err
}

// json is never redrawn: it is UTF-8 by definition, and names must stay whole.
func (o output) json(report any) error {
	encoder := json.NewEncoder(o.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

// printError prints one line. Errors quote arguments and file names, so it is
// made plain first.
func (o output) printError(err error) {
	_, _ = fmt.Fprintln(o.stderr, "warroom:", o.redraw(engine.PlainText(err.Error())))
}
