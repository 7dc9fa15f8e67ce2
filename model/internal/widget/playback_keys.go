package widget

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/internal/screen"
)

// The keys of whatever runs by itself.
var (
	KeyPlay   = screen.Bind("space", "play", " ")
	KeyStep   = screen.Bind("→", "step", "right", "l", "enter")
	KeyFaster = screen.Bind("+", "faster", "+", "=")
	KeySlower = screen.Bind("-", "slower", "-", "_")
	KeyToEnd  = screen.Bind("e", "end", "e", "end")
)

// ChangeSpeed follows KeyFaster and KeySlower, and reports whether msg was either.
func ChangeSpeed(env *screen.Env, msg tea.Msg) bool {
	step := 1
	switch {
	case screen.Pressed(msg, KeySlower):
		step = -1
	case !screen.Pressed(msg, KeyFaster):
		return false
	}
	env.ChangeSettings(func(s *library.Settings) { s.WarSpeed = min(max(s.WarSpeed+step, 1), library.WarSpeeds) })
	return true
}

// PlayKey returns KeyPlay, described by what it would do now.
func PlayKey(playing bool) key.Binding {
	if playing {
		return screen.Described(KeyPlay, "pause")
	}
	return KeyPlay
}

// ReplayKeys returns the keys that every replay has, followed by its own.
func ReplayKeys(playing bool, own ...key.Binding) []key.Binding {
	return append([]key.Binding{screen.Hint("←→", "step"), PlayKey(playing), screen.Hint("home end", "jump")}, own...)
}
