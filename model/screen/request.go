package screen

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

// Request is work that runs in a command, and whose answer is a T. Only the
// answer to the latest question counts. The zero value awaits nothing.
type Request[T any] struct {
	asked token
	stop  context.CancelFunc // of the latest work
}

type answerMsg[T any] struct {
	asked  token
	answer T
}

// Ask starts work that always runs to its end, such as a read or a save. It must
// not touch the model.
func (r *Request[T]) Ask(work func() T) tea.Cmd {
	return r.Compute(context.Background(), func(context.Context) (T, error) { return work(), nil })
}

// Compute is Ask for heavy work. The work's context ends with ctx, which is
// usually Env.Context, and when the request is cancelled or asked again. The work
// may fail for that reason alone, and then there is no answer.
func (r *Request[T]) Compute(ctx context.Context, work func(context.Context) (T, error)) tea.Cmd {
	r.Cancel()
	asked := newToken()
	ctx, stop := context.WithCancel(ctx)
	r.asked, r.stop = asked, stop
	return func() tea.Msg {
		defer stop()
		answer, err := work(ctx)
		if err != nil {
			return nil
		}
		return answerMsg[T]{asked, answer}
	}
}

// Answer returns the answer, if msg is the one that is awaited.
func (r *Request[T]) Answer(msg tea.Msg) (answer T, ok bool) {
	got, ok := msg.(answerMsg[T])
	if !ok || got.asked != r.asked {
		return answer, false
	}
	r.asked = 0
	return got.answer, true
}

// Waiting reports whether an answer is awaited.
func (r *Request[T]) Waiting() bool { return r.asked != 0 }

// Cancel makes the answer on its way stale, and ends the context of its work.
func (r *Request[T]) Cancel() {
	if r.stop != nil {
		r.stop()
	}
	*r = Request[T]{}
}
