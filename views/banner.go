package views

import (
	"math"
	"strings"
)

// letters is a five-row pixel font with just the letters that banners need.
var letters = map[rune][5]string{
	'A': {" ## ", "#  #", "####", "#  #", "#  #"},
	'B': {"### ", "#  #", "### ", "#  #", "### "},
	'C': {" ###", "#   ", "#   ", "#   ", " ###"},
	'D': {"### ", "#  #", "#  #", "#  #", "### "},
	'E': {"####", "#   ", "### ", "#   ", "####"},
	'F': {"####", "#   ", "### ", "#   ", "#   "},
	'H': {"#  #", "#  #", "####", "#  #", "#  #"},
	'I': {"###", " # ", " # ", " # ", "###"},
	'L': {"#  ", "#  ", "#  ", "#  ", "###"},
	'M': {"#   #", "## ##", "# # #", "#   #", "#   #"},
	'O': {" ## ", "#  #", "#  #", "#  #", " ## "},
	'P': {"### ", "#  #", "### ", "#   ", "#   "},
	'R': {"### ", "#  #", "### ", "# # ", "#  #"},
	'S': {" ###", "#   ", " ## ", "   #", "### "},
	'T': {"#####", "  #  ", "  #  ", "  #  ", "  #  "},
	'V': {"#   #", "#   #", "#   #", " # # ", "  #  "},
	'W': {"#   #", "#   #", "# # #", "## ##", "#   #"},
	'Y': {"#   #", " # # ", "  #  ", "  #  ", "  #  "},
}

// pixelLetters spells a word five rows high if large, and otherwise three.
func pixelLetters(word string, large bool) sprite {
	var pixels [6]string // the sixth row pairs with the fifth
	for y := range 5 {
		var row []string
		for _, letter := range word {
			row = append(row, letters[letter][y])
		}
		pixels[y] = strings.Join(row, " ")
	}
	pixels[5] = strings.Repeat(" ", len(pixels[0]))

	var rows sprite
	if large {
		double := strings.NewReplacer("#", "██", " ", "  ")
		for _, row := range pixels[:5] {
			rows = append(rows, double.Replace(row))
		}
		return rows
	}
	halves := map[[2]byte]rune{{' ', ' '}: ' ', {'#', ' '}: '▀', {' ', '#'}: '▄', {'#', '#'}: '█'}
	for y := 0; y < len(pixels); y += 2 {
		row := make([]rune, len(pixels[y]))
		for x := range row {
			row[x] = halves[[2]byte{pixels[y][x], pixels[y+1][x]}]
		}
		rows = append(rows, string(row))
	}
	return rows
}

// lettering spells a word. Half blocks have no stand-ins that can be read, so
// small ASCII gets plain letters between rules.
func (t *Theme) lettering(word string, large bool) sprite {
	if large || !t.ascii {
		return pixelLetters(word, large)
	}
	spaced := "  " + strings.Join(strings.Split(word, ""), "  ") + "  "
	rule := strings.Repeat("=", len(spaced))
	return sprite{rule, spaced, rule}
}

// banner announces the end of a game in the given area. As progress runs
// from 0 to 1 a gleam crosses the word and, if festive, sparks fly from it.
func (p Page) banner(word string, area point, festive bool, progress float64) block {
	const largeRows = 7 // the letters, and a margin
	letters := p.Theme.lettering(word, area.y >= largeRows)
	size := letters.size()
	ink, paper := mist, slate
	if festive {
		ink, paper = gold, deep
	}
	c := newCanvas(area, paper)
	left := (area.x - size.x) / 2
	if festive {
		const sparks = 12
		for i := range sparks {
			distance := 3 + int(float64(left-5)*ease(progress)*float64(i+1)/sparks)
			glyph, ink, y := []rune("✦·*")[i%3], []colour{gold, foam, lagoon, coral}[i%4], i*11%area.y
			c.set(point{left - distance, y}, glyph, ink, none)
			c.set(point{left + size.x - 1 + distance, area.y - 1 - y}, glyph, ink, none)
		}
	}
	gleam := progress*float64(size.x+20) - 10
	letters.each(point{left, (area.y - size.y) / 2}, func(at point, glyph rune) {
		if math.Abs(float64(at.x-left+at.y)-gleam) < 3 {
			c.set(at, glyph, foam, none)
		} else {
			c.set(at, glyph, ink, none)
		}
	})
	return p.Theme.paint(c)
}

// heading spells a title in large letters, for a window with room to spare.
func (p Page) heading(title string) block {
	const width = 100
	letters := pixelLetters(title, true)
	c := newCanvas(point{width, len(letters) + 2}, deep)
	c.stampSunset(point{(width - letters.size().x) / 2, 1}, letters)
	return p.Theme.paint(c)
}

// stampSunset stamps large lettering in colours that deepen downwards.
func (c canvas) stampSunset(corner point, letters sprite) {
	letters.each(corner, func(at point, glyph rune) {
		c.set(at, glyph, [...]colour{heat4, gold, gold, flame, flame}[at.y-corner.y], none)
	})
}
