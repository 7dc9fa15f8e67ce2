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
	visit *Visit
	keys  []membership.Key
}

func (v *Visit) openKeys() (screen.Screen, error) {
	keys, err := v.member.Keys()
	name, _ := v.member.Name()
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
	return &Keys{newList(v.env, view, help), v, keys}, err
}

func (k *Keys) keyRemove() key.Binding {
	remove := keysKeys.remove
	remove.SetEnabled(len(k.keys) > 0 && !k.keys[k.cursor.Selected].InUse)
	return remove
}

// Update implements tea.Model.
func (k *Keys) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	v := k.visit
	switch here := screen.Open(v.openKeys); {
	case screen.Pressed(msg, keysKeys.add):
		return k, k.GoTo(screen.Push{To: screen.Open(v.openLink), Back: here})
	case screen.Pressed(msg, keysKeys.rename):
		return k, k.GoTo(screen.Push{To: screen.Opened(newNameForm(v.env, v.member, screen.Back{})), Back: here})
	case screen.Pressed(msg, k.keyRemove()):
		question := screen.Ask{Title: "Remove this key?", Text: "It will no longer get in as you.", Yes: "Remove", No: "Keep"}
		question.Then = v.toKeysWithout(k.keys[k.cursor.Selected].Fingerprint)
		return k, k.GoTo(question)
	default:
		return k, k.handle(msg)
	}
}

// View implements tea.Model.
func (k *Keys) View() string { return screen.Frame(k).String() }

// Keys implements screen.Screen.
func (k *Keys) Keys() screen.KeyMap { return k.keyMap(keysKeys.add, keysKeys.rename, k.keyRemove()) }

// toKeysWithout removes a key, and opens the rest.
func (v *Visit) toKeysWithout(fingerprint string) screen.Open {
	return func() (screen.Screen, error) {
		if err := v.member.RemoveKey(fingerprint); err != nil {
			return nil, err
		}
		return v.openKeys()
	}
}

// openLink makes the line that adds a key, and shows it.
func (v *Visit) openLink() (screen.Screen, error) {
	line, err := v.member.Link()
	view := views.Line{
		Title: "ANOTHER KEY", Before: "Run this on your other machine:", Line: line, After: "It works once, within ten minutes.",
	}
	help := screen.Help{Topic: "another key", Paragraphs: []string{"Whoever runs the line gets in as you, so keep it to yourself."}}
	draw := func(page views.Page) layout.Frame { return page.Line(view) }
	return &textPage{Base: screen.Base{Env: v.env}, draw: draw, help: help, selectable: true}, err
}
