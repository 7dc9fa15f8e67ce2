package draw

import "strings"

// Font is a five-row pixel font of capitals and figures.
var Font = map[rune][5]string{
	' ': {" ", " ", " ", " ", " "},
	'0': {"###", "# #", "# #", "# #", "###"},
	'1': {" # ", "## ", " # ", " # ", "###"},
	'2': {"### ", "   #", " ## ", "#   ", "####"},
	'3': {"### ", "   #", " ## ", "   #", "### "},
	'4': {"#  #", "#  #", "####", "   #", "   #"},
	'5': {"####", "#   ", "### ", "   #", "### "},
	'6': {" ## ", "#   ", "### ", "#  #", " ## "},
	'7': {"####", "   #", "  # ", " #  ", " #  "},
	'8': {" ## ", "#  #", " ## ", "#  #", " ## "},
	'9': {" ## ", "#  #", " ###", "   #", " ## "},
	'A': {" ## ", "#  #", "####", "#  #", "#  #"},
	'B': {"### ", "#  #", "### ", "#  #", "### "},
	'C': {" ###", "#   ", "#   ", "#   ", " ###"},
	'D': {"### ", "#  #", "#  #", "#  #", "### "},
	'E': {"####", "#   ", "### ", "#   ", "####"},
	'F': {"####", "#   ", "### ", "#   ", "#   "},
	'G': {" ###", "#   ", "# ##", "#  #", " ###"},
	'H': {"#  #", "#  #", "####", "#  #", "#  #"},
	'I': {"###", " # ", " # ", " # ", "###"},
	'J': {"   #", "   #", "   #", "#  #", " ## "},
	'K': {"#  #", "# # ", "##  ", "# # ", "#  #"},
	'L': {"#  ", "#  ", "#  ", "#  ", "###"},
	'M': {"#   #", "## ##", "# # #", "#   #", "#   #"},
	'N': {"#  #", "## #", "# ##", "#  #", "#  #"},
	'O': {" ## ", "#  #", "#  #", "#  #", " ## "},
	'P': {"### ", "#  #", "### ", "#   ", "#   "},
	'Q': {" ## ", "#  #", "#  #", "# # ", " # #"},
	'R': {"### ", "#  #", "### ", "# # ", "#  #"},
	'S': {" ###", "#   ", " ## ", "   #", "### "},
	'T': {"#####", "  #  ", "  #  ", "  #  ", "  #  "},
	'U': {"#  #", "#  #", "#  #", "#  #", " ## "},
	'V': {"#   #", "#   #", "#   #", " # # ", "  #  "},
	'W': {"#   #", "#   #", "# # #", "## ##", "#   #"},
	'X': {"#   #", " # # ", "  #  ", " # # ", "#   #"},
	'Y': {"#   #", " # # ", "  #  ", "  #  ", "  #  "},
	'Z': {"####", "   #", " ## ", "#   ", "####"},
}

// doubled makes each pixel two columns wide.
var doubled = strings.NewReplacer("#", "██", " ", "  ")

// PixelLetters spells a word five rows high if large, and otherwise three.
func PixelLetters(word string, large bool) Sprite {
	pixels := make(Sprite, 5)
	for y := range pixels {
		var row []string
		for _, letter := range word {
			row = append(row, Font[letter][y])
		}
		pixels[y] = strings.Join(row, " ")
	}
	if !large {
		return InHalfBlocks(pixels)
	}
	return InFullBlocks(pixels)
}

// InFullBlocks draws each pixel one row high and two columns wide.
func InFullBlocks(pixels Sprite) (rows Sprite) {
	for _, row := range pixels {
		rows = append(rows, doubled.Replace(row))
	}
	return rows
}

// InHalfBlocks packs two rows of pixels into each row of a sprite.
func InHalfBlocks(pixels Sprite) Sprite {
	var rows Sprite
	for y := 0; y < len(pixels); y += 2 {
		row := make([]rune, len(pixels[y]))
		for x := range row {
			row[x] = HalfBlock(pixels[y][x] != ' ', y+1 < len(pixels) && pixels[y+1][x] != ' ')
		}
		rows = append(rows, string(row))
	}
	return rows
}

// HalfBlock returns the glyph that fills the upper half of a cell, the lower, both or neither.
func HalfBlock(upper, lower bool) rune {
	switch {
	case upper && lower:
		return '█'
	case upper:
		return '▀'
	case lower:
		return '▄'
	default:
		return ' '
	}
}
