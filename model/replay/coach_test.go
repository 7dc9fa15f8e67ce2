package replay_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func againstEasy(r *record.Record) { r.Players[1].Kind = record.Easy }

// wanders has Ann leave two wounded ships, four times in all.
const wanders = "a1, f1, f6, f2, f5, f3, f4, f4, a2, f5, a3, f6, c1, e1, e6, e2, c2"

func TestTheAnswerIsNotOnTheWayToATry(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, "a1, f1, b1, f2, f6, f3, a2, f4, a3, f5, c1, f6, c2", againstEasy))
	for _, step := range [][2]string{{"left a wounded ship", "1"}, {"{✕}", "t"}, {"Where would you fire?", "enter"}} {
		p.Expect(step[0])
		for _, answer := range []string{"A2", "■", "✸"} {
			p.ExpectNo(answer)
		}
		p.Press(step[1])
	}
	p.Expect("try A2", "{✕}", "✸")
}

func TestAPoorShotThatHitIsLucky(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, "a1, f1, c1, f2, a2, f3, a3, f4, c2", againstEasy))
	p.Expect("Shot 2, lucky: ")
	p.Press("home right right right")
	p.Expect("Ann fired at C1: hit", "Lucky, but a mistake")
}

// saved returns a library that holds games, each played a day after the one before.
func saved(t *testing.T, games ...screen.Replay) *apptest.Library {
	library := apptest.NewLibrary(t)
	library.Settings.Names[0] = "Ann"
	for day, game := range games {
		game.Game.Played = time.Date(2026, time.March, 1+day, 0, 0, 0, 0, time.UTC)
		library.Release(library.Save("", game.Game))
	}
	return library
}

func TestTheVerdictComparesAHabitWithRecentGames(t *testing.T) {
	once, often := tinyGame(t, annWinsTiny, againstEasy), tinyGame(t, wanders, againstEasy)
	for want, games := range map[string][2]screen.Replay{
		"You have mastered finishing": {often, once}, "more often than": {once, often}, "as often as": {often, often},
	} {
		games[1].Game.Played = time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)
		p := apptest.Play(t, games[1], saved(t, games[:]...).Use)
		p.Expect("Ann's fleet is")
		if body := strings.Fields(strings.SplitN(p.Screen(), "\n", 2)[1]); !regexp.MustCompile(`^(To improve:|Well played)`).MatchString(body[0] + " " + body[1]) {
			t.Errorf("the verdict opens with something else:\n%s", p.Screen())
		}
		p.Resize(120, 36)
		p.Expect(want, "Ann's fleet is", "master needs")
	}
}

func TestPracticeAsksOnceADayAndLeavesTheMenuWhenDone(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu, saved(t, tinyGame(t, wanders, againstEasy)).Use)
	p.Click("Practice")
	p.Expect("PRACTICE", "position 1 of", "Where would you fire?")
	for _, answer := range []string{"Best", "✸", "■"} {
		p.ExpectNo(answer)
	}
	p.Press("enter")
	p.Expect("Too quick")
	p.Press(". enter")
	p.Expect("Choose a square first")
	p.Press("a1 enter")
	for _, size := range [][2]int{{40, 18}, {80, 24}} {
		p.Resize(size[0], size[1])
		p.Expect("Not this time", "open water", "✸")
	}
	for p.Press(". enter ."); p.Shows("Where would you fire?"); p.Press(". enter .") {
		p.Press("d3 enter")
	}
	p.Expect("You solved", "comes back on a later day")
	p.Press("enter")
	p.Expect("Saved games")
	p.ExpectNo("Practice")
	apptest.Play(t, screen.ToPractice{}, p.Library.Use).Expect("Nothing to practise for Ann", "Finish a game")
}

func TestAGoodSquareSolvesAPosition(t *testing.T) {
	library := saved(t, tinyGame(t, "a1, f1, a2, f2, f6, f3, a3, f4, c1, f5, c2", againstEasy))
	apptest.Play(t, screen.ToPractice{Name: "Bob"}, library.Use).Expect("Nothing to practise for Bob")
	p := apptest.Play(t, screen.ToPractice{}, library.Use)
	p.Press(". a1 enter . enter . a3 enter") // the corner that she began in comes first
	p.Expect("Solved. Why not F6: left a wounded")
}

func TestTheVerdictShowsTheLessonOnItsBoard(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, wanders, againstEasy))
	for _, size := range [][2]int{{80, 24}, {160, 48}} {
		p.Resize(size[0], size[1])
		p.Expect("To improve: sink a wounded ship", "cost you about", "Bob's waters", "{", "You fired at F5", "✦ ", "[3]")
	}
}

func TestTheRaceGivesEveryHitAColumnOfItsOwn(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press(". r")
	for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
		p.Resize(size[0], size[1])
		lane := regexp.MustCompile(`Ann (\S+) +17 hits`).FindStringSubmatch(p.Screen())
		if lane == nil || strings.Count(lane[1], "✕") != 12 || strings.Count(lane[1], "▓") != 5 {
			t.Errorf("Ann's lane lacks some of her 17 hits:\n%s", p.Screen())
		}
		p.Expect("Bob ─", " 0 hits")
	}
}

func TestTheNextMistakeIsNeverTheComputers(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, annWinsTiny, againstEasy))
	for range 5 {
		p.Press("n")
		p.Expect("Ann fired at")
	}
	p.Press("tab tab n")
	p.Expect("Bob only", "istake: ")
}
