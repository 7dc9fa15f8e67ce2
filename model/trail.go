package model

import (
	"slices"

	"example.com/warroom/model/internal/screen"
)

// trail is the way back: the destinations that open again, as they were left,
// the screens that led to this one. The first is home.
type trail []screen.Destination

// follow returns the screen that a destination stands for, and the trail behind it.
func (t trail) follow(to screen.Destination) (screen.Destination, trail) {
	switch to := to.(type) {
	case screen.Push:
		return to.To, append(slices.Clip(t), to.Back)
	case screen.Back:
		if len(t) == 0 {
			return screen.ToMenu{}, nil
		}
		return t[len(t)-1], t[:len(t)-1]
	case screen.ToMenu:
		if len(t) > 0 {
			return t[0], nil
		}
	case screen.ToCalendar: // from a day that the calendar opened, this is the way back
		return to, slices.DeleteFunc(slices.Clone(t), func(stop screen.Destination) bool { _, is := stop.(screen.ToCalendar); return is })
	}
	return to, t
}

// noteUnfinished has the menu offer the game that is being left.
func (t trail) noteUnfinished() {
	for i, stop := range t {
		if menu, ok := stop.(screen.ToMenu); ok {
			menu.Unfinished = true
			t[i] = menu
		}
	}
}
