package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
)

// The keys of whatever runs by itself.
var (
	KeyPlay   = Bind("space", "play", " ")
	KeyStep   = Bind("→", "step", "right", "l", "enter")
	KeyFaster = Bind("+", "faster", "+", "=")
	KeySlower = Bind("-", "slower", "-", "_")
	KeyToEnd  = Bind("e", "end", "e", "end")
)

// ChangeSpeed follows KeyFaster and KeySlower, and reports whether msg was either.
func ChangeSpeed(env *Env, msg tea.Msg) bool {
	step := 1
	switch {
	case Pressed(msg, KeySlower):
		step = -1
	case !Pressed(msg, KeyFaster):
		return false
	}
	env.ChangeSettings(func(s *library.Settings) { s.WarSpeed = min(max(s.WarSpeed+step, 1), library.WarSpeeds) })
	return true
}

// PlayKey returns KeyPlay, described by what it would do now.
func PlayKey(playing bool) key.Binding {
	if playing {
		return Described(KeyPlay, "pause")
	}
	return KeyPlay
}
