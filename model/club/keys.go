package club

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var keysKeys = struct{ add, rename, remove key.Binding }{
	add:    screen.Bind("a", "add a key", "a"),
	rename: screen.Bind("r", "rename", "r"),
	remove: screen.Bind("d", "remove", "d", "delete"),
}

// Keys lists the member's SSH keys.
type Keys struct {
	list
	keys []membership.Key
}

// LoadKeys returns the list. It may wait for the database.
func LoadKeys(env *screen.Env, member membership.Identity) (*Keys, error) {
	keys, err := member.Keys()
	name, _ := member.Name()
	view := views.List{
		Title:   "KEYS",
		Detail:  name,
		Columns: []string{"SHA256 fingerprint", "Added"},
		Note:    "Each of these keys gets in as " + name + ".",
	}
	for _, k := range keys {
		cells := []string{strings.TrimPrefix(k.Fingerprint, "SHA256:"), k.When()}
		view.Rows = append(view.Rows, views.ListRow{Cells: cells})
	}
	const help = "The club knows you by your SSH keys. Add one for each machine that you play from, " +
		"and remove one that is lost."
	return &Keys{newList(env, view, help), keys}, err
}

// AsksFirst implements screen.Asker.
func (k *Keys) AsksFirst(press tea.KeyMsg) (screen.Question, bool) {
	question := screen.Question{Title: "Remove this key?", Text: "It will no longer get in as you.", Yes: "Remove"}
	question.No = "Keep"
	return question, screen.Pressed(press, k.keyRemove())
}

func (k *Keys) keyRemove() key.Binding {
	remove := keysKeys.remove
	remove.SetEnabled(len(k.keys) > 0 && !k.keys[k.cursor.Selected].InUse)
	return remove
}

// Update implements screen.Screen.
func (k *Keys) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	switch {
	case screen.Pressed(msg, keysKeys.add):
		return screen.Push{To: screen.ToLink{}, Back: screen.ToKeys{}}, nil
	case screen.Pressed(msg, keysKeys.rename):
		return screen.Push{To: screen.ToName{Next: screen.Back{}}, Back: screen.ToKeys{}}, nil
	case screen.Pressed(msg, k.keyRemove()):
		return screen.RemoveKey{Fingerprint: k.keys[k.cursor.Selected].Fingerprint}, nil
	default:
		return k.list.Update(msg)
	}
}

// Keys implements screen.Screen.
func (k *Keys) Keys() screen.KeyMap { return k.keyMap(keysKeys.add, keysKeys.rename, k.keyRemove()) }

// Link shows the line that adds a key.
type Link struct {
	list
	line string
}

// LoadLink makes the line. It may wait for the database.
func LoadLink(env *screen.Env, member membership.Identity) (*Link, error) {
	line, err := member.Link()
	const help = "Whoever runs the line gets in as you, so keep it to yourself."
	return &Link{newList(env, views.List{Title: "ANOTHER KEY"}, help), line}, err
}

// View implements screen.Screen.
func (l *Link) View(page views.Page) layout.Frame {
	return page.Line(views.Line{
		Title:  l.view.Title,
		Before: "Run this on your other machine:",
		Line:   l.line,
		After:  "It works once, within ten minutes.",
	})
}

// Keys implements screen.Screen.
func (l *Link) Keys() screen.KeyMap {
	return screen.KeyMap{Short: []key.Binding{l.env.Back, screen.KeyHelp}, Full: []key.Binding{l.env.Back}}
}

// ReleasesMouse implements screen.MouseReleaser.
func (*Link) ReleasesMouse() bool { return true }
