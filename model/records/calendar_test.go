package records_test

import (
	"testing"
	"time"

	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestEachPersonHasAnAttemptAndSeesNoSolvedBoardFirst(t *testing.T) {
	p := apptest.Play(t, screen.Daily{})
	p.SinkDaily()
	p.Press("n")
	p.Click("Daily sea")
	p.Expect("[Player 1]", "Sunk in 17 shots", "14✓", "streak 1")
	p.ExpectNo("▓")
	p.Press("n B o b enter")
	p.Expect("[Bob] Player 1", "Not played", "streak 0")
	p.Press("enter .")
	p.Expect("Bob, take your shot", "0 shots")
	p.Press("j10 enter")
	p.SinkDaily()
	p.Expect("Sunk in 18 shots", "streak is 1 day")
	p.Press("tab tab")
	p.Expect("[Player 1]", "Sunk in 17 shots")
	p.Press("esc")
	p.Expect("Bob · Today: sunk in 18 shots")
	apptest.Play(t, screen.Daily{Name: "BOB"}, p.Library.Use).Expect("Sunk in 18 shots", "▓")
}

func TestAnUnplayedDayIsNotBegunForTheWrongPerson(t *testing.T) {
	p := apptest.Play(t, screen.Daily{Name: "Bob"})
	p.Press("a1 enter")
	p.Library.Settings.Names[0] = "" // somebody else has played since
	apptest.Play(t, screen.Daily{}, p.Library.Use).Expect("[Player 1] Bob", "Not played")
}

func TestTheCalendarCountsDaysAndOpensAPastOne(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu)
	for _, day := range []int{0, 1, 3} {
		p.Wait(time.Date(2026, time.March, 14+day, 16, 0, 0, 0, time.UTC).Sub(p.Clock.Now()))
		p.Click("Daily sea")
		p.FireAt(apptest.DailySquares(apptest.DailyToday.Plus(day)))
		p.Press(". . n")
	}
	p.Click("Daily sea")
	for _, size := range [][2]int{{40, 18}, {160, 48}, {80, 24}} {
		p.Resize(size[0], size[1])
		p.Expect("March 2026", "14✓", "15✓", "[17✓]", "Played 3 · streak 1", "best streak 2", "10+ under par 3")
	}
	p.Press("right left enter")
	p.Expect("2026-03-16 · practice")
	p.Press("esc")
	p.Expect("[16 ]")
	p.Click("◂")
	p.Expect("February 2026", "[28 ]")
	p.Click("11")
	p.Expect("2026-02-11 · practice")
}

func TestTwoFinishedSeasAreSetSideBySide(t *testing.T) {
	p := apptest.Play(t, screen.Daily{Name: "Mia"})
	p.Press("j10 enter")
	p.Press("esc")
	leo := apptest.Play(t, screen.Daily{Name: "Leo"}, p.Library.Use)
	leo.SinkDaily()
	leo.ExpectNo("Mia") // she has not finished
	leo.Press("n")

	p = apptest.Play(t, screen.Daily{Name: "Mia"}, p.Library.Use)
	p.ExpectNo("Leo")
	p.SinkDaily()
	for _, size := range [][2]int{{40, 18}, {60, 20}, {80, 24}, {120, 36}, {160, 48}} {
		p.Resize(size[0], size[1])
		p.Expect("Sunk in 18 shots", "Leo took 17", "89%", "streak", "│ J ", "Copy")
		if size[0] >= 80 {
			p.Expect("Mia: 18", "Leo: 17")
		}
	}
	apptest.Play(t, screen.Daily{Name: "Leo"}, p.Library.Use).Expect("Leo: 17", "Mia: 18")

	third := apptest.Play(t, screen.Daily{Name: "Cy"}, p.Library.Use)
	third.SinkDaily()
	third.Expect("Cy: 17", "Leo: 17") // the best of the others, not the latest

	past := apptest.Play(t, screen.Daily{Name: "Mia", Date: "2026-03-13"}, p.Library.Use)
	past.FireAt(apptest.DailySquares("2026-03-13"))
	past.ExpectNo("Leo")
}
