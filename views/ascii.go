package views

// lookAlikes gives an ASCII stand-in for the glyphs that the views draw.
var lookAlikes = standIns(map[rune]string{
	'+': "╭╮╰╯┏┓┗┛✦", '@': "◎", '-': "─–╌▂", '|': "│║▏▌▐•", '=': "□▃━", '#': "█■▇▟▙▜▛", '%': "▓", ':': "░",
	'.': "·▗▖…°", '\'': "▝▘", '"': "▀", 'm': "▄▅▆", '_': "▁", 'o': "○", 'O': "●", 'X': "✕", '*': "✓✸", '~': "≈",
	'/': "▞┘", '\\': "┐", '<': "←◂◄", '>': "→▸", '^': "↑", 'v': "↓", 'x': "×",
	'S': "♠", 'H': "♥", 'D': "♦", 'C': "♣",
})

// inASCII returns the stand-in for a glyph, if it has one.
func inASCII(glyph rune) (rune, bool) {
	standIn, ok := lookAlikes[glyph]
	switch {
	case ok:
		return standIn, true
	case isPixel(glyph):
		return '#', true
	case glyph >= '─' && glyph <= '╿': // any other piece of a box
		return '+', true
	default:
		return 0, false
	}
}
