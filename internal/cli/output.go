package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"example.com/warroom/engine"
)

// output is where commands write.
type output struct{ stdout, stderr io.Writer }

func (o output) print(text string) error {
	_, err := io.WriteString(o.stdout, text)
	return err
}

func (o output) json(report any) error {
	encoder := json.NewEncoder(o.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

// printError prints one line. Errors quote arguments and file names, so it is
// made plain first.
func (o output) printError(err error) {
	_, _ = fmt.Fprintln(o.stderr, "warroom:", engine.PlainText(err.Error()))
}

// count returns a number and its noun, such as "1 game" or "2 games".
func count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
