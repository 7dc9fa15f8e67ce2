package model_test

import (
	"fmt"
	"io"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// The models run under a plain Bubble Tea program. Here the keys come from a
// string: scatter the fleet, confirm it, fire at B7, and quit.
func Example() {
	setup := match.Setup{Names: [2]string{"Ann"}, Opponent: library.Easy}
	game, _ := model.New(apptest.Bare(), screen.NewBattleship{Setup: setup})
	game, err := tea.NewProgram(game, tea.WithInput(strings.NewReader("s\rb7\rq")), tea.WithOutput(io.Discard)).Run()
	fmt.Println(strings.Contains(game.View(), "Ann fired at B7"), err)
	// Output: true <nil>
}
