package draw

import (
	"testing"

	"github.com/muesli/termenv"
)

var colourProfiles = []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI}

func TestShipsStandOutFromTheSea(t *testing.T) {
	for _, profile := range colourProfiles {
		for _, ratio := range []float64{normalRatio, highRatio} {
			a := &Palette{profile: profile, ratio: ratio}
			for _, hull := range []Colour{Silver, Steel, Olive, Teak, Pewter} {
				for _, sea := range []Colour{Navy, NavyLight} {
					if got := contrast(a.fill(hull), a.fill(sea)); got < ratio {
						t.Errorf("%s: hull %d on sea %d has %.2f:1, want %v:1", profile.Name(), hull, sea, got, ratio)
					}
				}
			}
		}
	}
}

func TestOnlyBlocksOfHitsAndLetteringChangeColour(t *testing.T) {
	p := paletteFor(termenv.ANSI, false, false)
	if hit := p.LegibleFg('▀', Gold, Ember); hit != p.LegibleFg('✕', Gold, Ember) || hit == p.Fg[Gold] {
		t.Errorf("a large hit is drawn in %q", hit)
	}
	if pixel := p.LegibleFg('▀', Pewter, Steel); pixel != p.Fg[Pewter] {
		t.Errorf("a pixel is drawn in %q", pixel)
	}
}

func TestTheSeaAt256ColoursIsNoPureBlueAndHidesNothing(t *testing.T) {
	a := &Palette{profile: termenv.ANSI256, ratio: normalRatio}
	for _, sea := range []Colour{Navy, NavyLight} {
		if c := a.fill(sea).rgb; c <= 0x0000ff {
			t.Errorf("sea %d is %06x", sea, c)
		}
		for _, other := range []Colour{Navy, NavyLight, Ripple, Wash, Waterline, Cobalt, Heat1} {
			if other != sea && a.fill(other) == a.fill(sea) {
				t.Errorf("colour %d cannot be seen on sea %d", other, sea)
			}
		}
	}
}
