package draw

import (
	"github.com/charmbracelet/lipgloss"
)

// definition spells a colour out for every depth, because nearest matches in
// 16 colours would merge things that must differ.
type definition struct {
	rgb         rgb
	of256, of16 int
}

// definitions is indexed by Colour, so its first entry stands for None.
var definitions = []definition{{}}

func define(c rgb, of256, of16 int) Colour {
	definitions = append(definitions, definition{c, of256, of16})
	return Colour(len(definitions) - 1)
}

// The colours of pictures. The only dark blues among the 256 are pure and harsh, and
// lighter ones drown the marks, so the sea there is two dark greys.
var (
	Navy        = define(0x0a2c4b, 235, 4)
	NavyLight   = define(0x0d365a, 236, 4)
	Ripple      = define(0x4a86b8, 67, 6)
	Mist        = define(0x93b8d8, 153, 7)
	Foam        = define(0xe6f4ff, 195, 15)
	Steel       = define(0x9aa7b4, 251, 7)
	Pewter      = define(0x7f92a6, 249, 7)
	Silver      = define(0xbcc5cc, 253, 7)
	Slate       = define(0x3d4955, 238, 0)
	Coal        = define(0x17191f, 233, 0)
	Gold        = define(0xffd257, 221, 11)
	Flame       = define(0xff9432, 208, 11)
	Ember       = define(0xb92d20, 124, 1)
	Rust        = define(0xc26b4e, 131, 1)
	Charred     = define(0x2e1a1c, 234, 0)
	Wash        = define(0x245a88, 24, 4)
	Waterline   = define(0x476580, 60, 4)
	Teak        = define(0xc2a878, 180, 7)
	Olive       = define(0x6f9488, 151, 7)
	Spark       = define(0xffe680, 228, 11)
	Blaze       = define(0xff741f, 202, 9)
	Scorched    = define(0x8f5b48, 95, 1)
	Ochre       = define(0x9a7b3c, 136, 3)
	Mauve       = define(0x8a5f86, 96, 5)
	Moss        = define(0x6b7d4f, 65, 2)
	Drowned     = define(0x4b4450, 239, 0)
	Smoke       = define(0x66707c, 243, 8)
	Lagoon      = define(0x62e8d4, 86, 14)
	Coral       = define(0xff7fb0, 211, 13)
	Felt        = define(0x0e4632, 22, 0)
	FeltLine    = define(0x4f9a7a, 71, 2)
	WarFelt     = define(0x4a1219, 52, 1)
	Ivory       = define(0xf8f4e9, 231, 15)
	Crimson     = define(0xc4222b, 160, 1)
	Cobalt      = define(0x156a8a, 31, 4)
	Plum        = define(0x7b2f78, 90, 5)
	CobaltLight = define(0x3db8c4, 38, 6)
	PlumLight   = define(0xcf74c0, 176, 13)
	CobaltShade = define(0x10303c, 234, 0)
	PlumShade   = define(0x351a36, 234, 0)
	Heat1       = define(0x2f6ea5, 32, 12)
	Heat2       = define(0x5fb0c9, 74, 6)
	Heat3       = define(0xe9c46a, 179, 3)
	Heat4       = define(0xfff0b3, 229, 11)
)

// The colours of text on the terminal's own background. A luminance between
// 0.2 and 0.25 has a contrast of 3:1 on light and dark backgrounds alike.
var (
	textGrey   = lipgloss.CompleteColor{TrueColor: "#7d848c", ANSI256: "244"}
	textRed    = lipgloss.CompleteColor{TrueColor: "#ea4d50", ANSI256: "167"}
	textTeal   = lipgloss.CompleteColor{TrueColor: "#17949c", ANSI256: "31"}
	textOrchid = lipgloss.CompleteColor{TrueColor: "#cc5ab4", ANSI256: "133"}
)

// The colours of buttons. Their gold avoids bright yellow, which Solarized makes a grey.
var (
	buttonGold  = lipgloss.CompleteColor{TrueColor: "#ffd257", ANSI256: "221", ANSI: "3"}
	buttonText  = lipgloss.CompleteColor{TrueColor: "#17191f", ANSI256: "233", ANSI: "0"}
	buttonWhite = lipgloss.ANSIColor(15)
)

// SeatColours are the players' colours in pictures.
var SeatColours = [2]Colour{Lagoon, Coral}
