package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views/layout"
)

// GameOverChoice is what a player chooses at the end of a game.
type GameOverChoice int

// The choices, in the order of their buttons.
const (
	PlayAgain GameOverChoice = iota
	Leave
	WatchReplay
	NoChoice
)

// KeyPlayAgain starts a rematch.
var KeyPlayAgain = Bind("enter", "play again", "enter", " ", "y")

// KeyNextGame opens the next game that needs the player, in a lobby or once they have done their part.
var KeyNextGame = Bind("n", "next game", "n")

var keyLeave = Bind("n", "menu", "n", "esc")

// GameOverButtons returns a button for each choice.
func GameOverButtons() []layout.Button {
	return []layout.Button{{Label: "Play again", Key: "enter"}, {Label: "Menu", Key: "n"}, {Label: "Replay", Key: "r"}}
}

// ChoiceOf returns the choice that a key or a click stands for.
func ChoiceOf(msg tea.Msg) GameOverChoice {
	bindings := [...]key.Binding{PlayAgain: KeyPlayAgain, Leave: keyLeave, WatchReplay: KeyReplay}
	for choice, binding := range bindings {
		if Pressed(msg, binding) || ClickedItem(msg, choice) {
			return GameOverChoice(choice)
		}
	}
	return NoChoice
}
