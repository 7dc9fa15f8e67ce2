package sea

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

var (
	pixelArts = []*Art{&arts[layout.Large], &arts[layout.Huge]}
	allArts   = append([]*Art{&NarrowArt, &arts[layout.Normal]}, pixelArts...)
	cruiser   = battleship.Ship{Class: battleship.Class{Name: "Cruiser", Size: 3}, Head: battleship.At(2, 2)}
)

func seaOn(profile termenv.Profile, b Board, art *Art) picture {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	s := newPicture(&layout.Page{Theme: draw.NewTheme(renderer, display.Unicode, false)}, b, art)
	s.drawAim(b)
	return s
}

func cellsOf(s picture, square battleship.Square) []draw.Cell {
	var cells []draw.Cell
	for i := range s.art.size.X * s.art.size.Y {
		cells = append(cells, s.At(s.corner(square).Plus(i%s.art.size.X, i/s.art.size.X)))
	}
	return cells
}

// slicesOf returns the colours across a drawn ship from bow to stern, without repeats.
func slicesOf(ship battleship.Ship, art *Art) []string {
	s := seaOn(termenv.TrueColor, Board{Ships: battleship.Fleet{ship}}, art)
	var all []string
	for along := range 5 * art.size.X {
		var colours []draw.Colour
		for across := range 2 * art.size.Y {
			at := s.pixelCorner(ship.Head).Plus(along, across)
			if ship.Orientation == battleship.Vertical {
				at = s.pixelCorner(ship.Head).Plus(1+across, along)
			}
			cell := s.At(draw.Pt(at.X, at.Y/2))
			colour := cell.Bg
			if cell.Glyph == '▄' && at.Y%2 == 1 {
				colour = cell.Fg
			}
			if colour == draw.NavyLight {
				colour = draw.Navy
			}
			colours = append(colours, colour)
		}
		all = append(all, fmt.Sprintf("%d", colours))
	}
	return slices.Compact(all)
}

func TestEachClassHasItsOwnShapeWhicheverWayItLies(t *testing.T) {
	for _, art := range pixelArts {
		seen := map[string]string{}
		for _, class := range hullClasses {
			ship := battleship.Ship{Class: battleship.Class{Name: class.name, Size: class.size}}
			across := slicesOf(ship, art)
			ship.Orientation = battleship.Vertical
			if down := slicesOf(ship, art); !slices.Equal(across, down) {
				t.Errorf("%v: the %s is\n%v across, but\n%v down", art.size, class.name, across, down)
			}
			shape := strings.Join(across, "")
			if twin, ok := seen[shape]; ok {
				t.Errorf("%v: the %s looks like the %s", art.size, class.name, twin)
			}
			seen[shape] = class.name
		}
	}
}

func TestAnUnknownClassIsDrawnByItsSize(t *testing.T) {
	junk := cruiser
	junk.Name = "Junk"
	if got, want := slicesOf(junk, pixelArts[0]), slicesOf(cruiser, pixelArts[0]); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnImpactHidesNoOtherResultAndNoShip(t *testing.T) {
	b := Board{Ships: battleship.Fleet{{Class: cruiser.Class, Head: battleship.At(3, 2)}}}
	b.Sea.Wrecks = battleship.Fleet{cruiser}
	marks := map[battleship.Square]battleship.Mark{battleship.At(1, 2): battleship.Miss, battleship.At(1, 3): battleship.Hit}
	for square, mark := range marks {
		b.Sea.Marks[square] = mark
	}
	b.Last = []battleship.Shot{{Square: battleship.At(2, 3), Result: battleship.Sunk, Ship: cruiser}}
	for _, art := range allArts {
		b.Impact = 1
		still := seaOn(termenv.TrueColor, b, art)
		for _, b.Impact = range []float64{0.05, 0.2, 0.4, 0.6, 0.8} {
			moving := seaOn(termenv.TrueColor, b, art)
			for _, square := range slices.AppendSeq(b.Ships[0].Squares(), maps.Keys(marks)) {
				if !slices.Equal(cellsOf(moving, square), cellsOf(still, square)) {
					t.Errorf("%v at %v: %v is drawn over", art.size, b.Impact, square)
				}
			}
			if stern := battleship.At(2, 4); slices.Equal(cellsOf(moving, stern), cellsOf(still, stern)) {
				t.Errorf("%v at %v: the ship is not sinking", art.size, b.Impact)
			}
		}
	}
}

func TestWithoutColourEachStateShowsItsGlyphAtEveryScale(t *testing.T) {
	b := Board{Ships: battleship.Fleet{cruiser}}
	b.Sea.Wrecks = battleship.Fleet{{Class: cruiser.Class, Head: battleship.At(4, 2)}}
	b.Sea.Marks[battleship.At(0, 0)], b.Sea.Marks[battleship.At(2, 2)] = battleship.Miss, battleship.Hit
	states := map[battleship.Square]string{
		battleship.At(0, 0): "○", battleship.At(2, 2): "✕", battleship.At(2, 4): "■█", battleship.At(4, 3): "▓", battleship.At(6, 3): "□",
	}
	for _, art := range allArts {
		s := seaOn(termenv.Ascii, b, art)
		s.ghost(battleship.Ship{Class: cruiser.Class, Head: battleship.At(6, 2)}, true, b.Ships)
		for square, own := range states {
			for _, glyphs := range states {
				shown := slices.ContainsFunc(cellsOf(s, square), func(c draw.Cell) bool { return strings.ContainsRune(glyphs, c.Glyph) })
				if underFire := own == "✕" && glyphs == "■█"; shown != (glyphs == own) && !underFire {
					t.Errorf("%v: %s shown in %v is %v", art.size, glyphs, square, shown)
				}
			}
		}
	}
}

func TestEveryHullHasAColourThatStandsOut(t *testing.T) {
	tested := []draw.Colour{draw.Silver, draw.Steel, draw.Olive, draw.Teak, draw.Pewter}
	for _, class := range hullClasses {
		if !slices.Contains(tested, class.colour) {
			t.Errorf("the contrast of the %s's colour is not tested", class.name)
		}
	}
}

func TestWrecksThatTouchDifferInColour(t *testing.T) {
	b := Board{}
	for row := range 5 {
		b.Sea.Wrecks = append(b.Sea.Wrecks, battleship.Ship{Class: cruiser.Class, Head: battleship.At(row, 0)})
	}
	s, colours := seaOn(termenv.TrueColor, b, &arts[layout.Normal]), map[draw.Colour]bool{}
	for row := range 5 {
		colours[cellsOf(s, battleship.At(row, 1))[0].Bg] = true
	}
	if len(colours) != 5 {
		t.Errorf("five wrecks have the colours %v", colours)
	}
}

func TestTheCursorFillsItsSquareAtEveryScale(t *testing.T) {
	for _, art := range allArts {
		for _, cell := range cellsOf(seaOn(termenv.ANSI256, Board{Active: true, Cursor: 22}, art), 22) {
			if cell.Bg != draw.Gold {
				t.Errorf("a square of %v has the cell %v", art.size, cell)
			}
		}
	}
}
