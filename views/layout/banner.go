package layout

import (
	"fmt"
	"math"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
)

// Banner announces the end of a game in the given area. As progress runs
// from 0 to 1 a gleam crosses the word and, if won, sparks fly from it.
func (p *Page) Banner(word string, area draw.Point, won bool, progress float64) draw.Block {
	letters := p.bannerLetters(word, area)
	if area.Y < letters.Size().Y {
		letters = draw.Sprite{strings.Join(strings.Split(word, ""), " ")}
	}
	size, progress := letters.Size(), draw.Clamp(progress, 0, 1)
	fg, bg := draw.Mist, draw.Slate
	if won {
		fg, bg = draw.Gold, draw.Navy
	}
	c := draw.NewCanvas(area, bg)
	left := (area.X - size.X) / 2
	if won && area.Y > 0 {
		const sparks = 12
		for i := range sparks {
			distance := 3 + int(float64(max(left-5, 0))*draw.Ease(progress)*float64(i+1)/sparks)
			glyph, y := []rune("✦·*")[i%3], i*11%area.Y
			fg := []draw.Colour{draw.Gold, draw.Foam, draw.Lagoon, draw.Coral}[i%4]
			c.Set(draw.Pt(left-distance, y), glyph, fg, draw.None)
			c.Set(draw.Pt(left+size.X-1+distance, area.Y-1-y), glyph, fg, draw.None)
		}
	}
	gleam := progress*float64(size.X+20) - 10
	letters.Each(draw.Pt(left, (area.Y-size.Y)/2), func(at draw.Point, glyph rune) {
		if math.Abs(float64(at.X-left+at.Y)-gleam) < 3 {
			c.Set(at, glyph, draw.Foam, draw.None)
		} else {
			c.Set(at, glyph, fg, draw.None)
		}
	})
	return p.Paint(c)
}

// bannerLetters spells a word as large as an area allows.
func (p *Page) bannerLetters(word string, area draw.Point) draw.Sprite {
	const largeRows = 7 // the letters, and a margin
	if large := p.Lettering(word, true); area.Y >= largeRows && large.Size().X <= area.X {
		return large
	}
	return p.Lettering(word, false)
}

// Spelling returns a name in the font's letters, without its accents, or "" if the font lacks any.
func Spelling(name string) string {
	name = strings.ToUpper(draw.Redraw(display.ASCII, name))
	name = strings.NewReplacer("-", " ", "_", " ", "'", "", ".", "").Replace(name)
	if strings.ContainsFunc(name, func(r rune) bool { return draw.Font[r][0] == "" }) || strings.TrimSpace(name) == "" {
		return ""
	}
	return name
}

// NameInLetters returns as much of "NAME WINS" as a banner's area can spell, or ""
// for a name that the font lacks.
func (p *Page) NameInLetters(name string, area draw.Point) string {
	if name = Spelling(name); name == "" {
		return ""
	}
	for _, word := range []string{name + " WINS", name, strings.Fields(name)[0]} {
		if p.bannerLetters(word, area).Size().X <= area.X {
			return word
		}
	}
	return ""
}

// StampTitle stamps large lettering in colours from pale yellow at the top to orange.
func StampTitle(c draw.Canvas, corner draw.Point, letters draw.Sprite) {
	c.Fill(corner, letters.Size(), ' ', draw.None, draw.None) // no star shows between the letters
	letters.Each(corner, func(at draw.Point, glyph rune) {
		byRow := [...]draw.Colour{draw.Heat4, draw.Gold, draw.Gold, draw.Flame, draw.Flame}
		c.Set(at, glyph, byRow[at.Y-corner.Y], draw.None)
	})
}

// Score gives both names and the games that each has won.
func (p *Page) Score(names [2]string, score engine.Score) string {
	figures := p.Strong.Render(fmt.Sprintf("%d – %d", score[0], score[1]))
	if strings.ContainsAny(names[0]+names[1], "0123456789") { // "Player 1 0 – 1" reads badly
		figures = "(" + figures + ")"
	}
	return p.Seat[0].Render(names[0]) + " " + figures + " " + p.Seat[1].Render(names[1])
}

// BannerWord returns what the banner says of a game that somebody won.
func BannerWord(lost bool) string {
	if lost {
		return "DEFEAT"
	}
	return "VICTORY"
}

// Winner says who won, in their colour.
func (p *Page) Winner(names [2]string, outcome engine.Outcome) draw.Block {
	winner, _ := outcome.Winner()
	return draw.Text(p.Seat[winner].Render(names[winner] + " wins"))
}
