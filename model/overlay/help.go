// Package overlay holds the screens that cover another and return to it: the
// help, the settings, and a question.
package overlay

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var keyCloseHelp = screen.Bind("esc", "close help", "esc", "?")

// Help shows the rules and keys of the screen under it.
type Help struct {
	view views.Help
	last int // the furthest that the text can scroll in this window
}

// NewHelp returns the help of a screen, whose keys are followed by the app's.
func NewHelp(under screen.Screen, appKeys ...key.Binding) *Help {
	text := under.Help()
	return &Help{
		view: views.Help{Topic: text.Topic, Rules: text.Paragraphs, Keys: append(under.Keys().Full, appKeys...)},
	}
}

// Resize implements screen.Resizer.
func (h *Help) Resize(page views.Page) {
	h.last = page.HelpScrollLimit(h.view)
	h.view.Scroll = min(h.view.Scroll, h.last)
}

// Update implements screen.Overlay.
func (h *Help) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	const page = 10
	pointer, _ := msg.(screen.PointerMsg)
	down, _ := screen.Direction(msg)
	switch {
	case screen.Pressed(msg, keyCloseHelp), screen.Clicked(msg):
		return screen.CloseOverlay{}, nil
	case screen.Pressed(msg, screen.KeyQuit):
		return screen.Quit{}, nil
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
	return nil, nil
}

// View implements screen.Overlay.
func (h *Help) View(page views.Page) layout.Frame { return page.Help(h.view) }

// Keys implements screen.Overlay.
func (h *Help) Keys() screen.KeyMap {
	if h.last == 0 {
		return screen.KeyMap{Short: []key.Binding{keyCloseHelp}}
	}
	return screen.KeyMap{Short: []key.Binding{screen.Described(screen.KeyDown, "more"), screen.KeyUp, keyCloseHelp}}
}
