package overlay

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
)

var keyCloseSettings = screen.Bind("esc", "done", "esc", ",")

// Settings chooses how the program looks and sounds. Each change shows at once.
type Settings struct {
	*widget.Form
	env *screen.Env
}

// NewSettings returns the settings that are in force.
func NewSettings(env *screen.Env) *Settings {
	s := &Settings{env: env}
	s.Form = widget.NewForm(env, widget.FormSpec{Title: "SETTINGS", Button: "Done", Rows: s.rows})
	return s
}

func (s *Settings) rows() []widget.Row {
	d, offOn := &s.env.Display, []bool{false, true}
	return []widget.Row{
		widget.ChoiceRow("Glyphs", "If you see boxes or stray letters, choose a plainer set.", &d.Glyphs, config.GlyphSets(), "auto", "Unicode", "console", "ASCII"),
		widget.ChoiceRow("Contrast", "High contrast uses the strongest colours.", &d.HighContrast, offOn, "normal", "high"),
		widget.ChoiceRow("Animation", "Off shows each move at once, without motion.", &d.NoAnimation, offOn, "on", "off"),
		widget.ChoiceRow("Mouse", "Off leaves it to the terminal, for selecting text.", &d.NoMouse, offOn, "on", "off"),
		widget.ChoiceRow("Bell", "Over SSH, it rings when your friend is waiting for you.", &d.NoBell, offOn, "on", "off"),
	}
}

// Update implements screen.Overlay.
func (s *Settings) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	before := s.env.Display
	switch {
	case screen.Pressed(msg, screen.KeyQuit):
		return screen.Quit{}, nil
	case screen.Pressed(msg, keyCloseSettings), s.Handle(msg):
		return screen.CloseOverlay{}, nil
	}
	// Only what was changed here is saved, so that a flag lasts for one run.
	if now := s.env.Display; now != before {
		s.env.SaveSettings(func(saved *config.Settings) {
			keepChange(&saved.Display.Glyphs, before.Glyphs, now.Glyphs)
			keepChange(&saved.Display.HighContrast, before.HighContrast, now.HighContrast)
			keepChange(&saved.Display.NoAnimation, before.NoAnimation, now.NoAnimation)
			keepChange(&saved.Display.NoMouse, before.NoMouse, now.NoMouse)
			keepChange(&saved.Display.NoBell, before.NoBell, now.NoBell)
		})
	}
	return nil, nil
}

func keepChange[T comparable](saved *T, before, now T) {
	if now != before {
		*saved = now
	}
}

// Keys implements screen.Overlay.
func (*Settings) Keys() screen.KeyMap {
	return screen.KeyMap{Short: []key.Binding{screen.Hint("←→", "choose"), screen.Hint("↑↓", "move"), keyCloseSettings}}
}
