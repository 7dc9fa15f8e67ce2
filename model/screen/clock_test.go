package screen_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"example.com/warroom/model/screen"
)

func TestMidnightComesWhenTheDateChanges(t *testing.T) {
	zone, err := time.LoadLocation("America/Santiago") // its clocks change at midnight
	if err != nil {
		t.Fatal(err)
	}
	for day := range 365 {
		now := time.Date(2026, time.January, day, 12, 0, 0, 0, zone)
		midnight := now.Add(screen.UntilMidnight(now))
		if midnight.Day() == now.Day() || midnight.Add(-time.Second).Day() != now.Day() {
			t.Errorf("after %v: %v", now, midnight)
		}
	}
}

func TestACrowdOfAnimationsSharesTheFrames(t *testing.T) {
	const crowd = 100 // at 250 frames a second, the last must wait for a third of a second
	began := time.Now()
	for range crowd {
		screen.WallClock{}.After(screen.FrameTime, nil)
	}
	screen.WallClock{}.After(screen.FrameTime, nil)()
	if waited := time.Since(began); waited < 5*screen.FrameTime {
		t.Errorf("a frame came after %v", waited)
	}
}
