package model

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/display"
	"example.com/warroom/model/internal/screen"
)

// dailyToday is the date on the fake clock.
const dailyToday daily.Date = "2026-03-14"

func dailySquares(date daily.Date) (squares []battleship.Square) {
	for _, ship := range daily.Fleet(date) {
		squares = append(squares, ship.Squares()...)
	}
	return squares
}

func (p *player) fireAt(squares []battleship.Square) {
	for _, square := range squares {
		p.press(square.String() + " enter")
	}
}

func (p *player) sinkDaily() {
	p.fireAt(dailySquares(dailyToday))
	p.press(". .")
}

func TestTheDailySeaHasOneAttempt(t *testing.T) {
	p := play(t, openMenu)
	p.expect("Not played today")
	p.press("down down enter enter")
	p.expect("DAILY SEA · 2026-03-14", "0 shots") // a doubled Enter does not fire
	p.press("a1 enter x")
	p.expectNo("Resign")
	p.press("backspace t backspace")
	p.expectNo("Tip")
	p.press("esc")
	p.expect("Today: 1 shot so far", "Daily 2026-03-14 · 1 shot")

	p = play(t, screen.Daily{Date: dailyToday}, p.library.use)
	p.sinkDaily()
	p.press("esc")
	p.expect("Today: sunk in 18 shots · streak 1")

	p.press("down down enter . c")
	p.expect("Sunk in 18 shots", "Your aim was", "Hard needed", "Your streak is 1 day.", "sent to the clipboard")
	want := regexp.MustCompile(`^warroom daily 2026-03-14: 18 shots, aim \d+%\n·✕✕✕✕▓✕✕✕▓✕✕▓✕✕▓✕▓$`)
	if len(p.effects) != 1 || !want.MatchString(p.effects[0].(display.Copy).Text) {
		t.Errorf("copied %q", p.effects)
	}
	if len(p.library.files) != 1 {
		t.Errorf("%d games are saved", len(p.library.files))
	}
}

func TestADailyCountsForTheDateOnWhichItBegan(t *testing.T) {
	p := play(t, screen.Daily{})
	p.wait(10 * time.Hour)
	p.sinkDaily()
	p.press("n")
	p.expect("Not played today · streak 1")
	p.click("Daily sea")
	p.press("a1 enter esc")

	// The clock is now back on the 14th.
	p = play(t, openMenu, p.library.use)
	p.expect("Today: sunk in 17 shots · streak 1")
	p = play(t, screen.Daily{Date: "2026-03-15"}, p.library.use)
	p.expect("2026-03-15", "1 shot")
	if _, err := open(p.app.env, screen.Daily{Date: "2026-03-16"}); err == nil || !strings.Contains(err.Error(), "in the future") {
		t.Errorf("a day not begun: %v", err)
	}
}

func TestAPastDayIsPractice(t *testing.T) {
	p := play(t, screen.Daily{Date: "2026-03-13"})
	p.expect("2026-03-13 · practice")
	p.fireAt(dailySquares("2026-03-13")[:16])
	deliver := p.pressSlowly(dailySquares("2026-03-13")[16].String() + " enter")
	p.press(". c") // before the aim is known
	p.expect("Sunk in 17 shots", "Working out your aim")
	deliver()
	p.expect("Your streak is 0 days.", "sent to the clipboard")
	p.press("n")
	p.expectNo("streak")
}

func TestTheEndOfADailyLeadsToItsReplay(t *testing.T) {
	p := play(t, screen.Daily{})
	p.sinkDaily()
	p.click("[ Replay ]")
	p.expect("REPLAY")
}
