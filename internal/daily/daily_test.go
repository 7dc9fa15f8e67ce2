package daily

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// These fleets come from a separate program that follows docs/daily.md. They must never change.
func TestTheFleetOfADateIsPinned(t *testing.T) {
	for date, want := range map[Date]string{
		"2000-01-01": "D1 vertical, F5 horizontal, E6 horizontal, A5 horizontal, A3 horizontal",
		"2026-03-14": "B6 vertical, E8 vertical, F7 vertical, D4 vertical, A3 horizontal",
		"2026-12-25": "I4 horizontal, E5 horizontal, A6 horizontal, B1 horizontal, G8 vertical",
		"2028-02-29": "C2 vertical, A8 vertical, H5 vertical, D3 horizontal, F3 vertical",
	} {
		var ships []string
		for _, ship := range Fleet(date) {
			ships = append(ships, fmt.Sprint(ship.Head, ship.Orientation))
		}
		if got := strings.Join(ships, ", "); got != want {
			t.Errorf("%s has %s, not %s", date, got, want)
		}
	}
}

// Of all classic fleets, 8.0% cover a given corner and 21.4% a given central square.
func TestFleetsCoverTheSeaAsUniformOnesDo(t *testing.T) {
	const days = 4000
	var covered [battleship.Squares]float64
	for day := range days {
		for _, ship := range Fleet(Date("2026-01-01").Plus(day)) {
			for _, square := range ship.Squares() {
				covered[square] += 1.0 / days
			}
		}
	}
	for line, want := range map[int]float64{0: 0.080, 4: 0.214} {
		far := battleship.Side - 1 - line
		for _, square := range []battleship.Square{battleship.At(line, line), battleship.At(line, far), battleship.At(far, line), battleship.At(far, far)} {
			if math.Abs(covered[square]-want) > 3*math.Sqrt(want*(1-want)/days) {
				t.Errorf("%v is covered on %.3f of days, not %.3f", square, covered[square], want)
			}
		}
	}
}

// history reads days of March 2026. A day is finished unless it has a "-", and a "p" makes it practice.
func history(days string) History {
	var h History
	for day := range strings.FieldsSeq(days) {
		game := record.Summary{Daily: "2026-03-" + day[:2], Practice: strings.Contains(day, "p")}
		if !strings.Contains(day, "-") {
			game.Outcome = engine.WinFor(engine.One)
		}
		h = append(h, game)
	}
	return append(h, record.Summary{Outcome: engine.WinFor(engine.One)})
}

func TestTheStreakCountsConsecutiveDates(t *testing.T) {
	for days, want := range map[string]int{
		"": 0, "14": 1, "13 12": 2, "14- 13 12": 2, "12 11": 0, "14 13 11": 2, "14 13p 12": 1, "14 13- 12": 1,
		"14 14 13": 2, "15 14 13": 3, "20 19 18": 3, "28 14 13": 2,
	} {
		if got := history(days).Streak("2026-03-14"); got != want {
			t.Errorf("%q makes %d, not %d", days, got, want)
		}
	}
	if got := append(history("01"), record.Summary{Daily: "2026-02-28", Outcome: engine.WinFor(engine.One)}).Streak("2026-03-02"); got != 2 {
		t.Errorf("across a month's end it is %d", got)
	}
}

func TestWhichGameADateOpensAndShares(t *testing.T) {
	const none = -1
	for _, c := range []struct {
		days, date   string
		opens, share int
	}{
		{"13", "14", none, none},
		{"14-", "14", 0, none},
		{"14 14- 14", "14", 2, 2},
		{"14p-", "14", none, none},
		{"13p 13-", "13", 1, none},
		{"13p 13", "13", none, 1},
		{"13p- 13p", "13", 0, 1},
		{"15-", "15", 0, none},
		{"15", "15", 0, 0},
	} {
		index := func(i int, found bool) int {
			if !found {
				return none
			}
			return i
		}
		h, date := history(c.days), Date("2026-03-"+c.date)
		if opens, share := index(h.ToOpen(date, "2026-03-14")), index(h.Result(date)); opens != c.opens || share != c.share {
			t.Errorf("%+v: opens %d and shares %d", c, opens, share)
		}
	}
}
