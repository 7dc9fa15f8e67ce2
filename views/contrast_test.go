package views

import (
	"io"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/views/internal/draw"
)

var colourProfiles = []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI}

func TestShipsStandOutFromTheSea(t *testing.T) {
	for _, profile := range colourProfiles {
		for _, ratio := range []float64{normalRatio, highRatio} {
			k := &colourSet{profile: profile, ratio: ratio}
			for _, class := range hullClasses {
				hull := class.colour
				for _, sea := range []draw.Colour{deep, swell} {
					if got := contrast(k.fill(hull), k.fill(sea)); got < ratio {
						t.Errorf("%s: hull %d on sea %d has %.2f:1, want %v:1", profile.Name(), hull, sea, got, ratio)
					}
				}
			}
		}
	}
}

func TestOnlyBlocksOfHitsAndLetteringChangeColour(t *testing.T) {
	p := newPalette(termenv.ANSI, Unicode, false)
	if hit := p.LegibleFg('▀', gold, ember); hit != p.LegibleFg('✕', gold, ember) || hit == p.Fg[gold] {
		t.Errorf("a large hit is drawn in %q", hit)
	}
	if pixel := p.LegibleFg('▀', pewter, steel); pixel != p.Fg[pewter] {
		t.Errorf("a pixel is drawn in %q", pixel)
	}
}

func TestEachStateOfASquareKeepsItsOwnGlyph(t *testing.T) {
	for _, glyphs := range []Glyphs{Unicode, CodePage437, ASCII} {
		seen := map[rune]bool{}
		for _, glyph := range glyphs.redraw("·~○✕◎■▓□![]()╭") {
			if seen[glyph] {
				t.Errorf("%c means two things in %s", glyph, glyphs)
			}
			seen[glyph] = true
		}
	}
}

func BenchmarkTheme(b *testing.B) {
	for _, profile := range colourProfiles {
		b.Run(profile.Name(), func(b *testing.B) {
			renderer := lipgloss.NewRenderer(io.Discard)
			renderer.SetColorProfile(profile)
			for b.Loop() {
				NewTheme(renderer, false).With("", true)
			}
		})
	}
}
