package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

var (
	keyFirst    = bind("home", "start", "home")
	keyLast     = bind("end", "end", "end")
	keyPageUp   = bind("pgup", "page up", "pgup")
	keyPageDown = bind("pgdn", "page down", "pgdown")
)

// list is a selection among more items than may fit, and the window onto them.
type list struct {
	length, rows  int
	selected, top int
}

func (l *list) bottom() int { return min(l.top+l.rows, l.length) }

func (l *list) choose(item int) {
	l.selected = max(min(item, l.length-1), 0)
	l.top = min(max(l.top, l.selected-l.rows+1), l.selected)
}

// update follows a key or the mouse, and reports whether the selection moved.
func (l *list) update(msg tea.Msg) bool {
	item := l.selected
	press, _ := msg.(tea.KeyMsg)
	point, _ := msg.(pointMsg)
	switch down, _ := direction(press); {
	case down != 0:
		item += down
	case point.button == tea.MouseButtonWheelUp:
		item--
	case point.button == tea.MouseButtonWheelDown:
		item++
	case point.Kind == views.OnItem:
		item = point.Item
	case key.Matches(press, keyPageUp):
		item -= l.rows
	case key.Matches(press, keyPageDown):
		item += l.rows
	case key.Matches(press, keyFirst):
		item = 0
	case key.Matches(press, keyLast):
		item = l.length
	}
	before := l.selected
	l.choose(item)
	return l.selected != before
}
