package draw

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/muesli/termenv"
)

// The least contrast between a glyph and its background, as WCAG measures it.
const (
	normalRatio = 3
	highRatio   = 7
)

// With high contrast, colours below the middle luminance become dark and the
// rest light, far enough apart that any dark one passes against any light one.
const darkLuminance, middleLuminance, lightLuminance = 0.03, 0.15, 0.55

// alwaysLegible are the colours of hits and lettering, which must be legible even
// when they are drawn with blocks.
var alwaysLegible = []Colour{Gold, Flame, Heat4}

// adapter adapts the palette to one depth of colour and one contrast.
type adapter struct {
	profile termenv.Profile
	ratio   float64
	fills   []swatch // each colour as a background or a pixel
	// pairs caches legibleFg for each foreground and background, as they are first drawn.
	pairs []atomic.Pointer[string]
}

// shared holds a palette for each depth of colour, ASCII or not, and each contrast.
var shared sync.Map

// paletteFor returns the colours of pictures for a terminal. All terminals of a kind
// share them, so a server pays for them once.
func paletteFor(profile termenv.Profile, ascii, highContrast bool) Palette {
	kind := struct {
		profile             termenv.Profile
		ascii, highContrast bool
	}{profile, ascii, highContrast}
	p, known := shared.Load(kind)
	if !known {
		p, _ = shared.LoadOrStore(kind, adapt(profile, ascii, highContrast))
	}
	return p.(Palette)
}

func adapt(profile termenv.Profile, ascii, highContrast bool) Palette {
	p := Palette{Fg: make([]string, len(definitions)), Bg: make([]string, len(definitions))}
	if profile == termenv.Ascii {
		p.LegibleFg = func(rune, Colour, Colour) string { return "" }
		return p
	}
	a := &adapter{profile: profile, ratio: normalRatio, fills: make([]swatch, len(definitions))}
	a.pairs = make([]atomic.Pointer[string], len(definitions)*len(definitions))
	if highContrast {
		a.ratio = highRatio
	}
	for c := None + 1; int(c) < len(definitions); c++ {
		a.fills[c] = a.fill(c)
		p.Fg[c], p.Bg[c] = a.fills[c].sequence(false), a.fills[c].sequence(true)
	}
	p.Reset = termenv.CSI + termenv.ResetSeq + "m"
	p.LegibleFg = func(glyph rune, fg, bg Colour) string {
		if bg == None || !ascii && IsPixel(glyph) && !slices.Contains(alwaysLegible, fg) {
			return p.Fg[fg]
		}
		return a.legibleFg(fg, bg)
	}
	return p
}

// fill returns the nearest colour to c on which a glyph can be legible.
func (a *adapter) fill(c Colour) swatch {
	wanted := swatchOf(c, a.profile)
	light := swatchOf(c, termenv.TrueColor).luminance >= middleLuminance
	return wanted.nearest(func(s swatch) bool {
		switch {
		case a.profile == termenv.ANSI:
			legible := slices.ContainsFunc(indexed()[:16], func(fg swatch) bool { return contrast(fg, s) >= a.ratio })
			return legible && (a.ratio == normalRatio || light == (s.luminance >= middleLuminance))
		case a.ratio == normalRatio:
			return true // black or white passes on anything
		case light:
			return s.luminance >= lightLuminance
		default:
			return s.luminance <= darkLuminance
		}
	})
}

// legibleFg returns the sequence for the nearest colour to fg that is legible on bg.
func (a *adapter) legibleFg(fg, bg Colour) string {
	if fg == None { // the terminal's own could be anything
		fg = Foam
	}
	pair := &a.pairs[int(fg)*len(definitions)+int(bg)]
	known := pair.Load()
	if known == nil {
		legible := func(s swatch) bool { return contrast(s, a.fills[bg]) >= a.ratio }
		known = new(swatchOf(fg, a.profile).nearest(legible).sequence(false))
		pair.Store(known)
	}
	return *known
}

// contrast returns the ratio of two luminances. For the 16 colours, which each
// terminal chooses for itself, it is the worst among the common schemes.
func contrast(fg, bg swatch) float64 {
	ratio := func(a, b float64) float64 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }
	if fg.profile != termenv.ANSI {
		return ratio(fg.luminance, bg.luminance)
	}
	// The Linux console has no bright backgrounds.
	worst := ratio(schemes[vga][fg.index].luminance(), schemes[vga][bg.index%8].luminance())
	for i := range schemes {
		worst = min(worst, ratio(schemes[i][fg.index].luminance(), schemes[i][bg.index].luminance()))
	}
	return worst
}
