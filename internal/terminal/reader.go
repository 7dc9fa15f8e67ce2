package terminal

import (
	"bytes"
	"io"
	"regexp"
	"time"
	"unicode/utf8"
)

const (
	// sequenceTimeout is how long the rest of a split sequence may take to arrive.
	sequenceTimeout = 50 * time.Millisecond
	// headroom is kept free in each read for finishing a split sequence.
	headroom = 32
	// maxPaste is how much of a paste is kept. Bubble Tea collects a paste in
	// memory, in quadratic time, and no field takes more than a few words.
	maxPaste = 1024

	escape = 0x1b
	// loneEscape stands in for an Esc that another sequence follows at once.
	// Bubble Tea would join the two and spill the rest of the second as letters.
	loneEscape = 0x1d
)

var (
	pasteStart = []byte("\x1b[200~")
	pasteEnd   = []byte("\x1b[201~")
	// unfinished matches the start of an SS3, X10 mouse or CSI sequence.
	unfinished = regexp.MustCompile(`^\x1b(?:O|\[M(?s:.{0,2})|\[\[|\[[ -?]*)?$`)
)

// source is input that can be waited for.
type source interface {
	io.Reader
	// ready reports whether Read will have something within the timeout.
	ready(timeout time.Duration) bool
}

// sequenceReader never ends a read in the middle of an escape sequence or a
// character, which Bubble Tea would take for Esc and a few letters. It holds
// nothing back between reads, so polling the source is still accurate.
type sequenceReader struct {
	source  source
	pasting bool
	pasted  int
	closing int // how much of pasteEnd has come, perhaps over several reads
}

func (r *sequenceReader) Read(p []byte) (int, error) {
	// Bubble Tea holds back a read that fills its buffer until more arrives, and
	// filter may add the end of a paste.
	limit := max(len(p)-len(pasteEnd)-1, 1)
	n, err := r.source.Read(p[:max(limit-headroom, 1)])
	for err == nil && n < limit && endsMidway(p[:n]) && r.source.ready(sequenceTimeout) {
		var more int
		more, err = r.source.Read(p[n : n+1])
		n += more
	}
	if n > 0 {
		err = nil // Bubble Tea drops data that comes with an error; the error will recur
	}
	return copy(p, r.filter(p[:n])), err
}

// filter marks lone escapes and cuts long pastes short.
func (r *sequenceReader) filter(chunk []byte) []byte {
	kept := make([]byte, 0, len(chunk))
	for i, c := range chunk {
		switch rest := chunk[i:]; {
		case r.pasting:
			kept = r.paste(kept, c)
			continue
		case bytes.HasPrefix(rest, pasteStart):
			r.pasting, r.pasted, r.closing = true, 1, 0
		case bytes.HasPrefix(rest, []byte{escape, escape}):
			c = loneEscape
		}
		kept = append(kept, c)
	}
	return kept
}

// paste adds one byte of a paste to kept, unless the paste is too long. Its end
// always gets through, or every later key would be taken for more of it.
func (r *sequenceReader) paste(kept []byte, c byte) []byte {
	if c != pasteEnd[r.closing] {
		r.closing = 0
	}
	if c == pasteEnd[r.closing] {
		r.closing++
	}
	r.pasted++
	r.pasting = r.closing < len(pasteEnd)
	switch {
	case r.pasted <= maxPaste:
		return append(kept, c)
	case !r.pasting:
		return append(kept, pasteEnd...)
	default:
		return kept
	}
}

func endsMidway(chunk []byte) bool {
	if i := bytes.LastIndexByte(chunk, escape); i >= 0 && unfinished.Match(chunk[i:]) {
		return true
	}
	for i := len(chunk) - 1; i >= max(len(chunk)-utf8.UTFMax, 0); i-- {
		if utf8.RuneStart(chunk[i]) {
			return !utf8.FullRune(chunk[i:])
		}
	}
	return false
}
