package config

import (
	"cmp"

	"example.com/warroom/views"
)

// Display holds the choices of the Settings screen. The zero value is the default.
type Display struct {
	Glyphs       views.Glyphs `json:"glyphs,omitempty"` // none means those of the Theme
	HighContrast bool         `json:"high_contrast,omitempty"`
	NoAnimation  bool         `json:"no_animation,omitempty"`
	NoMouse      bool         `json:"no_mouse,omitempty"`
	NoBell       bool         `json:"no_bell,omitempty"`
}

// GlyphSets lists the choices of Display.Glyphs.
func GlyphSets() []views.Glyphs {
	return []views.Glyphs{"", views.Unicode, views.CodePage437, views.ASCII}
}

// DisplayOf returns the saved choices, overridden by those for this run.
func DisplayOf(c Config) Display {
	saved, run := c.Settings.Display, c.Override
	return Display{
		Glyphs:       cmp.Or(run.Glyphs, saved.Glyphs),
		HighContrast: run.HighContrast || saved.HighContrast,
		NoAnimation:  run.NoAnimation || saved.NoAnimation || c.Still,
		NoMouse:      run.NoMouse || saved.NoMouse,
		NoBell:       run.NoBell || saved.NoBell,
	}
}
