package serve

import (
	"bufio"
	"context"
	"errors"
	"io"
	"time"

	"golang.org/x/time/rate"

	"example.com/warroom/internal/club"
	"example.com/warroom/internal/remote/sshd"
	"example.com/warroom/internal/terminal"
)

// Lines is a visit's input and output in whole lines, with or without a terminal.
type Lines struct {
	In *bufio.Reader
	*sshd.Session
	out    io.Writer
	member *club.Member
	pace   *rate.Limiter // limits output, and so input too, since every line is answered
}

// linesOf reads no further ahead than its buffers, so a client that floods is made to wait.
func linesOf(member *club.Member, session *sshd.Session) Lines {
	const printsASecond, printsAtOnce = 200, 2000
	l := Lines{Session: session, out: session, member: member, pace: rate.NewLimiter(printsASecond, printsAtOnce)}
	in, typed := io.Pipe() // unlike the session, a pipe can be closed under a read when the visit ends
	if session.HasTerminal {
		editor := terminal.NewLineEditor(session)
		in, l.out = editor.PipeReader, editor
	} else {
		go func() {
			_, _ = io.Copy(typed, session) // any failure is the end of the input
			_ = typed.Close()
		}()
	}
	context.AfterFunc(member.Context(), func() { _ = in.Close() })
	l.In = bufio.NewReader(in)
	return l
}

// Print writes text. It hangs up on a client that stops reading, whose table would queue updates for ever.
func (l Lines) Print(text string) error {
	time.Sleep(l.pace.Reserve().Delay())
	defer time.AfterFunc(time.Minute, func() { l.End(errors.New("you stopped reading")) }).Stop()
	_, err := io.WriteString(l.out, text)
	return err
}

// Write is Print, for the reports.
func (l Lines) Write(text []byte) (int, error) { return len(text), l.Print(string(text)) }
