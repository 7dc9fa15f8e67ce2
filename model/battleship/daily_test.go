package battleship_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/warroom/internal/display"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestTheDailySeaHasOneAttempt(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu)
	p.Expect("Not played today")
	p.Press("down down enter enter")
	p.Expect("DAILY SEA · 2026-03-14", "0 shots") // a doubled Enter does not fire
	p.Press("a1 enter x")
	p.ExpectNo("Resign")
	p.Press("backspace t backspace")
	p.ExpectNo("Tip")
	p.Press("esc")
	p.Expect("Today: 1 shot so far", "Daily 2026-03-14 · 1 shot")

	p = apptest.Play(t, screen.Daily{Date: apptest.DailyToday}, p.Library.Use)
	p.SinkDaily()
	p.Press("esc")
	p.Expect("Today: sunk in 18 shots · streak 1")

	p.Press("down down enter . enter .")
	p.Expect("Sunk in 18 shots", "Your aim was", "Hard needed", "Your streak is 1 day.")
	p.Press("c")
	want := regexp.MustCompile(`^warroom daily 2026-03-14: 18 shots, aim \d+%\n·✕✕✕✕▓✕✕✕▓✕✕▓✕✕▓✕▓\npar \d+, streak 1$`)
	if len(p.Effects) != 1 || !want.MatchString(p.Effects[0].(display.Copy).Text) {
		t.Errorf("copied %q", p.Effects)
	}
	if len(p.Library.Files) != 1 {
		t.Errorf("%d games are saved", len(p.Library.Files))
	}
}

func TestADailyCountsForTheDateOnWhichItBegan(t *testing.T) {
	p := apptest.Play(t, screen.Daily{})
	p.Wait(10 * time.Hour)
	p.SinkDaily()
	p.Press("n")
	p.Expect("Not played today · streak 1")
	p.Click("Daily sea")
	p.Press("a1 enter esc")

	// The clock is now back on the 14th.
	p = apptest.Play(t, apptest.OpenMenu, p.Library.Use)
	p.Expect("Today: sunk in 17 shots · streak 1")
	p = apptest.Play(t, screen.Daily{Date: "2026-03-15"}, p.Library.Use)
	p.Expect("2026-03-15", "1 shot")
	if _, err := apptest.Open(t, screen.Daily{Date: "2026-03-16"}); err == nil || !strings.Contains(err.Error(), "in the future") {
		t.Errorf("a day not begun: %v", err)
	}
}

func TestAPastDayIsPractice(t *testing.T) {
	p := apptest.Play(t, screen.Daily{Date: "2026-03-13"})
	p.Expect("2026-03-13 · practice")
	p.FireAt(apptest.DailySquares("2026-03-13")[:16])
	deliver := p.PressSlowly(apptest.DailySquares("2026-03-13")[16].String() + " enter")
	p.Press(". c") // before the aim is known
	p.Expect("Sunk in 17 shots", "Working out your aim")
	deliver()
	p.Expect("warroom daily --share --date 2026-03-13")
	p.Press("esc")
	p.Expect("Your streak is 0 days.")
	p.Press("n")
	p.ExpectNo("streak")
}

func TestCopyingLeavesTheResultOnScreenAndClaimsNothing(t *testing.T) {
	p := apptest.Play(t, screen.Daily{})
	p.Wait(10 * time.Hour) // past midnight
	p.SinkDaily()
	p.Press("c")
	for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
		p.Resize(size[0], size[1])
		p.Expect("warroom daily 2026-03-14: 17 shots", "✕✕✕✕▓✕✕✕▓✕✕▓✕✕▓✕▓", "Offered to the clipboard", "warroom daily --share --date 2026-03-14")
	}
	if p.App.Display().Mouse {
		t.Error("the mouse is not released")
	}
	if p.Press("esc"); !p.App.Display().Mouse {
		t.Error("the mouse stays off")
	}
}

func TestTheEndOfADailyLeadsToItsReplay(t *testing.T) {
	p := apptest.Play(t, screen.Daily{})
	p.SinkDaily()
	p.Click("[ Review ]")
	p.Expect("REPLAY")
}
