// These tests are slow and use one goroutine, so the race detector is spared them.

//go:build !race

package model_test

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/cellbuf"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"

	"example.com/warroom/model/apptest"
)

func trimmed(frame string) string {
	lines := strings.Split(frame, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestGoldenFrames(t *testing.T) {
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			golden.RequireEqual(t, trimmed(show(s.stage(t), apptest.Theme(termenv.Ascii, false)).App.View()))
		})
	}
}

func TestGoldenFramesInTheSmallestWindow(t *testing.T) {
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			p := show(s.stage(t), apptest.Theme(termenv.Ascii, false))
			p.Resize(40, 18)
			golden.RequireEqual(t, trimmed(p.App.View()))
		})
	}
}

// pictured names the scenes whose colours and other sizes are checked too.
var (
	pictured     = strings.Fields("menu tip battleship-setup placing placing-valid aiming result salvo battleship-over heat-map war war-over")
	pictureSizes = [][2]int{{80, 24}, {120, 36}, {160, 48}}
)

func TestGoldenColours(t *testing.T) {
	for _, s := range scenes {
		if !slices.Contains(pictured, s.name) {
			continue
		}
		p := s.stage(t)
		for _, size := range pictureSizes {
			t.Run(fmt.Sprintf("%s-%dx%d", s.name, size[0], size[1]), func(t *testing.T) {
				p.Resize(size[0], size[1])
				golden.RequireEqual(t, trimmed(p.Screen())+"\n"+styleMap(p.App.View(), size[0], size[1]))
			})
		}
	}
}

// styleMap draws a frame with a letter for each cell's style, above a legend.
// Unlike escape sequences it can be read, and does not depend on how they are spelt.
func styleMap(frame string, width, height int) string {
	letters := []rune(" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+-/<=>?@^~" +
		"αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩбвгджзийклмнптфцчшщъыьэюяБГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮЯ")
	cells := cellbuf.NewBuffer(width, height)
	cellbuf.SetContent(cells, frame)
	styles := []string{styleName(&cellbuf.BlankCell)}
	var out strings.Builder
	for y := range height {
		for x := range width {
			name := styleName(cells.Cell(x, y))
			if !slices.Contains(styles, name) {
				styles = append(styles, name)
			}
			out.WriteRune(letters[slices.Index(styles, name)])
		}
		out.WriteByte('\n')
	}
	for i, name := range styles[1:] {
		fmt.Fprintf(&out, "\n%c %s", letters[i+1], name)
	}
	return trimmed(out.String())
}

func styleName(cell *cellbuf.Cell) string {
	hex := func(c color.Color) string {
		if c == nil {
			return "default"
		}
		r, g, b, _ := c.RGBA()
		return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
	}
	style := cell.Style
	if cell.Rune == ' ' && style.Attrs&cellbuf.ReverseAttr == 0 {
		style.Fg, style.Attrs = nil, 0
	}
	return fmt.Sprintf("%s on %s, attributes %d", hex(style.Fg), hex(style.Bg), style.Attrs)
}
