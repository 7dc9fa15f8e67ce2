package serve

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"example.com/warroom/internal/club"
	"example.com/warroom/internal/remote/sshd"
)

// Lines is a visit's input and output in whole lines, with or without a terminal.
type Lines struct {
	In *bufio.Reader
	*sshd.Session
	member *club.Member
	pace   *rate.Limiter // limits output, and so input too, since every line is answered
}

// linesOf reads no further ahead than its buffers, so a client that floods is made to wait.
func linesOf(member *club.Member, session *sshd.Session) Lines {
	const printsASecond, printsAtOnce = 200, 2000
	// Unlike the session, a pipe can be closed under a read when the visit ends.
	in, typed := io.Pipe()
	context.AfterFunc(member.Context(), func() { _ = typed.Close() })
	go func() {
		if session.HasTerminal {
			editLines(bufio.NewReader(session), session.Stderr, typed)
		} else {
			_, _ = io.Copy(typed, session) // any failure is the end of the input
		}
		_ = typed.Close()
	}()
	return Lines{bufio.NewReader(in), session, member, rate.NewLimiter(printsASecond, printsAtOnce)}
}

// Print writes text. It hangs up on a client that stops reading, whose table would queue updates for ever.
func (l Lines) Print(text string) error {
	time.Sleep(l.pace.Reserve().Delay())
	defer time.AfterFunc(time.Minute, func() { l.End(errors.New("you stopped reading")) }).Stop()
	if l.HasTerminal {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, err := io.WriteString(l.Session, text)
	return err
}

// Write is Print, for the reports.
func (l Lines) Write(text []byte) (int, error) { return len(text), l.Print(string(text)) }

// editLines echoes and erases, as a terminal's driver would. The usual Go editor
// sends escape sequences, which a dumb terminal shows, and keeps a paste of any length.
func editLines(keys io.RuneReader, echo, lines io.Writer) {
	const ctrlC, ctrlD, mostKept = 3, 4, 1 << 10
	var line []rune
	for previous, inSequence := rune(0), false; ; {
		key, _, err := keys.ReadRune()
		shown := ""
		switch last := len(line) - 1; {
		case err != nil, key == ctrlC, key == ctrlD && last < 0:
			return
		case key == '\r', key == '\n' && previous != '\r':
			_, _ = io.WriteString(echo, "\r\n")
			_, _ = io.WriteString(lines, string(line)+"\n")
			line, inSequence = nil, false
		case inSequence, previous == ansi.ESC && (key == '[' || key == 'O'): // an arrow or the like
			inSequence = !inSequence || key < '@'
		case (key == ansi.BS || key == ansi.DEL) && last >= 0:
			line, shown = line[:last], strings.Repeat("\b \b", ansi.StringWidth(string(line[last])))
		case !unicode.IsControl(key) && len(line) < mostKept:
			line, shown = append(line, key), string(key)
		}
		_, _ = io.WriteString(echo, shown) // a client that has gone ends the keys too
		previous = key
	}
}
