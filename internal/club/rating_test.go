package club

import (
	"math"
	"testing"
)

// The first is the worked example in Glickman's description of the method.
func TestGlicko2(t *testing.T) {
	against := func(points, deviation, score float64) scored { return scored{rating{points, deviation, 0.06}, score} }
	for _, test := range []struct{ got, want rating }{
		{rating{1500, 200, 0.06}.after(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)), rating{1464.05, 151.52, 0.05999}},
		{rating{1500, 350, 0.06}.after(against(1500, 350, 1)), rating{1662.31, 290.32, 0.06}},
	} {
		got, want := test.got, test.want
		if math.Abs(got.rating-want.rating) > 0.005 || math.Abs(got.deviation-want.deviation) > 0.005 || math.Abs(got.volatility-want.volatility) > 0.00001 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
