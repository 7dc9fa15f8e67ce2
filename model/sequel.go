package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// sequel is what a player chooses at the end of a game.
type sequel int

// The sequels, in the order of their buttons.
const (
	playAgain sequel = iota
	backToMenu
	watchReplay
	noSequel
)

var (
	keyAgain  = bind("enter", "play again", "enter", " ", "y", "Y")
	keyEnough = bind("n", "menu", "n", "N", "esc")

	sequelButtons = []views.Button{{Label: "Play again", Key: "enter"}, {Label: "Menu", Key: "n"}, {Label: "Replay", Key: "r"}}
	guestButtons  = []views.Button{sequelButtons[playAgain], {Label: "Leave", Key: "n"}}
)

// sequelOf returns the choice that a key or a click stands for.
func sequelOf(msg tea.Msg) sequel {
	press, _ := msg.(tea.KeyMsg)
	point, _ := msg.(pointMsg)
	for choice, binding := range [...]key.Binding{playAgain: keyAgain, watchReplay: keyReplay, backToMenu: keyEnough} {
		if key.Matches(press, binding) || point.clickedItem(choice) {
			return sequel(choice)
		}
	}
	return noSequel
}
