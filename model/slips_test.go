package model_test

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func expectScreen(p *apptest.Player, want string) {
	p.T.Helper()
	if got := p.Screen(); got != want {
		p.T.Fatalf("the screen is\n%s\nwant\n%s", got, want)
	}
}

func TestKeysBesideATapAskFirst(t *testing.T) {
	for slip, done := range map[string]string{"e": "Play again", "end": "Play again", "w": "W A R", ",": "SETTINGS", "q": ""} {
		t.Run(slip, func(t *testing.T) {
			p := apptest.Play(t, apptest.WarByHand(2))
			p.Press(". . .")
			before := p.Screen()
			p.Press(slip + " a l space")
			p.Expect("Keep playing")
			p.Press("enter")
			expectScreen(p, before)
			p.Press(slip + " y")
			if p.Expect(done); p.Quit != (slip == "q") {
				t.Errorf("quit: %v", p.Quit)
			}
		})
	}
}

func TestTapsThatRunOnDoNotSkipTheEndOfAWar(t *testing.T) {
	p := apptest.Play(t, apptest.WarByHand(1))
	p.Press("space e y . space . enter . space . q n")
	if p.Expect("Play again"); p.Quit {
		t.Error("q quit without asking")
	}
	p.Press(". . enter")
	p.ExpectNo("Play again")
}

func TestEnterDoesNotAgreeToLeaveAHostedGame(t *testing.T) {
	host, _ := apptest.OverSSH(t)
	host.Press("esc enter")
	host.ExpectState(apptest.Aiming)
}

func TestEscInAReplayReturnsToTheLastScreen(t *testing.T) {
	for name, game := range map[string]struct {
		to     screen.Destination
		finish func(*apptest.Player)
	}{
		"Battleship": {apptest.Against(library.Easy, "classic"), func(p *apptest.Player) { p.Press("s enter . x y") }},
		"daily":      {screen.Daily{}, (*apptest.Player).SinkDaily},
		"War":        {apptest.StandardWar, func(p *apptest.Player) { p.Press("e . enter e") }},
	} {
		t.Run(name, func(t *testing.T) {
			p := apptest.Play(t, game.to)
			game.finish(p)
			p.Press(". .")
			last := p.Screen()
			p.Press("r")
			p.Expect("esc back")
			p.Press("esc")
			expectScreen(p, last)
			p.Press("esc") // doubled
			p.Expect(map[bool]string{true: "[ Replay ] r", false: "[ Review ] r"}[name == "War"], "[ Menu ] n")
		})
	}
}

func TestARematchEndsTheReplayOverSSH(t *testing.T) {
	host, guest := apptest.OverSSH(t)
	host.Press("x y . enter . r")
	host.Expect("esc back")
	guest.Notice()
	guest.Press(". enter")
	host.Notice()
	host.ExpectState(apptest.Placing)
}

func TestEscInAReplayReturnsToItsRowOfSavedGames(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Press("e . enter e . n")
	p.Click("Saved games")
	p.Press("down")
	list := p.Screen()
	p.Press("enter")
	p.Expect("esc back")
	p.Press("esc")
	expectScreen(p, list)
}

func TestTheMenuKeepsItsCursor(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Press("esc")
	for _, visit := range []string{"down", "down", "down down", "down"} {
		p.Press(visit)
		menu := p.Screen()
		p.Press("enter esc")
		expectScreen(p, menu)
	}
	p.Click("The higher card")
	p.Press("enter . esc enter") // Continue is selected
	p.Expect("e end")
}

func TestTheMenuShowsTheNewDay(t *testing.T) {
	p := apptest.Play(t, screen.Daily{})
	p.SinkDaily()
	p.Press("n")
	p.Wait(8*time.Hour + 50*time.Minute)
	p.Expect("Today: ")
	p.Wait(time.Minute)
	p.Expect("Not played today · streak 1")
	p.ExpectRest()
}

// wakeCounter counts the messages that reach an app, each of which draws a frame.
type wakeCounter struct {
	apptest.App
	wakes int
}

func (c *wakeCounter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	c.wakes++
	return c.App.Update(msg)
}

func TestAnIdleMenuWakesOnceEachMidnight(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu)
	counter := &wakeCounter{App: p.App}
	p.App = counter
	if p.Wait(72 * time.Hour); counter.wakes != 3 {
		t.Errorf("woke %d times in three days", counter.wakes)
	}
}
