package screen

import tea "github.com/charmbracelet/bubbletea"

// Request is work that runs in a command, and whose answer is a T. Only the
// answer to the latest question counts. The zero value awaits nothing.
type Request[T any] struct{ asked token }

type answerMsg[T any] struct {
	asked  token
	answer T
}

// Ask starts work, which must not touch the model.
func (r *Request[T]) Ask(work func() T) tea.Cmd {
	asked := newToken()
	r.asked = asked
	return func() tea.Msg { return answerMsg[T]{asked, work()} }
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

// Cancel makes the answer on its way stale.
func (r *Request[T]) Cancel() { r.asked = 0 }
