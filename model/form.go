package model

import (
	"fmt"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/views"
)

var (
	keyNextRow     = bind("tab", "next", "tab", "down")
	keyPreviousRow = bind("shift+tab", "previous", "shift+tab", "up")
	keyDoneTyping  = bind("enter", "next", "enter")
	keyStopTyping  = bind("esc", "stop typing", "esc")
)

// sheet describes one form.
type sheet struct {
	title, detail string
	button        string
	// rows lists the rows that the choices call for, bound to those choices.
	rows   func(*Settings) []row
	rules  func(Settings) []string
	submit func(form) (screen, tea.Cmd)
}

// row is a choice if it has options, and otherwise a text field.
type row struct {
	label, hint string

	options []string
	chosen  int
	choose  func(option int)

	text        *string
	placeholder string
	columns     int // the most that the text may fill
}

// form is a set-up screen.
type form struct {
	sheet
	env     *env
	choices Settings
	focus   int             // a row, or one past the last for the button
	input   textinput.Model // edits the row in focus while it is Focused
	problem string
	guard   guard // raised where one key too many would submit the form unseen
}

func newForm(e *env, s sheet) form {
	input := textinput.New()
	input.Cursor.SetMode(cursor.CursorStatic) // a blink would tick while nothing moves
	input.KeyMap.Paste.SetEnabled(false)      // it would read this machine's clipboard
	f := form{sheet: s, env: e, choices: e.Settings, input: input}
	f.moveTo(0, true)
	return f
}

func (f form) catches(tea.KeyMsg) bool { return f.input.Focused() }

func (f form) Update(msg tea.Msg) (screen, tea.Cmd) {
	submit := false
	switch msg := msg.(type) {
	case tea.KeyMsg:
		f.problem = ""
		advice := f.guard.admit(strokeOf(msg), f.env.clock.now())
		if advice != "" && key.Matches(msg, keyAct) {
			f.problem = advice
			break
		}
		f.guard.lower()
		submit = f.press(msg)
	case pointMsg:
		submit = f.point(msg)
	}
	if submit {
		return f.submit(f)
	}
	return f, nil
}

// press handles a key, and reports whether it submits the form.
func (f *form) press(press tea.KeyMsg) bool {
	rows := f.rows(&f.choices)
	down, right := direction(press)
	switch typing := f.input.Focused(); {
	case typing && len(rows) == 1 && key.Matches(press, keyDoneTyping):
		return true
	case key.Matches(press, keyNextRow), typing && key.Matches(press, keyDoneTyping):
		f.moveTo(cycled(f.focus, 1, len(rows)+1), true)
	case key.Matches(press, keyPreviousRow):
		f.moveTo(cycled(f.focus, -1, len(rows)+1), true)
	case typing && key.Matches(press, keyStopTyping):
		f.input.Blur()
	case typing:
		f.edit(rows[f.focus], press)
	case down != 0: // by j or k, which must be able to pass over a text field
		f.moveTo(cycled(f.focus, down, len(rows)+1), false)
	case f.focus < len(rows) && rows[f.focus].text != nil:
		if f.moveTo(f.focus, true); !key.Matches(press, keyAct) {
			f.edit(rows[f.focus], press)
		}
	case f.focus < len(rows) && right != 0:
		row := rows[f.focus]
		row.choose(cycled(row.chosen, right, len(row.options)))
	default:
		return key.Matches(press, keyAct)
	}
	return false
}

// point handles the mouse, and reports whether it submits the form.
func (f *form) point(point pointMsg) bool {
	if point.Kind == views.Nothing || f.input.Focused() && !point.clicked() {
		return false
	}
	f.moveTo(point.Item, point.clicked())
	rows := f.rows(&f.choices)
	if point.clicked() && point.Kind == views.OnOption {
		rows[f.focus].choose(point.Option)
	}
	return point.clickedItem(len(rows))
}

func (f *form) moveTo(focus int, startTyping bool) {
	f.focus = focus
	f.input.Blur()
	if rows := f.rows(&f.choices); startTyping && focus < len(rows) && rows[focus].text != nil {
		f.input.SetValue(*rows[focus].text)
		f.input.CursorEnd()
		f.input.Focus()
	}
}

// edit passes a key to the text field, less whatever would not fit in it.
func (f *form) edit(field row, press tea.KeyMsg) {
	if press.Type == tea.KeyRunes || press.Type == tea.KeySpace {
		const runesPerColumn = 4 // bounds marks that take no room
		before := f.input.Value()
		runes := []rune(engine.PlainText(string(press.Runes)))
		runes = runes[:min(len(runes), max(field.columns*runesPerColumn-len([]rune(before)), 0))]
		for len(runes) > 0 && uniseg.StringWidth(before+string(runes)) > field.columns {
			runes = runes[:len(runes)-1]
			f.problem = fmt.Sprintf("%s can be at most %d columns wide.", field.label, field.columns)
		}
		press.Runes = runes
	}
	f.input, _ = f.input.Update(press)
	*field.text = f.input.Value()
}

func (f form) View(page views.Page) views.Frame {
	view := views.Form{Title: f.title, Detail: f.detail, Focus: f.focus, Button: f.button, Problem: f.problem}
	for i, row := range f.rows(&f.choices) {
		shown := views.Row{Label: row.label, Hint: row.hint, Options: row.options, Chosen: row.chosen, Placeholder: row.placeholder}
		if row.text != nil {
			shown.Text, shown.Typing, shown.Caret = *row.text, i == f.focus && f.input.Focused(), f.input.Position()
		}
		view.Rows = append(view.Rows, shown)
	}
	return page.Form(view)
}

func (f form) footer() []key.Binding {
	move := hint("↑↓", "move")
	switch rows := f.rows(&f.choices); {
	case f.input.Focused() && len(rows) == 1:
		return []key.Binding{meaning(keyDoneTyping, "done"), hint("ctrl+u", "clear"), keyStopTyping}
	case f.input.Focused():
		return []key.Binding{keyDoneTyping, move, hint("ctrl+u", "clear"), keyStopTyping}
	case f.focus == len(rows):
		return []key.Binding{meaning(keyAct, "start"), move, keyMenu, keyHelp}
	case rows[f.focus].text != nil:
		return []key.Binding{meaning(keyAct, "type"), move, keyMenu, keyHelp}
	default:
		return []key.Binding{hint("←→", "choose"), move, meaning(keyAct, "start"), keyMenu, keyHelp}
	}
}

func (f form) help() views.Help {
	return views.Help{
		Topic: f.detail,
		Rules: f.rules(f.choices),
		Keys:  []key.Binding{hint("↑↓ tab", "move"), hint("←→", "choose"), meaning(keyAct, "start, or type a name"), keyMenu},
	}
}
