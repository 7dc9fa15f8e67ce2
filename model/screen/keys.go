package screen

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/terminal/input"
)

// KeyMap lists the keys of a screen or state.
type KeyMap struct {
	Short []key.Binding // for the footer, most useful first
	Full  []key.Binding // for the help screen
}

// FooterKeys returns the map of a screen whose keys all fit in the footer.
func FooterKeys(keys ...key.Binding) KeyMap {
	return KeyMap{Short: append(slices.Clip(keys), KeyHelp), Full: keys}
}

// Keys that mean the same on every screen.
var (
	KeyHelp     = Bind("?", "help", "?")
	KeySettings = Bind(",", "settings", ",")
	KeyQuit     = Bind("q", "quit", "q")
	KeySelect   = Bind("enter", "select", "enter", " ")
	KeyReplay   = Bind("r", "replay", "r")

	KeyUp       = Bind("↑", "up", "up", "k")
	KeyDown     = Bind("↓", "down", "down", "j")
	KeyLeft     = Bind("←", "left", "left", "h")
	KeyRight    = Bind("→", "right", "right", "l")
	KeyHome     = Bind("home", "start", "home")
	KeyEnd      = Bind("end", "end", "end")
	KeyPageUp   = Bind("pgup", "page up", "pgup")
	KeyPageDown = Bind("pgdn", "page down", "pgdown")
)

// Bind returns a binding of keys, shown under a label.
func Bind(label, meaning string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, meaning))
}

// Hint returns an entry for the footer or the help that stands for several keys.
func Hint(label, meaning string) key.Binding { return Bind(label, meaning, "") }

// Described returns a binding with the meaning that it has on one screen.
func Described(binding key.Binding, meaning string) key.Binding {
	binding.SetHelp(binding.Help().Key, meaning)
	return binding
}

// OnlyIf returns a binding that is listed only if it is of use.
func OnlyIf(useful bool, binding key.Binding) key.Binding {
	binding.SetEnabled(useful)
	return binding
}

// Pressed reports whether msg is a press of one of the bindings' keys, whatever
// the keyboard's layout and with or without Caps Lock.
func Pressed(msg tea.Msg, bindings ...key.Binding) bool {
	press, ok := msg.(tea.KeyMsg)
	return ok && !press.Paste && key.Matches(input.Command(press), bindings...)
}

// Direction returns the step that msg stands for, or zeros.
func Direction(msg tea.Msg) (down, right int) {
	switch {
	case Pressed(msg, KeyUp):
		return -1, 0
	case Pressed(msg, KeyDown):
		return 1, 0
	case Pressed(msg, KeyLeft):
		return 0, -1
	case Pressed(msg, KeyRight):
		return 0, 1
	default:
		return 0, 0
	}
}

// Wrap returns the index that is step away from i in a ring of n.
func Wrap(i, step, n int) int { return (i + step + n) % n }
