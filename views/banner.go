package views

import (
	"math"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// letters is a five-row pixel font of capitals and figures.
var letters = map[rune][5]string{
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

// pixelLetters spells a word five rows high if large, and otherwise three.
func pixelLetters(word string, large bool) draw.Sprite {
	pixels := make(draw.Sprite, 5)
	for y := range pixels {
		var row []string
		for _, letter := range word {
			row = append(row, letters[letter][y])
		}
		pixels[y] = strings.Join(row, " ")
	}
	if !large {
		return inHalfBlocks(pixels)
	}
	double := strings.NewReplacer("#", "██", " ", "  ")
	for y, row := range pixels {
		pixels[y] = double.Replace(row)
	}
	return pixels
}

// lettering spells a word. Half blocks have no stand-ins that can be read, so
// small ASCII gets plain letters between rules.
func (t *Theme) lettering(word string, large bool) draw.Sprite {
	if large || !t.ascii {
		return pixelLetters(word, large)
	}
	spaced := "  " + strings.Join(strings.Split(word, ""), "  ") + "  "
	rule := strings.Repeat("=", len(spaced))
	return draw.Sprite{rule, spaced, rule}
}

func spacedOut(word string) string { return strings.Join(strings.Split(word, ""), " ") }

// headline is a banner above the result, in as much of an area as they need.
// With one row, the result stands alone.
func (p Page) headline(word string, result draw.Block, area draw.Point, festive bool, progress float64) draw.Block {
	const letterRows = 3
	rows := min(area.Y-result.Size.Y, letterRows)
	if rows < 1 {
		return result
	}
	if rows < letterRows {
		rows = 1
	}
	return draw.Stack(lipgloss.Center, p.banner(word, draw.Pt(area.X, rows), festive, progress), result)
}

// banner announces the end of a game in the given area. As progress runs
// from 0 to 1 a gleam crosses the word and, if festive, sparks fly from it.
func (p Page) banner(word string, area draw.Point, festive bool, progress float64) draw.Block {
	const largeRows = 7 // the letters, and a margin
	letters := p.theme().lettering(word, area.Y >= largeRows)
	if area.Y < letters.Size().Y {
		letters = draw.Sprite{spacedOut(word)}
	}
	size, progress := letters.Size(), clamp(progress, 0, 1)
	fg, bg := mist, slate
	if festive {
		fg, bg = gold, deep
	}
	c := draw.NewCanvas(area, bg)
	left := (area.X - size.X) / 2
	if festive && area.Y > 0 {
		const sparks = 12
		for i := range sparks {
			distance := 3 + int(float64(max(left-5, 0))*draw.Ease(progress)*float64(i+1)/sparks)
			glyph, fg, y := []rune("✦·*")[i%3], []draw.Colour{gold, foam, lagoon, coral}[i%4], i*11%area.Y
			c.Set(draw.Pt(left-distance, y), glyph, fg, none)
			c.Set(draw.Pt(left+size.X-1+distance, area.Y-1-y), glyph, fg, none)
		}
	}
	gleam := progress*float64(size.X+20) - 10
	letters.Each(draw.Pt(left, (area.Y-size.Y)/2), func(at draw.Point, glyph rune) {
		if math.Abs(float64(at.X-left+at.Y)-gleam) < 3 {
			c.Set(at, glyph, foam, none)
		} else {
			c.Set(at, glyph, fg, none)
		}
	})
	return p.theme().paint(c)
}

// stampSunset stamps large lettering in colours that deepen downwards.
func stampSunset(c draw.Canvas, corner draw.Point, letters draw.Sprite) {
	letters.Each(corner, func(at draw.Point, glyph rune) {
		c.Set(at, glyph, [...]draw.Colour{heat4, gold, gold, flame, flame}[at.Y-corner.Y], none)
	})
}
