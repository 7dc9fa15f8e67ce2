package widget

import (
	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/model/internal/screen"
)

// KeyPlay plays and pauses whatever runs by itself.
var KeyPlay = screen.Bind("space", "play", " ")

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
