package model_test

import (
	"fmt"
	"io"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
)

// The models run under a plain Bubble Tea program. Here the keys come from a
// string: scatter the fleet, confirm it, fire at B7, and quit.
func Example() {
	game := model.NewBattleship(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.BattleshipSetup{Names: [2]string{"Ann"}, Opponent: model.Easy})
	game, err := tea.NewProgram(game, tea.WithInput(strings.NewReader("s\rb7\rq")), tea.WithOutput(io.Discard)).Run()
	fmt.Println(strings.Contains(game.View(), "Ann fired at B7"), err)
	// Output: true <nil>
}
