package screen

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/internal/words"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

var formKeys = struct{ next, previous, doneTyping, stopTyping, clear, move key.Binding }{
	next:       Bind("tab", "next", "tab", "down"),
	previous:   Bind("shift+tab", "previous", "shift+tab", "up"),
	doneTyping: Bind("enter", "next", "enter"),
	stopTyping: Bind("esc", "stop typing", "esc"),
	clear:      Bind("ctrl+u", "clear", "ctrl+u"),
	move:       Hint("↑↓", "move"),
}

// FormSpec describes a Form.
type FormSpec struct {
	Title, Detail, Button string
	// Rows lists the rows that the choices made so far call for.
	Rows func() []Row
	// Amend, if set, fits the page and what the form shows to those choices.
	Amend func(*views.Page, *views.Form)

	// A form that is a screen by itself needs these two.
	Submit func() (Destination, error) // where the button leads, or why the choices will not do
	Help   func() Help
}

// Form is rows of choices and text fields above a button.
type Form struct {
	Base
	Problem string
	Guard   KeyRepeatGuard // against a repeated key that submits the form unseen

	spec  FormSpec
	focus int             // a row, or one past the last for the button
	field textinput.Model // edits the row in focus while it is Focused
}

// NewForm returns a form with the focus on its first row.
func NewForm(env *Env, spec FormSpec) *Form {
	field := textinput.New()
	field.Cursor.SetMode(cursor.CursorStatic) // blinking would redraw an idle screen
	field.KeyMap.Paste.SetEnabled(false)      // the paste key would read the clipboard of the server, not the player
	f := &Form{Base: Base{Env: env}, spec: spec, field: field}
	f.moveTo(0, true)
	return f
}

// FocusButton moves the focus to the button.
func (f *Form) FocusButton() { f.moveTo(len(f.spec.Rows()), false) }

// Typing reports whether a text field has the keyboard.
func (f *Form) Typing() bool { return f.field.Focused() }

// Captures implements Screen.
func (f *Form) Captures(tea.KeyMsg) bool { return f.Typing() }

// Update implements tea.Model.
func (f *Form) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !f.Handle(msg) {
		return f, nil
	}
	to, err := f.spec.Submit()
	if err != nil {
		f.Problem = words.Sentence(err)
		return f, nil
	}
	return f, f.GoTo(to)
}

// View implements tea.Model.
func (f *Form) View() string { return Frame(f).String() }

// Help implements Screen.
func (f *Form) Help() Help { return f.spec.Help() }

// Handle follows a message, and reports whether it submits the form.
func (f *Form) Handle(msg tea.Msg) (submitted bool) {
	f.Resize(msg)
	switch msg := msg.(type) {
	case FailedMsg:
		f.Problem = words.Sentence(msg.Err)
	case tea.KeyMsg:
		f.Problem = ""
		if Pressed(msg, KeySelect) {
			f.Problem = f.Guard.Refusal(f.Env, msg)
		}
		if f.Problem == "" {
			f.Guard.Off()
			return f.press(msg)
		}
	case PointerMsg:
		return f.point(msg)
	}
	return false
}

func (f *Form) press(press tea.KeyMsg) (submitted bool) {
	rows := f.spec.Rows()
	down, right := Direction(press)
	switch typing := f.field.Focused(); {
	case typing && len(rows) == 1 && Pressed(press, formKeys.doneTyping):
		return true
	case Pressed(press, formKeys.next), typing && Pressed(press, formKeys.doneTyping):
		f.moveTo(Wrap(f.focus, 1, len(rows)+1), true)
	case Pressed(press, formKeys.previous):
		f.moveTo(Wrap(f.focus, -1, len(rows)+1), true)
	case typing && Pressed(press, formKeys.stopTyping):
		f.field.Blur()
	case typing:
		f.edit(rows[f.focus], press)
	case down != 0: // by j or k, which must be able to pass over a text field
		f.moveTo(Wrap(f.focus, down, len(rows)+1), false)
	case f.focus < len(rows) && rows[f.focus].Text != nil:
		f.moveTo(f.focus, true)
		if !Pressed(press, KeySelect) {
			f.edit(rows[f.focus], press)
		}
	case f.focus < len(rows) && right != 0:
		row := rows[f.focus]
		row.Choose(Wrap(row.Chosen, right, len(row.Options)))
	default:
		return Pressed(press, KeySelect)
	}
	return false
}

func (f *Form) point(pointer PointerMsg) (submitted bool) {
	clicked := Clicked(pointer)
	if pointer.Kind == draw.Nothing || pointer.Released || f.field.Focused() && !clicked {
		return false
	}
	f.moveTo(pointer.Item, clicked)
	rows := f.spec.Rows()
	if clicked && pointer.Kind == draw.OnOption {
		rows[f.focus].Choose(pointer.Option)
	}
	return ClickedItem(pointer, len(rows))
}

func (f *Form) moveTo(focus int, startTyping bool) {
	f.focus = focus
	f.field.Blur()
	if rows := f.spec.Rows(); startTyping && focus < len(rows) && rows[focus].Text != nil {
		f.field.SetValue(*rows[focus].Text)
		f.field.CursorEnd()
		f.field.Focus()
	}
}

// edit passes a key to the text field, less whatever would not fit in it.
func (f *Form) edit(row Row, press tea.KeyMsg) {
	if press.Type == tea.KeyRunes || press.Type == tea.KeySpace {
		const runesPerColumn = 4 // combining marks have no width, so their number is limited too
		before := f.field.Value()
		runes := []rune(engine.PlainText(string(press.Runes)))
		runes = runes[:min(len(runes), max(row.Columns*runesPerColumn-len([]rune(before)), 0))]
		for len(runes) > 0 && uniseg.StringWidth(before+string(runes)) > row.Columns {
			runes = runes[:len(runes)-1]
			f.Problem = fmt.Sprintf("%s can be at most %d columns wide.", row.Label, row.Columns)
		}
		press.Runes = runes
	}
	f.field, _ = f.field.Update(press)
	*row.Text = f.field.Value()
}

// Draw implements Screen.
func (f *Form) Draw(page views.Page) layout.Frame {
	view := views.Form{
		Title: f.spec.Title, Detail: f.spec.Detail, Focus: f.focus, Button: f.spec.Button, Problem: f.Problem,
	}
	for i, row := range f.spec.Rows() {
		shown := views.Row{
			Label: row.Label, Hint: row.Hint, Options: row.Options, Chosen: row.Chosen, Placeholder: row.Placeholder,
		}
		if row.Text != nil {
			shown.Text, shown.Typing, shown.Caret = *row.Text, i == f.focus && f.field.Focused(), f.field.Position()
		}
		view.Rows = append(view.Rows, shown)
	}
	if f.spec.Amend != nil {
		f.spec.Amend(&page, &view)
	}
	return page.Form(view)
}

// Keys implements Screen.
func (f *Form) Keys() KeyMap {
	k, choose, start := formKeys, Hint("←→", "choose"), Described(KeySelect, "start")
	keys := KeyMap{Full: []key.Binding{
		Hint("↑↓ tab", "move"), choose, Described(start, "start, or type a name"), f.Env.Back,
	}}
	switch rows := f.spec.Rows(); {
	case f.field.Focused() && len(rows) == 1:
		keys.Short = []key.Binding{
			Described(k.doneTyping, strings.ToLower(f.spec.Button)), k.clear, k.stopTyping,
		}
	case f.field.Focused():
		keys.Short = []key.Binding{k.doneTyping, k.move, k.clear, k.stopTyping}
	case f.focus == len(rows):
		keys.Short = []key.Binding{start, k.move, f.Env.Back, KeyHelp}
	case rows[f.focus].Text != nil:
		keys.Short = []key.Binding{Described(start, "type"), k.move, f.Env.Back, KeyHelp}
	default:
		keys.Short = []key.Binding{choose, k.move, start, f.Env.Back, KeyHelp}
	}
	return keys
}
