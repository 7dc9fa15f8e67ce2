package lobby

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

// list is what the ladder, the daily board and the keys have in common.
type list struct {
	env     *screen.Env
	view    viewdata.List // with all its rows
	cursor  widget.List
	problem string
	help    string
}

func newList(env *screen.Env, view viewdata.List, selected int, help string) list {
	l := list{env: env, view: view, help: help, cursor: widget.List{Length: len(view.Rows), Rows: 1}}
	l.cursor.Select(selected)
	return l
}

// Init implements screen.Screen.
func (*list) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (l *list) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if failed, ok := msg.(screen.FailedMsg); ok {
		l.problem = words.Sentence(failed.Err)
	} else if screen.IsInput(msg) {
		l.problem = ""
	}
	l.cursor.Update(msg)
	return nil, nil
}

// Resize implements screen.Resizer.
func (l *list) Resize(page views.Page) { l.cursor.Resize(viewdata.ListRows(page.Height)) }

// View implements screen.Screen.
func (l *list) View(page views.Page) views.Frame {
	view := l.view
	view.Rows = view.Rows[l.cursor.Top:l.cursor.Bottom()]
	view.First, view.Selected, view.Total = l.cursor.Top, l.cursor.Selected, l.cursor.Length
	page.Notice = cmp.Or(l.problem, page.Notice)
	return page.Draw(view)
}

func (l *list) keyMap(own ...key.Binding) screen.KeyMap {
	keys := slices.Concat(own, []key.Binding{screen.Hint("↑↓", "move"), l.env.Back})
	return screen.KeyMap{Short: append(slices.Clip(keys), screen.KeyHelp), Full: keys}
}

// Keys implements screen.Screen.
func (l *list) Keys() screen.KeyMap { return l.keyMap() }

// Help implements screen.Screen.
func (l *list) Help() screen.Help {
	return screen.Help{Topic: strings.ToLower(l.view.Title), Paragraphs: []string{l.help}}
}
