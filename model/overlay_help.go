package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var keyCloseHelp = screen.Bind("esc", "close help", "esc", "?")

// helpOverlay shows the rules and keys of the screen under it.
type helpOverlay struct {
	screen.Base
	view views.Help
	last int // the furthest that the text can scroll in this window
}

// newHelp returns the help of a screen, whose keys are followed by the app's.
func newHelp(env *screen.Env, under screen.Screen, appKeys ...key.Binding) *helpOverlay {
	text := under.Help()
	return &helpOverlay{
		Base: screen.Base{Env: env},
		view: views.Help{Topic: text.Topic, Rules: text.Paragraphs, Keys: append(under.Keys().Full, appKeys...)},
	}
}

// Update implements tea.Model.
func (h *helpOverlay) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	h.Resize(msg)
	if _, resized := msg.(tea.WindowSizeMsg); resized {
		h.last = h.Page().HelpScrollLimit(h.view)
	}
	const page = 10
	pointer, _ := msg.(screen.PointerMsg)
	down, _ := screen.Direction(msg)
	switch {
	case screen.Pressed(msg, keyCloseHelp), screen.Clicked(msg):
		return h, h.GoTo(screen.CloseOverlay{})
	case screen.Pressed(msg, screen.KeyQuit):
		return h, h.GoTo(screen.Quit{})
	case pointer.Button == tea.MouseButtonWheelDown:
		down = 1
	case pointer.Button == tea.MouseButtonWheelUp:
		down = -1
	case screen.Pressed(msg, screen.KeyPageDown, screen.KeySelect):
		down = page
	case screen.Pressed(msg, screen.KeyPageUp):
		down = -page
	}
	h.view.Scroll = min(max(h.view.Scroll+down, 0), h.last)
	return h, nil
}

// View implements tea.Model.
func (h *helpOverlay) View() string { return screen.Frame(h).String() }

// Draw implements screen.Screen.
func (h *helpOverlay) Draw(page views.Page) layout.Frame { return page.Help(h.view) }

// Keys implements screen.Screen.
func (h *helpOverlay) Keys() screen.KeyMap {
	if h.last == 0 {
		return screen.KeyMap{Short: []key.Binding{keyCloseHelp}}
	}
	return screen.KeyMap{Short: []key.Binding{screen.Described(screen.KeyDown, "more"), screen.KeyUp, keyCloseHelp}}
}
