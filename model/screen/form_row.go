package screen

import (
	"fmt"
	"slices"

	"example.com/warroom/engine"
)

// Row is one line of a Form: a choice if it has Options, and otherwise a text
// field. It points at the value that it edits.
type Row struct {
	Label, Hint string

	Options []string
	Chosen  int
	Choose  func(option int)

	Text        *string
	Placeholder string
	Columns     int // the most that the text may fill
}

// NameRow edits the name of a seat.
func NameRow(label string, names *[2]string, seat engine.Seat) Row {
	return Row{Label: label, Text: &names[seat], Placeholder: engine.Names("", "")[seat], Columns: engine.NameWidth}
}

// ChoiceRow offers values for target, each under its label or else as it prints.
func ChoiceRow[T comparable](label, hint string, target *T, values []T, labels ...string) Row {
	if labels == nil {
		for _, value := range values {
			labels = append(labels, fmt.Sprint(value))
		}
	}
	return Row{
		Label: label, Hint: hint, Options: labels, Chosen: slices.Index(values, *target),
		Choose: func(i int) { *target = values[i] },
	}
}
