package replay

import (
	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/model/screen"
)

var (
	keyNext     = screen.Bind("n", "next mistake", "n")
	keyPrevious = screen.Bind("p", "previous mistake", "p")
	keyWhose    = screen.Bind("tab", "whose shots", "tab")
	keyShips    = screen.Bind("v", "hide or show ships", "v")
	keyHeatMap  = screen.Bind("m", "heat map", "m")
	keyTry      = screen.Bind("t", "try this position", "t")
	keyVerdict  = screen.Bind("enter", "verdict", "enter")
	keyShots    = screen.Bind("enter", "shots", "enter")
	keyStopTry  = screen.Bind("esc", "back", "esc")

	worstKeys = []key.Binding{
		screen.Bind("1", "worst mistake", "1"),
		screen.Bind("2", "second worst", "2"),
		screen.Bind("3", "third worst", "3"),
	}
	// mistakeKeys can do nothing until the review has come.
	mistakeKeys = append([]key.Binding{keyNext, keyPrevious}, worstKeys...)
)
