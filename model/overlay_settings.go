package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/screen"
)

var keyCloseSettings = screen.Bind("esc", "done", "esc", ",")

// settingsOverlay chooses how the program looks and sounds. Each change shows at once.
type settingsOverlay struct {
	*screen.Form
	chosen library.Display
}

// newSettings returns the settings that are in force.
func newSettings(env *screen.Env) *settingsOverlay {
	s := &settingsOverlay{chosen: env.Display()}
	s.Form = screen.NewForm(env, screen.FormSpec{Title: "SETTINGS", Button: "Done", Rows: s.rows})
	return s
}

func (s *settingsOverlay) rows() []screen.Row {
	d, offOn := &s.chosen, []bool{false, true}
	return []screen.Row{
		screen.ChoiceRow(
			"Glyphs", "If you see boxes or stray letters, choose a plainer set.",
			&d.Glyphs, library.GlyphSets(), "auto", "Unicode", "console", "ASCII",
		),
		screen.ChoiceRow(
			"Contrast", "High contrast uses the strongest colours.",
			&d.HighContrast, offOn, "normal", "high",
		),
		screen.ChoiceRow(
			"Animation", "Off shows each move at once, without motion.",
			&d.NoAnimation, offOn, "on", "off",
		),
		screen.ChoiceRow("Mouse", "Off leaves it to the terminal, for selecting text.", &d.NoMouse, offOn, "on", "off"),
		screen.ChoiceRow(
			"Bell", "Over SSH, it rings when your friend is waiting for you.",
			&d.NoBell, offOn, "on", "off",
		),
	}
}

// Update implements tea.Model.
func (s *settingsOverlay) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch {
	case screen.Pressed(msg, screen.KeyQuit):
		return s, s.GoTo(screen.Quit{})
	case screen.Pressed(msg, keyCloseSettings), s.Handle(msg):
		return s, s.GoTo(screen.CloseOverlay{})
	}
	if s.chosen != s.Env.Display() {
		s.Env.SetDisplay(s.chosen)
	}
	return s, nil
}

// View implements tea.Model.
func (s *settingsOverlay) View() string { return screen.Frame(s).String() }

// Keys implements screen.Screen.
func (*settingsOverlay) Keys() screen.KeyMap {
	return screen.KeyMap{Short: []key.Binding{screen.Hint("←→", "choose"), screen.Hint("↑↓", "move"), keyCloseSettings}}
}
