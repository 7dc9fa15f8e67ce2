package watch_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/warroom/engine"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// watching shows a series of games.
func watching(t *testing.T, games ...match.Watched) *apptest.Player {
	source := func() (next match.Watched, ok bool) {
		if len(games) == 0 {
			return next, false
		}
		next, games = games[0], games[1:]
		return next, true
	}
	return apptest.Play(t, screen.WatchArena{Next: source})
}

// annsWin returns a game of a series of two, which Ann wins against Bob.
func annsWin(t *testing.T) match.Watched {
	played := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	game, _ := played.Library.Read(played.Library.Order[0])
	return match.Watched{Record: game, Of: 2, Seen: func() {}}
}

// unplaced returns a series' only game, which Bob forfeits in placing.
func unplaced(winner string) match.Watched {
	game := match.Watched{Of: 1, Loser: engine.Two, Forfeit: "crashed", Seen: func() {}}
	game.Players[engine.One].Name, game.Players[engine.Two].Name = winner, "Bob"
	return game
}

func TestWatchingPlaysPausesAndGoesOnToTheNextGame(t *testing.T) {
	first, second := annsWin(t), annsWin(t)
	second.Score = engine.Score{1, 0}
	p := watching(t, first, second)
	p.Press("right")
	p.Expect("Ann fired at A1: hit", "Game 1 of 2")
	p.ExpectRest()
	p.Press("+ space e")
	p.Expect("Ann wins", "Ann 1 – 0 Bob")
	p.Wait(3100 * time.Millisecond)
	p.Expect("game 2 of 2", "speed 4")
	p.Wait(time.Minute)
	p.Expect("Ann wins.", "2 – 0", "Press q for the standings")
	p.ExpectRest()
}

func TestASeriesWithNoGameSaysSo(t *testing.T) {
	p := watching(t)
	p.Expect("No game got as far as a shot")
	p.ExpectRest()
}

func TestAGameIsSeenOnlyAtItsEnd(t *testing.T) {
	game, seen := annsWin(t), false
	game.Seen = func() { seen = true }
	p := watching(t, game)
	if p.Press("right right"); seen {
		t.Error("seen after two shots")
	}
	if p.Press("e"); !seen {
		t.Error("not seen at its end")
	}
}

func TestAForfeitsReasonIsGivenAsTextWhenItHappens(t *testing.T) {
	for _, game := range []match.Watched{annsWin(t), unplaced("Ann")} {
		game.Forfeit = "ran out of time\x1b[2J"
		p := watching(t, game)
		if game.Battleship != nil {
			p.ExpectNo("forfeits")
			p.Press("e")
		}
		p.Wait(3500 * time.Millisecond)
		p.Expect("Bob forfeits: ran out of time", "Ann wins game 1 of")
		if strings.Contains(p.App.View(), "\x1b[2J") {
			t.Error("the bot's escape sequence reached the screen")
		}
	}
}

func TestAFinalEndsWithItsWinnerInLargeLetters(t *testing.T) {
	for _, c := range []struct {
		name, letters, text string
		before              engine.Score
	}{
		{"ada", "ada", "ada wins.", engine.Score{1, 1}},
		{"ada", "Bob", "Bob wins.", engine.Score{0, 2}},
		{"ada", "A tie", "It is a tie.", engine.Score{0, 1}},
		{"Женя", "Victory", "Женя wins.", engine.Score{}},
		{"Wolfram-Mortimer", "Wolfram", "Wolfram-Mortimer wins.", engine.Score{}},
	} {
		game := unplaced(c.name)
		game.Score = c.before
		p := watching(t, game)
		p.Resize(80, 24)
		p.Wait(time.Minute)
		p.Expect(c.text)
		want := views.Page{Theme: apptest.Theme(termenv.Ascii, false), Width: 80, Height: 24}.List(views.List{Banners: []string{c.letters}}).String()
		if want = largeLetters(ansi.Strip(want)); want == "" || largeLetters(p.Screen()) != want {
			t.Errorf("want %q in large letters:\n%s", c.letters, p.Screen())
		}
	}
}

// largeLetters returns the rows of a screen that are drawn in blocks.
func largeLetters(screen string) string {
	return strings.Join(regexp.MustCompile(`[█▀▄].*[█▀▄]`).FindAllString(screen, -1), "\n")
}

func TestASeriesThatIsCutShortSaysSo(t *testing.T) {
	p := watching(t, annsWin(t))
	p.Press("e right")
	p.Expect("Stopped after game 1 of 2")
}

func TestAPauseHoldsBackTheNextShot(t *testing.T) {
	p := watching(t, annsWin(t))
	p.Press("space")
	p.Wait(time.Minute)
	p.ExpectNo("fired at")
}
