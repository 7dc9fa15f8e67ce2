package host

import (
	"fmt"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/views/draw"
)

// fragileApp shows its text, and panics on a key.
type fragileApp string

func (fragileApp) Init() tea.Cmd  { return nil }
func (a fragileApp) View() string { return string(a) }

func (a fragileApp) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyMsg); ok {
		panic("expected by this test")
	}
	return a, nil
}

func TestAGuestWhoseAppPanicsIsToldAndCanComeBack(t *testing.T) {
	expectNoLeaks(t)
	p := &testHost{screen: newScreen(t), server: New(store.Open("").HostKey)}
	t.Cleanup(p.server.Close)
	left := 0
	_, err := p.Host(library.Invite{Listen: "127.0.0.1:0"}, func(*draw.Theme, engine.Seed, guest.Newcomer) (tea.Model, func()) {
		return fragileApp(fmt.Sprint("left: ", left)), func() { left++ }
	})
	check(t, err)

	first := p.connect()
	first.answer("left: 0", "x")
	first.see("something went wrong")
	p.connect().see("left: 1")
	if p.server.lastPanic.Swap(nil) == nil {
		t.Error("the panic was not kept")
	}
}
