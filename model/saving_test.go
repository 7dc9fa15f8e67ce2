package model

import (
	"errors"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
)

var (
	openMenu            = screen.ToMenu{}
	openBattleshipSetup = screen.ToBattleshipSetup{}
	openWarSetup        = screen.ToWarSetup{}
)

// restart kills the app and starts another, with a new seed, on the same disk.
func (p *player) restart() *player {
	p.library.crash()
	return play(p.t, openMenu, p.library.use, func(c *Config) { c.Seed, c.Still = 99, p.app.env.Still })
}

func TestAHalfPlacedFleetSurvives(t *testing.T) {
	p := play(t, against(Normal, "classic"))
	p.restart().expectNo("Continue")
	p.press("c3 enter r e5 enter")
	p = p.restart()
	p.expect("▸ Continue", "Battleship · no shots yet · Ann v Computer (normal)")
	p.hold("enter", 400*time.Millisecond)
	p.expect("ship 3 of 5")
	p.press("u")
	p.expect("place your Battleship: E5", "vertical")
}

func TestAHotSeatGameResumesAtTheHandoff(t *testing.T) {
	for i, exit := range []string{"", "esc", "q", "ctrl+c"} {
		p := play(t, hotSeat).toFirstShot("s", rowsAToE)
		p.press("b2 enter . " + exit)
		if exit != "" && len(p.library.held) > 0 {
			t.Errorf("%s kept the game locked", exit)
		}
		p = p.restart()
		p.hold([]string{"enter", "space"}[i%2], 400*time.Millisecond)
		p.expect("Pass the keyboard to Bob", "Ann fired at B2: hit")
		p.expectNo("■")
		p.press(". enter")
		p.expect("Bob, take your shot", "Battleship ■✕■■")
	}
}

func TestTheComputerMovesOnWhenResumed(t *testing.T) {
	p := play(t, against(Hard, "classic"))
	p.press("s enter e5 enter esc enter .")
	p.expect("Ann fired at E5", "Computer fired", "Ann, take your shot")
}

func TestTheScoreAndTheFirstShooterSurvive(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	p.press(". y s")
	p = p.restart()
	p.press("enter . enter . enter . enter . s enter . enter")
	p.expect("Ann 1 – 0 Bob", "Bob, take your shot")
}

func TestWarIsSavedEverySecondAndResumesToTheSameEnd(t *testing.T) {
	whole := play(t, standardWar, still)
	whole.press("e")

	p := play(t, standardWar, still)
	p.press("+ +")
	for p.wait(2 * time.Second); p.rounds() < 60; {
		before := p.rounds()
		p.wait(time.Second)
		if saved, _ := p.library.Latest(); saved.Rounds < before {
			t.Fatalf("round %d was not saved within a second", before)
		}
	}
	p = p.restart()
	p.press("enter")
	p.expect("speed ■■■■■")
	if p.press("e"); p.screen() != whole.screen() {
		t.Errorf("ends with:\n%s\nand not:\n%s", p.screen(), whole.screen())
	}
}

func TestTheLastChoicesAreOfferedAgain(t *testing.T) {
	p := play(t, openBattleshipSetup)
	p.press("right right right down down right down down Ann enter Bob enter enter")
	p = p.restart()
	p.press("enter")
	p.expect("[Friend]", "[salvo]", "[Ann ", "[Bob ")
}

// withHistory leaves a finished game of each kind, and an unfinished one, behind.
func withHistory(p *player) {
	p.toAnnsWin().press(". n")
	p.click("The higher card")
	p.press("enter e . n")
	p.click("Against the computer")
	p.press("enter s esc")
}

func TestSavedGamesResumeReplayAndDelete(t *testing.T) {
	p := play(t, hotSeat)
	withHistory(p)
	p.click("Saved games")
	p.expect("1 of 3", "no shots yet", "won by Ann")
	p.press("r")
	p.expect("would show the fleets")
	p.press("d enter")
	p.expect("1 of 3")
	p.press("down d y")
	p.expect("2 of 2")
	p.expectNo("War")
	p.press("enter")
	p.expect("REPLAY")
	p.press("esc")
	p.click("Saved games")
	p.click("no shots yet")
	p.expect("Pass the keyboard to Ann")
}

func TestStatisticsCountAResumedAndReplayedGameOnce(t *testing.T) {
	p := play(t, standardWar)
	p.press("w esc enter e . r end esc")
	p.click("Statistics")
	p.expect("0 Battleship · 1 War", "Longest War")
}

func TestTheWarReplayGoesBothWays(t *testing.T) {
	p := play(t, standardWar, still)
	p.press("e")
	end := p.screen()
	p.press(". r right right right")
	third := p.screen()
	p.press("right right left left")
	if p.screen() != third || !strings.Contains(third, "replay · round 2") {
		t.Errorf("back at:\n%s\nand not:\n%s", p.screen(), third)
	}
	p.press("end")
	p.expect(strings.Split(end, "\n")[0], " wins")
	p.press("left")
	p.expect(" beats ")
	p.press("home")
	p.expect("Ann · 26 cards")
	p.expectRest()
}

func TestHardRecallsOnlyThisPlayersFinishedGames(t *testing.T) {
	const habit = "b2 enter d6 enter f2 enter h7 enter j3 enter . enter"
	library := newFakeLibrary(t)
	shotsAgainst := func(name string, level Opponent) int {
		p := play(t, battleshipOf(BattleshipSetup{Names: [2]string{name}, Opponent: level, Rules: battleship.Classic()}), library.use, still)
		p.press(habit)
		p.sweep()
		shots, _ := p.saved().Tally(engine.Two)
		return shots
	}
	for range 3 {
		shotsAgainst("Ann", Easy)
	}
	if stranger, known := shotsAgainst("Bob", Hard), shotsAgainst("ann", Hard); known > 20 || stranger < 25 {
		t.Errorf("%d shots for a stranger, %d for a known habit", stranger, known)
	}
}

func TestTroubleIsShownAndLeavingAsksFirst(t *testing.T) {
	p := play(t, hotSeat)
	p.library.fail(errors.New("no space left on device"))
	p.press("s")
	p.expect("not being saved: no space left on device", "fleet is placed")
	p.press("q")
	p.expect("Quit this game?")
	p.press("esc esc")
	p.expect("Leave this game?")
	p.click("Keep playing")
	p.library.fail(nil)
	p.press("u")
	p.expectNo("not being saved")
	if p.press("q"); !p.quit {
		t.Error("did not quit")
	}
}

func TestDamageAndLocksAreTold(t *testing.T) {
	p := play(t, hotSeat)
	p.press("s")
	p.library.damaged = []error{errors.New("cannot open \x1b[2Jhalf.json: it is cut short")}
	other := play(t, openMenu, p.library.use)
	other.expect("Cannot open half.json: it is cut short")
	other.press("enter")
	other.expect("is open elsewhere")
}

func TestKeysTypedWhileAScreenLoadsAreKept(t *testing.T) {
	p := play(t, hotSeat)
	_, loading := p.app.Update(tea.KeyMsg{Type: tea.KeyEsc})
	p.press("j enter")
	p.run(loading)
	p.expect("WAR · set-up")
}

func TestAFileThatWasSetAsideIsToldUntilTheNextKey(t *testing.T) {
	library := newFakeLibrary(t)
	library.notices = []string{"The damaged file is kept as settings.json.damaged."}
	p := play(t, hotSeat, library.use)
	p.resize(80, 24)
	p.expect("settings.json.damaged")
	p.press("down")
	p.expectNo("damaged")
}
