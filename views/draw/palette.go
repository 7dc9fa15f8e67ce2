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

// Palette holds the escape sequences that select each Colour on one kind of terminal. They
// are worked out once: a lipgloss.Style for every square would take milliseconds a frame.
type Palette struct {
	Fg, Bg []string
	Reset  string

	profile termenv.Profile
	ascii   bool
	ratio   float64  // the least contrast
	fills   []swatch // each colour as a background or a pixel
	// pairs caches LegibleFg for each foreground and background, as they are first drawn.
	pairs []atomic.Pointer[string]
}

// shared holds a palette for each depth of colour, ASCII or not, and each contrast.
var shared sync.Map

// paletteFor returns the colours of pictures for a terminal. All terminals of a kind
// share them, so a server pays for them once.
func paletteFor(profile termenv.Profile, ascii, highContrast bool) *Palette {
	kind := struct {
		profile             termenv.Profile
		ascii, highContrast bool
	}{profile, ascii, highContrast}
	p, known := shared.Load(kind)
	if !known {
		p, _ = shared.LoadOrStore(kind, newPalette(profile, ascii, highContrast))
	}
	return p.(*Palette)
}

func newPalette(profile termenv.Profile, ascii, highContrast bool) *Palette {
	colours := len(definitions)
	p := &Palette{Fg: make([]string, colours), Bg: make([]string, colours), profile: profile, ascii: ascii, ratio: normalRatio}
	if profile == termenv.Ascii {
		return p
	}
	if highContrast {
		p.ratio = highRatio
	}
	p.fills, p.pairs = make([]swatch, colours), make([]atomic.Pointer[string], colours*colours)
	for c := None + 1; int(c) < colours; c++ {
		p.fills[c] = p.fill(c)
		p.Fg[c], p.Bg[c] = p.fills[c].sequence(false), p.fills[c].sequence(true)
	}
	p.Reset = termenv.CSI + termenv.ResetSeq + "m"
	return p
}

// fill returns the nearest colour to c on which a glyph can be legible.
func (p *Palette) fill(c Colour) swatch {
	wanted := swatchOf(c, p.profile)
	light := swatchOf(c, termenv.TrueColor).luminance >= middleLuminance
	return wanted.nearest(func(s swatch) bool {
		switch {
		case p.profile == termenv.ANSI:
			legible := slices.ContainsFunc(indexed()[:16], func(fg swatch) bool { return contrast(fg, s) >= p.ratio })
			return legible && (p.ratio == normalRatio || light == (s.luminance >= middleLuminance))
		case p.ratio == normalRatio:
			return true // black or white passes on anything
		case light:
			return s.luminance >= lightLuminance
		default:
			return s.luminance <= darkLuminance
		}
	})
}

// LegibleFg returns the sequence for the foreground of a glyph: the nearest colour
// to fg that is legible on bg or, for most pixels, fg itself.
func (p *Palette) LegibleFg(glyph rune, fg, bg Colour) string {
	if p.profile == termenv.Ascii || bg == None || !p.ascii && IsPixel(glyph) && !slices.Contains(alwaysLegible, fg) {
		return p.Fg[fg]
	}
	if fg == None { // the terminal's own could be anything
		fg = Foam
	}
	pair := &p.pairs[int(fg)*len(definitions)+int(bg)]
	known := pair.Load()
	if known == nil {
		legible := func(s swatch) bool { return contrast(s, p.fills[bg]) >= p.ratio }
		known = new(swatchOf(fg, p.profile).nearest(legible).sequence(false))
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
