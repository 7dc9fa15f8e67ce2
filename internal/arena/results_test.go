package arena

import (
	"math"
	"testing"
)

func TestTheMarginCoversTheWilsonInterval(t *testing.T) {
	for wins, want := range map[int64]float64{0: 0.0370, 50: 0.0962, 90: 0.0744, 100: 0.0370} {
		if margin := wilsonMargin(float64(wins)/100, 100); math.Abs(margin-want) > 0.0001 {
			t.Errorf("%d wins of 100: margin %.4f, want %.4f", wins, margin, want)
		}
	}
}

func TestALongNameMakesRoomForItsNumber(t *testing.T) {
	if got := freeName("abcdefghijklmnop", []Player{{Name: "ABCDEFGHIJKLMNOP"}, {Name: "abcdefghijklmn 2"}}); got != "abcdefghijklmn 3" {
		t.Errorf("got %q", got)
	}
}
