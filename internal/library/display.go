package library

import (
	"cmp"

	"example.com/warroom/internal/viewdata/display"
)

// Display holds the choices of the Settings screen. The zero value is the default.
type Display struct {
	Glyphs       display.Glyphs `json:"glyphs,omitempty"` // "" means those of the Theme
	HighContrast bool           `json:"high_contrast,omitempty"`
	NoAnimation  bool           `json:"no_animation,omitempty"`
	NoMouse      bool           `json:"no_mouse,omitempty"`
	NoBell       bool           `json:"no_bell,omitempty"`
}

// GlyphSets lists the choices of Display.Glyphs.
func GlyphSets() []display.Glyphs {
	return []display.Glyphs{"", display.Unicode, display.CodePage437, display.ASCII}
}

// Overridden returns the saved choices with those for one run on top of them.
func Overridden(saved, run Display) Display {
	return Display{
		Glyphs:       cmp.Or(run.Glyphs, saved.Glyphs),
		HighContrast: run.HighContrast || saved.HighContrast,
		NoAnimation:  run.NoAnimation || saved.NoAnimation,
		NoMouse:      run.NoMouse || saved.NoMouse,
		NoBell:       run.NoBell || saved.NoBell,
	}
}
