package bot

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"

	"example.com/warroom/engine"
)

// Forfeit is why a bot lost a game by its own fault. It holds only plain text.
type Forfeit struct {
	Reason string `json:"reason"` // one line that follows the bot's name, such as "crashed with exit code 1"
	Line   string `json:"line"`   // what it was answering; empty if it could not start
	Log    string `json:"log"`    // the last few lines of its standard error
}

// Error returns the reason, the line and the log, on lines of their own.
func (f *Forfeit) Error() string {
	text := f.Reason
	if f.Line != "" {
		text += "\nIt was answering: " + f.Line
	}
	if f.Log != "" {
		text += "\nIts standard error ended with:\n  " + strings.ReplaceAll(f.Log, "\n", "\n  ")
	}
	return text
}

func wrongAnswer(answer string, fault error) string {
	return fmt.Sprintf(`answered "%s": %v`, excerpt(strings.TrimSpace(answer), 60), fault)
}

// excerpt returns text as plain text, cut short after limit characters.
func excerpt(text string, limit int) string {
	runes := []rune(engine.PlainText(text))
	if len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return string(runes)
}

// CannotStart returns an error of New as the forfeit of every game.
func CannotStart(err error) *Forfeit {
	return &Forfeit{Reason: "could not start: " + cmp.Or(errors.Unwrap(err), err).Error()}
}

// How much of a bot's standard error is kept, and how much of that is shown.
const (
	logBytes = 4096
	logLines = 8
	logWidth = 160
)

// log keeps the end of what is written to it.
type log struct {
	mu  sync.Mutex
	end []byte
}

func (l *log) Write(text []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.end = append(l.end, text...)
	if extra := len(l.end) - logBytes; extra > 0 {
		l.end = append(l.end[:0], l.end[extra:]...)
	}
	return len(text), nil
}

// lastLines returns the last lines that are not blank, as plain text.
func (l *log) lastLines() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	var lines []string
	for line := range strings.Lines(string(l.end)) {
		line = strings.TrimRight(excerpt(line, logWidth), " ")
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines[max(len(lines)-logLines, 0):], "\n")
}
