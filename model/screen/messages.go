package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views/draw"
)

// FailedMsg tells a screen why the destination that it asked for did not open.
type FailedMsg struct{ Err error }

// SuspendingMsg warns a screen that the program is about to stop for the shell,
// and that somebody else may be looking when it returns.
type SuspendingMsg struct{}

// MidnightMsg says that the date has changed, so that the frame is drawn again.
type MidnightMsg struct{}

// PointerMsg is the mouse moving over, or clicking on, part of a screen.
type PointerMsg struct {
	draw.Target
	Button   tea.MouseButton // the one pressed; MouseButtonNone for a movement or a release
	Released bool
}

// Clicked reports whether msg is a click of the left button, anywhere.
func Clicked(msg tea.Msg) bool {
	pointer, ok := msg.(PointerMsg)
	return ok && pointer.Button == tea.MouseButtonLeft
}

// ClickedItem reports whether msg is a click on the given row or button.
func ClickedItem(msg tea.Msg, item int) bool {
	pointer, _ := msg.(PointerMsg)
	return Clicked(msg) && pointer.Kind == draw.OnItem && pointer.Item == item
}

// IsInput reports whether msg is a key or a click.
func IsInput(msg tea.Msg) bool {
	_, isKey := msg.(tea.KeyMsg)
	return isKey || Clicked(msg)
}
