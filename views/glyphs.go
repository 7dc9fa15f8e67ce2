package views

// Glyphs names the set of characters that frames are drawn with.
type Glyphs string

// The sets of glyphs, largest first.
const (
	Unicode     Glyphs = "unicode"
	CodePage437 Glyphs = "cp437" // what the font of the Linux console holds
	ASCII       Glyphs = "ascii"
)
