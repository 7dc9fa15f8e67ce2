package model

import (
	"slices"

	"example.com/warroom/model/screen"
)

// backStack is the way back: one destination for each screen that led to this one,
// which opens that screen again as it was left. The first is home.
type backStack []screen.Destination

// follow returns the screen that a destination stands for, and the backStack behind it.
func (b backStack) follow(to screen.Destination) (screen.Destination, backStack) {
	switch to := to.(type) {
	case screen.Push:
		return to.To, append(slices.Clip(b), to.Back)
	case screen.Back:
		if len(b) == 0 {
			return screen.ToMenu{}, nil
		}
		return b[len(b)-1], b[:len(b)-1]
	case screen.ToMenu:
		if len(b) > 0 {
			return b[0], nil
		}
	case screen.FromHome:
		return to.To, b[:min(len(b), 1)]
	case screen.ToCalendar: // from a day that the calendar opened, this is the way back
		return to, slices.DeleteFunc(slices.Clone(b), func(stop screen.Destination) bool {
			_, isCalendar := stop.(screen.ToCalendar)
			return isCalendar
		})
	}
	return to, b
}

// noteUnfinished has the menu offer the game that is being left.
func (b backStack) noteUnfinished() {
	for i, stop := range b {
		if menu, ok := stop.(screen.ToMenu); ok {
			menu.Unfinished = true
			b[i] = menu
		}
	}
}
