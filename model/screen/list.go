package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views/draw"
)

// List is a selection among more items than may fit, and the window onto them.
type List struct {
	Length, Rows  int
	Selected, Top int
}

// Bottom returns the index after the last item in the window.
func (l *List) Bottom() int { return min(l.Top+l.Rows, l.Length) }

// Select selects the nearest item that exists, and scrolls to it.
func (l *List) Select(item int) {
	l.Selected = max(min(item, l.Length-1), 0)
	l.Top = min(max(l.Top, l.Selected-l.Rows+1), l.Selected)
}

// Resize changes how many items the window holds, and keeps the selection in it.
func (l *List) Resize(rows int) {
	l.Rows = max(rows, 1)
	l.Top = max(min(l.Top, l.Length-l.Rows), 0)
	l.Select(l.Selected)
}

// Update follows a key or the mouse, and reports whether the selection moved.
func (l *List) Update(msg tea.Msg) bool {
	before := l.Selected
	pointer, _ := msg.(PointerMsg)
	switch down, _ := Direction(msg); {
	case down != 0:
		l.Select(before + down)
	case pointer.Button == tea.MouseButtonWheelUp:
		l.Select(before - 1)
	case pointer.Button == tea.MouseButtonWheelDown:
		l.Select(before + 1)
	case pointer.Kind == draw.OnItem:
		l.Select(pointer.Item)
	case Pressed(msg, KeyPageUp):
		l.Select(before - l.Rows)
	case Pressed(msg, KeyPageDown):
		l.Select(before + l.Rows)
	case Pressed(msg, KeyHome):
		l.Select(0)
	case Pressed(msg, KeyEnd):
		l.Select(l.Length)
	}
	return l.Selected != before
}
