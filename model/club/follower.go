package club

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
)

// follower reads something from the club again, in a command, whenever the club has changed.
type follower[T any] struct {
	clock   screen.Clock
	changes <-chan struct{}
	stop    context.CancelFunc
	read    func() T
	reading screen.Request[T]
}

type changedMsg struct{ changes <-chan struct{} }

// follow subscribes to the club's changes, until stop is called or the visit ends.
func follow[T any](v *Visit, read func() T) follower[T] {
	ctx, stop := context.WithCancel(v.life)
	return follower[T]{clock: v.env.Clock, changes: v.member.Changes(ctx), stop: stop, read: read}
}

// awaitChange waits for the next change.
func (f *follower[T]) awaitChange() tea.Cmd { return f.clock.When(f.changes, changedMsg{f.changes}) }

// readIfChanged starts a reading if msg says that the club has changed. Otherwise it returns nil.
func (f *follower[T]) readIfChanged(msg tea.Msg) tea.Cmd {
	if changed, ok := msg.(changedMsg); !ok || changed.changes != f.changes {
		return nil
	}
	return tea.Batch(f.awaitChange(), f.reading.Ask(f.read))
}
