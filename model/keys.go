package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Keys that work everywhere.
var (
	keyHelp      = bind("?", "help", "?")
	keyCloseHelp = bind("esc", "close help", "esc", "?")
	keyMenu      = bind("esc", "menu", "esc")
	keyQuit      = bind("q", "quit", "q")
	keyInterrupt = bind("ctrl+c", "quit", "ctrl+c")
	keySuspend   = bind("ctrl+z", "suspend", "ctrl+z")
	keyYes       = bind("y", "yes", "y", "Y", "enter")
	keyNo        = bind("n", "no", "n", "N", "esc")
)

// Keys of menus and boards.
var (
	keyUp    = bind("↑", "up", "up", "k")
	keyDown  = bind("↓", "down", "down", "j")
	keyLeft  = bind("←", "left", "left", "h")
	keyRight = bind("→", "right", "right", "l")
	keyAct   = bind("enter", "select", "enter", " ")
)

func bind(label, meaning string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, meaning))
}

// hint is an entry for the footer or the help that stands for several keys.
func hint(label, meaning string) key.Binding { return bind(label, meaning, label) }

// meaning returns a binding described as it works on one screen.
func meaning(binding key.Binding, meaning string) key.Binding {
	binding.SetHelp(binding.Help().Key, meaning)
	return binding
}

// direction returns the step that a key stands for, or zeros.
func direction(press tea.KeyMsg) (down, right int) {
	switch {
	case key.Matches(press, keyUp):
		return -1, 0
	case key.Matches(press, keyDown):
		return 1, 0
	case key.Matches(press, keyLeft):
		return 0, -1
	case key.Matches(press, keyRight):
		return 0, 1
	default:
		return 0, 0
	}
}

// cycled returns the index that is step away from i in a ring of n.
func cycled(i, step, n int) int { return (i + step + n) % n }
