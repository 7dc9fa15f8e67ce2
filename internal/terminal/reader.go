package terminal

import (
	"io"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/terminal/input"
)

// source is input that can be waited for.
type source interface {
	io.Reader
	// ready reports whether Read will have something within the timeout.
	ready(timeout time.Duration) bool
}

// sequenceReader decodes a terminal's bytes and sends the program the messages.
// Bubble Tea still calls Read, and so stops reading when it suspends or quits,
// but it is given no bytes: it would take unknown sequences for Alt and letters,
// and on Windows a guest's UTF-8 for the local code page.
type sequenceReader struct {
	source  source
	program *program

	mu      sync.Mutex // a Read from before a suspension may outlast it
	decoder input.Decoder
}

func (r *sequenceReader) connect(p *program) { r.program = p }

// Read returns once nothing is unfinished, so that polling the source is accurate.
func (r *sequenceReader) Read(buffer []byte) (_ int, end error) {
	end = io.EOF // if decoding panics
	defer r.program.stop.catchPanic()
	r.mu.Lock()
	defer r.mu.Unlock()
	for {
		n, err := r.source.Read(buffer)
		r.deliver(r.decoder.Decode(buffer[:n]))
		if timeout := r.decoder.Timeout(); err != nil || timeout == 0 || !r.source.ready(timeout) {
			r.deliver(r.decoder.Flush())
			return 0, err
		}
	}
}

func (r *sequenceReader) deliver(msgs []tea.Msg) {
	for _, msg := range msgs {
		r.program.Send(msg)
	}
}
