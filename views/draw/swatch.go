package draw

import (
	"fmt"
	"math"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
)

// rgb is a colour written 0xRRGGBB.
type rgb uint32

// schemes are the 16 colours of common terminals: xterm, the Linux console (VGA),
// Tango, Solarized (dark and light alike), Windows (Campbell) and macOS.
var schemes = [...][16]rgb{
	{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff},
	{0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff},
	{0x2e3436, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf, 0x555753, 0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec},
	{0x073642, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682, 0x2aa198, 0xeee8d5, 0x002b36, 0xcb4b16, 0x586e75, 0x657b83, 0x839496, 0x6c71c4, 0x93a1a1, 0xfdf6e3},
	{0x0c0c0c, 0xc50f1f, 0x13a10e, 0xc19c00, 0x0037da, 0x881798, 0x3a96dd, 0xcccccc, 0x767676, 0xe74856, 0x16c60c, 0xf9f1a5, 0x3b78ff, 0xb4009e, 0x61d6d6, 0xf2f2f2},
	{0x000000, 0x990000, 0x00a600, 0x999900, 0x0000b2, 0xb200b2, 0x00a6b2, 0xbfbfbf, 0x666666, 0xe50000, 0x00d900, 0xe5e500, 0x0000ff, 0xe500e5, 0x00e5e5, 0xe5e5e5},
}

const xterm, vga = 0, 1 // places in schemes

// linear gives the light that each value of an sRGB channel stands for.
var linear = func() (light [256]float64) {
	for i := range light {
		value := float64(i) / 255
		light[i] = value / 12.92
		if value > 0.04045 {
			light[i] = math.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return light
}()

func (c rgb) channels() [3]int { return [3]int{int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff)} }

func (c rgb) luminance() float64 {
	return 0.2126*linear[c>>16] + 0.7152*linear[c>>8&0xff] + 0.0722*linear[c&0xff]
}

// swatch is a colour that a terminal of one profile can show.
type swatch struct {
	profile   termenv.Profile
	index     int // unless the profile is true colour
	rgb       rgb
	luminance float64
}

func trueSwatch(c rgb) swatch { return swatch{termenv.TrueColor, 0, c, c.luminance()} }

// indexed returns the 256 numbered colours.
var indexed = sync.OnceValue(func() []swatch {
	all := make([]swatch, 256)
	for i := range all {
		r, g, b, _ := ansi.IndexedColor(i).RGBA()
		profile, c := termenv.ANSI256, rgb(r>>8<<16|g>>8<<8|b>>8)
		if i < 16 {
			profile, c = termenv.ANSI, schemes[xterm][i]
		}
		all[i] = swatch{profile, i, c, c.luminance()}
	}
	return all
})

// swatchOf returns a colour as it is defined for a profile.
func swatchOf(c Colour, profile termenv.Profile) swatch {
	switch profile {
	case termenv.ANSI:
		return indexed()[definitions[c].of16]
	case termenv.ANSI256:
		return indexed()[definitions[c].of256]
	}
	return trueSwatch(definitions[c].rgb)
}

// nearest returns the colour most like s that suits, or s if none does.
func (s swatch) nearest(suits func(swatch) bool) swatch {
	if suits(s) {
		return s
	}
	best, least := s, math.MaxInt
	for _, other := range s.alternatives() {
		distance := s.distance(other)
		if distance < least && suits(other) {
			best, least = other, distance
		}
	}
	return best
}

// alternatives returns what may stand in for s: the other numbered colours, or
// its own tints and shades.
func (s swatch) alternatives() []swatch {
	switch s.profile {
	case termenv.ANSI:
		return indexed()[:16]
	case termenv.ANSI256:
		return indexed()[16:]
	}
	const steps = 32
	all := make([]swatch, 0, 2*steps)
	for step := 1; step <= steps; step++ {
		for _, end := range [...]int{0, 255} {
			var mixed rgb
			for _, channel := range s.rgb.channels() {
				mixed = mixed<<8 | rgb(channel+(end-channel)*step/steps)
			}
			all = append(all, trueSwatch(mixed))
		}
	}
	return all
}

// distance grows with the difference between two colours. A change of hue
// counts for more than one of lightness, so that red stays red.
func (s swatch) distance(other swatch) int {
	a, b := s.rgb.channels(), other.rgb.channels()
	distance := 0
	for i := range a {
		change, next := a[i]-b[i], a[(i+1)%3]-b[(i+1)%3]
		distance += change*change + (change-next)*(change-next)
	}
	if s.profile == termenv.ANSI && s.index/8 != other.index/8 {
		distance += distance / 4 // what was picked out in a bright colour should stay so
	}
	return distance
}

// sequence returns the escape sequence that selects the colour.
func (s swatch) sequence(background bool) string {
	switch s.profile {
	case termenv.ANSI:
		return termenv.CSI + termenv.ANSIColor(s.index).Sequence(background) + "m"
	case termenv.ANSI256:
		return termenv.CSI + termenv.ANSI256Color(s.index).Sequence(background) + "m"
	}
	layer, c := termenv.Foreground, s.rgb.channels()
	if background {
		layer = termenv.Background
	}
	return fmt.Sprintf("%s%s;2;%d;%d;%dm", termenv.CSI, layer, c[0], c[1], c[2])
}
