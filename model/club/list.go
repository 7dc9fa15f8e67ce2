package club

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// list is a screen with a table: the ladder, a card and the like.
type list struct {
	env     *screen.Env
	view    views.List
	links   []link // for each row, and then for the button
	cursor  screen.List
	problem string
	help    string
}

// link is where Enter leads from a row, and the footer's word for that.
type link struct {
	verb     string
	to, back screen.Destination
}

func newList(env *screen.Env, view views.List, help string, links ...link) list {
	cursor := screen.List{Length: max(len(view.Rows), len(links)), Rows: 1}
	cursor.Select(view.Selected)
	return list{env: env, view: view, links: links, help: help, cursor: cursor}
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
	at := l.cursor.Selected
	if at >= len(l.links) {
		return nil, nil
	}
	replays := l.links[at].verb == "replay" && screen.Pressed(msg, screen.KeyReplay)
	if replays || screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, at) {
		return screen.Push{To: l.links[at].to, Back: l.links[at].back}, nil
	}
	return nil, nil
}

// Resize implements screen.Resizer.
func (l *list) Resize(page views.Page) { l.cursor.Resize(views.ListRows(page.Height)) }

// View implements screen.Screen.
func (l *list) View(page views.Page) layout.Frame {
	view := l.view
	view.First, view.Selected = l.cursor.Top, l.cursor.Selected
	page.Notice = cmp.Or(l.problem, page.Notice)
	return page.List(view)
}

func (l *list) keyMap(own ...key.Binding) screen.KeyMap {
	if at := l.cursor.Selected; at < len(l.links) {
		own = slices.Insert(own, 0, screen.Described(screen.KeySelect, l.links[at].verb))
	}
	keys := slices.Concat(own, []key.Binding{screen.Hint("↑↓", "move"), l.env.Back})
	return screen.KeyMap{Short: append(slices.Clip(keys), screen.KeyHelp), Full: keys}
}

// Keys implements screen.Screen.
func (l *list) Keys() screen.KeyMap { return l.keyMap() }

// Help implements screen.Screen.
func (l *list) Help() screen.Help {
	return screen.Help{Topic: strings.ToLower(l.view.Title), Paragraphs: []string{l.help}}
}
