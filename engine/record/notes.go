package record

import (
	"fmt"
	"strings"

	"example.com/warroom/engine"
)

// readNotes reads the fields that change no result. They belong to no version:
// earlier releases ignore them, so one that cannot be read is ignored too.
func (f *battleshipFile) readNotes(b *Battleship) {
	const maxForfeit = 300 // characters
	if b.Resigned && readAdded("", f.Forfeit, &b.Forfeit) == nil {
		b.Forfeit = fmt.Sprintf("%.*s", maxForfeit, engine.PlainText(b.Forfeit))
	}
	_ = readAdded("", f.Learned, &b.Learned)
	var marked string
	_, _ = readAdded("", f.Marked, &marked), readAdded("", f.Tipped, &b.Tipped)
	for word := range strings.FieldsSeq(marked) {
		if square, err := b.Rules.ParseSquare(word); err == nil && len(b.Marked) < len(b.Rules.Fleet) {
			b.Marked = append(b.Marked, square)
		}
	}
}
