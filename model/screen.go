package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// screen is a model that fills the window. It moves to another screen by
// returning it, not by a message, so the very next key already goes there.
type screen interface {
	Update(msg tea.Msg) (screen, tea.Cmd)
	View(page views.Page) views.Frame
	// footer lists the keys that matter now, most useful first.
	footer() []key.Binding
	help() views.Help
}

// opener makes a screen and its first command.
type opener func(*env) (screen, tea.Cmd)

// catcher is a screen that sometimes takes keys ahead of the app, as when Esc
// must close a text field and q is only a letter.
type catcher interface {
	catches(press tea.KeyMsg) bool
}

// game is a screen with something to lose.
type game interface {
	// risk says what leaving now would cost, or returns "" if nothing.
	risk() string
	// leave saves the game and lets go of it.
	leave()
}

func letGo(s screen) {
	if game, ok := s.(game); ok {
		game.leave()
	}
}

// leaveMsg asks the app to leave a game as Esc would, asking first if need be,
// for the menu or for some other screen.
type leaveMsg struct{ open opener }

// suspendMsg tells a screen that somebody else may be looking when it returns.
type suspendMsg struct{}

// pointMsg is the mouse moving over, or clicking on, part of a screen.
type pointMsg struct {
	views.Target
	button tea.MouseButton // MouseButtonNone for a movement
}

func (p pointMsg) clicked() bool { return p.button == tea.MouseButtonLeft }

// clickedItem reports whether the message is a click on the given item.
func (p pointMsg) clickedItem(item int) bool {
	return p.clicked() && p.Kind == views.OnItem && p.Item == item
}
