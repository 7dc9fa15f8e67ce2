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
	screen.Base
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
	return list{Base: screen.Base{Env: env}, view: view, links: links, help: help, cursor: cursor}
}

// Update implements tea.Model.
func (l *list) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return l, l.handle(msg) }

// View implements tea.Model.
func (l *list) View() string { return screen.Frame(l).String() }

// handle moves the cursor, and follows the link under it.
func (l *list) handle(msg tea.Msg) tea.Cmd {
	l.Resize(msg)
	if failed, ok := msg.(screen.FailedMsg); ok || screen.IsInput(msg) {
		l.problem = words.Sentence(failed.Err)
	}
	l.cursor.Resize(views.ListRows(l.Page().Height))
	l.cursor.Update(msg)
	at := l.cursor.Selected
	if at >= len(l.links) {
		return nil
	}
	replays := l.links[at].verb == "replay" && screen.Pressed(msg, screen.KeyReplay)
	if replays || screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, at) {
		return l.GoTo(screen.Push{To: l.links[at].to, Back: l.links[at].back})
	}
	return nil
}

// Draw implements screen.Screen.
func (l *list) Draw(page views.Page) layout.Frame {
	view := l.view
	view.First, view.Selected = l.cursor.Top, l.cursor.Selected
	page.Notice = cmp.Or(l.problem, page.Notice)
	return page.List(view)
}

func (l *list) keyMap(own ...key.Binding) screen.KeyMap {
	if at := l.cursor.Selected; at < len(l.links) {
		own = slices.Insert(own, 0, screen.Described(screen.KeySelect, l.links[at].verb))
	}
	return screen.FooterKeys(append(own, screen.Hint("↑↓", "move"), l.Env.Back)...)
}

// Keys implements screen.Screen.
func (l *list) Keys() screen.KeyMap { return l.keyMap() }

// Help implements screen.Screen.
func (l *list) Help() screen.Help {
	return screen.Help{Topic: strings.ToLower(l.view.Title), Paragraphs: []string{l.help}}
}
