package bot

import (
	"strings"
	"sync"
)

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
