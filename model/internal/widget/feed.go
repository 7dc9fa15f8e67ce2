package widget

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/internal/screen"
)

// Feed sends a screen a message whenever its table has an update for it.
type Feed struct {
	from   *table.Subscription
	signal chan struct{}
}

type feedMsg struct{ signal chan struct{} }

// Start begins to wait for updates.
func (f *Feed) Start(env *screen.Env, from *table.Subscription) tea.Cmd {
	signal := make(chan struct{}, 1)
	*f = Feed{from, signal}
	from.OnUpdate(func() {
		select {
		case signal <- struct{}{}:
		default:
		}
	})
	return f.Update(env, feedMsg{signal})
}

// Update waits again, if msg is the feed's own.
func (f *Feed) Update(env *screen.Env, msg tea.Msg) tea.Cmd {
	if fed, ok := msg.(feedMsg); !ok || fed.signal != f.signal || f.from.Ended() {
		return nil
	}
	return env.Clock.When(f.signal, msg)
}
