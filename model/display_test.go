// These tests are slow and use one goroutine, so the race detector is spared them.

//go:build !race

package model_test

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
	"github.com/muesli/termenv"
	"golang.org/x/text/encoding/charmap"

	"example.com/warroom/internal/display"
	"example.com/warroom/model/apptest"
	"example.com/warroom/views/draw"
)

var displaySizes = [][2]int{{40, 18}, {80, 24}, {120, 36}, {160, 48}}

// TestEverySceneSuitsEveryTerminal makes all its checks on one staging of each scene, since staging is slow.
func TestEverySceneSuitsEveryTerminal(t *testing.T) {
	unicode := apptest.Theme(termenv.Ascii, false)
	console := unicode.With(display.CodePage437, false)
	looks := allLooks()
	for _, s := range scenes {
		p := s.stage(t)
		for _, size := range displaySizes {
			p.Resize(size[0], size[1])
			where := fmt.Sprint(s.name, " at ", size)
			expectCodePage437(t, show(p, unicode).Screen(), show(p, console).Screen(), where)
			expectASCII(t, p, where)
			for _, l := range looks {
				collectPairs(l.pairs, show(p, l.theme).App.View(), where)
			}
		}
	}
	for _, l := range looks {
		if len(l.pairs) < 3 {
			t.Errorf("found only %v", l.pairs)
		}
		for pair, where := range l.pairs {
			expectContrast(t, pair, l.least, where)
		}
	}
}

// expectCodePage437 checks that a frame redrawn in code page 437 has a stand-in for every glyph.
func expectCodePage437(t *testing.T, before, after, where string) {
	t.Helper()
	foreign := strings.ContainsFunc(after, func(r rune) bool {
		_, held := charmap.CodePage437.EncodeRune(r)
		return !held && !strings.ContainsRune("♥♦♣♠•○☼►◄↑↓→←▲▼↔↕", r)
	})
	lost := strings.Count(after, "?") != strings.Count(before, "?")
	if foreign || lost || ansi.StringWidth(after) != ansi.StringWidth(before) {
		t.Errorf("%s, in code page 437:\n%s", where, after)
	}
}

// expectASCII checks that ASCII has a stand-in for every glyph on the screen.
func expectASCII(t *testing.T, p *apptest.Player, where string) {
	t.Helper()
	questions := strings.Count(show(p, apptest.Theme(termenv.ANSI, false)).Screen(), "?")
	frame := show(p, apptest.Theme(termenv.ANSI, true)).App.View()
	foreign := strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII })
	if foreign || strings.Count(p.Screen(), "?") != questions {
		t.Errorf("%s, in ASCII:\n%s", where, p.Screen())
	}
}

// scheme is a terminal's colours: its 16, and the pairs that it uses by default.
type scheme struct {
	name, colours string
	defaults      [][2]string // foreground and background
}

var (
	blackAndWhite = [][2]string{{"000000", "ffffff"}, {"ffffff", "000000"}}
	schemes       = []scheme{
		{"xterm", "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff", blackAndWhite},
		{"VGA", "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff", [][2]string{{"aaaaaa", "000000"}}},
		{"Tango", "2e3436 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf 555753 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eeeeec", [][2]string{{"d3d7cf", "2e3436"}, {"2e3436", "eeeeec"}}},
		{"Solarized", "073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5 002b36 cb4b16 586e75 657b83 839496 6c71c4 93a1a1 fdf6e3", [][2]string{{"839496", "002b36"}, {"657b83", "fdf6e3"}}},
		{"Campbell", "0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc 767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2", [][2]string{{"cccccc", "0c0c0c"}}},
		{"macOS", "000000 990000 00a600 999900 0000b2 b200b2 00a6b2 bfbfbf 666666 e50000 00d900 e5e500 0000ff e500e5 00e5e5 e5e5e5", [][2]string{{"000000", "ffffff"}, {"ffffff", "1e1e1e"}}},
	}
)

// luminance returns WCAG's relative luminance of c, or of own if c is nil.
func (s scheme) luminance(c color.Color, own string) float64 {
	if basic, ok := c.(ansi.BasicColor); ok {
		c, own = nil, strings.Fields(s.colours)[basic]
	}
	if c == nil {
		value, _ := strconv.ParseUint(own, 16, 24)
		c = color.RGBA{uint8(value >> 16), uint8(value >> 8), uint8(value), 0xff}
	}
	linear := func(channel uint32) float64 {
		value := float64(channel) / 0xffff
		if value <= 0.04045 {
			return value / 12.92
		}
		return math.Pow((value+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// colourPair is how a glyph is drawn. A nil colour is the terminal's own.
type colourPair struct {
	fg, bg color.Color
	faint  bool
}

// collectPairs notes where each pair of a frame is first seen. Solid blocks are
// pixels of a picture, which package views checks by what they depict.
func collectPairs(pairs map[colourPair]string, frame, where string) {
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var style cellbuf.Style
	for frame != "" {
		if frame[0] == ansi.ESC {
			sequence, _, size, _ := ansi.DecodeSequence(frame, ansi.NormalState, parser)
			if strings.HasSuffix(sequence, "m") {
				cellbuf.ReadStyle(parser.Params(), &style)
			}
			frame = frame[size:]
			continue
		}
		text, _, _ := strings.Cut(frame, "\x1b")
		frame = frame[len(text):]
		pair := colourPair{style.Fg, style.Bg, style.Attrs&cellbuf.FaintAttr != 0}
		if pairs[pair] == "" && strings.Trim(text, " \n▀▄█▌▐▖▗▘▙▚▛▜▝▞▟") != "" {
			pairs[pair] = where + ": " + strings.TrimSpace(text)
		}
	}
}

// look is a theme, the least contrast that it promises, and the pairs that it has been seen to draw.
type look struct {
	theme *draw.Theme
	least float64
	pairs map[colourPair]string
}

func allLooks() (looks []look) {
	for _, profile := range []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI} {
		looks = append(looks,
			look{apptest.Theme(profile, false), 3, map[colourPair]string{}},
			look{apptest.Theme(profile, false).With("", true), 7, map[colourPair]string{}})
	}
	return append(looks, look{apptest.Theme(termenv.ANSI, true), 3, map[colourPair]string{}})
}

func expectContrast(t *testing.T, pair colourPair, least float64, where string) {
	t.Helper()
	if pair.faint {
		t.Errorf("%s is faint, which each terminal dims as it likes", where)
	}
	for _, s := range schemes {
		least := least
		if s.name == "Solarized" && pair == (colourPair{}) {
			least = min(least, 4) // its own text has no more
		}
		for _, own := range s.defaults {
			fg, bg := s.luminance(pair.fg, own[0]), s.luminance(pair.bg, own[1])
			if ratio := (max(fg, bg) + 0.05) / (min(fg, bg) + 0.05); ratio < least {
				t.Errorf("%s: %v on %v has %.2f:1 in %s on #%s, want %v:1", where, pair.fg, pair.bg, ratio, s.name, own[1], least)
			}
		}
	}
}
