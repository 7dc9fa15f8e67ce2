package screen_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"example.com/warroom/model/internal/screen"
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
