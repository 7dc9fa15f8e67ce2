package bot

import (
	"fmt"
	"strings"
	"sync"
	"time"
)

// A transcript keeps at most maxLogged bytes of standard error, and maxLine
// characters of a line. The rules bound the other lines of a game.
const maxLogged, maxLine = 32 << 10, 500

// source says who wrote a line of a transcript.
type source string

const (
	told     source = "read"
	answered source = "answer"
	logged   source = "stderr"
	noted    source = "#"
)

// transcript is every line to and from a bot in one game, with its time, as plain
// text. It keeps nothing until it is first begun.
type transcript struct {
	mu      sync.Mutex
	began   time.Time
	text    []byte
	logged  int    // bytes of text that came from standard error
	partial string // the end of standard error, if that is not yet a whole line
}

// Transcript returns what has been said since it was last called. The first call
// returns nothing, and turns transcripts on.
func (b *Bot) Transcript() []byte {
	t := &b.transcript
	t.mu.Lock()
	defer t.mu.Unlock()
	t.addLog(t.partial)
	text := t.text
	t.began, t.text, t.logged, t.partial = time.Now(), nil, 0, ""
	return text
}

func (t *transcript) add(from source, lines string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.began.IsZero() {
		t.addLines(from, lines)
	}
}

// addForfeit ends the transcript with the reason, after the end of a log that was cut.
func (t *transcript) addForfeit(forfeit *Forfeit) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.began.IsZero() {
		return
	}
	t.addLog(t.partial)
	if t.partial = ""; t.logged > maxLogged {
		t.addLines(logged, forfeit.Log)
	}
	t.addLines(noted, "It forfeits: it "+forfeit.Reason)
}

// Write takes the bot's standard error.
func (t *transcript) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.began.IsZero() && t.logged <= maxLogged {
		all := t.partial + string(text)
		whole := strings.LastIndexByte(all, '\n') + 1
		t.addLog(all[:whole])
		t.partial = all[whole:min(len(all), whole+4*maxLine)]
	}
	return len(text), nil
}

func (t *transcript) addLog(lines string) {
	for line := range strings.Lines(lines) {
		if t.logged > maxLogged {
			return
		}
		before := len(t.text)
		t.addLines(logged, line)
		if t.logged += len(t.text) - before; t.logged > maxLogged {
			t.addLines(noted, "The rest of this game's standard error is left out.")
		}
	}
}

func (t *transcript) addLines(from source, lines string) {
	for line := range strings.Lines(lines) {
		t.text = fmt.Appendf(t.text, "%8.3f %-6s %s\n", time.Since(t.began).Seconds(), from, excerpt(strings.TrimRight(line, "\r\n"), maxLine))
	}
}
