package model

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
)

func TestResigningAsksAndCountsAsALoss(t *testing.T) {
	p := play(t, against(Friend, "salvo")).toFirstShot("s", "s")
	p.press("a1 enter x")
	p.expect("Resign?")
	p.press("enter enter")
	p.expect("Enter again?")
	p.press(". right")
	p.expect("mark shot 2 of 5")
	p.press("x y")
	p.expect("Ann resigned", "Player 2 wins", "Ann's waters")
	games, _ := p.library.List()
	if got := Statistics(games); got.Games != 1 || got.Players[0].Name != "Ann" || got.Players[0].Wins != 0 || got.Players[1].Wins != 1 {
		t.Errorf("%+v", got)
	}
	p.press(". r")
	p.expect("REPLAY")
}

func TestTheComputerNeitherStallsNorFiresLateAroundTheQuestion(t *testing.T) {
	p := aimingAtA1(t)
	p.expect("BATTLESHIP · classic · easy")
	p.press("enter x n x . .")
	p.expect("Resign?")
	p.press("n . right")
	p.expect("Computer fired", "take your shot", "turn 2")
	p.press("enter x y . .")
	if p.expect("Ann resigned", "Computer wins"); len(p.saved().Volleys) != 3 {
		t.Errorf("%d volleys", len(p.saved().Volleys))
	}
}

// overSSH returns a host and a guest, with the host to shoot.
func overSSH(t *testing.T) (host, guest *player) {
	host = play(t, hostOf("classic"))
	guest = host.connect()
	guest.press("Bob enter s enter")
	host.notice()
	host.press("s enter .")
	guest.notice()
	return host, guest
}

func TestAGuestCanResignWatchTheReplayAndPlayAgain(t *testing.T) {
	host, guest := overSSH(t)
	host.press("e5 enter")
	guest.notice()
	guest.press("x y . r")
	guest.expect("REPLAY")
	host.notice()
	host.expect("Bob resigned", "Ann wins")
	host.press(". r esc . enter")
	guest.notice()
	guest.press("esc")
	guest.expect("Ann wants a rematch")
	guest.press(". enter")
	guest.expectState(placing)
}

func TestTheBellAndTheTitleCallAPlayerWhoMayHaveLookedAway(t *testing.T) {
	host, guest := overSSH(t)
	expectRings := func(p *player, want int, title string) {
		t.Helper()
		if p.notice(); len(p.effects) != want || p.app.Display().Title != title+" - warroom" {
			t.Errorf("rang %d times under the title %q, want %d and %q", len(p.effects), p.app.Display().Title, want, title)
		}
		p.effects = nil
	}
	expectRings(host, 1, "Your turn") // the guest joined
	host.press("a1 enter")
	expectRings(guest, 0, "Your turn")
	expectRings(host, 0, "Waiting for Bob")
	host.wait(11 * time.Second)
	guest.press("a1 enter")
	expectRings(host, 1, "Your turn")
	guest.send(tea.BlurMsg{})
	host.press("a2 enter")
	expectRings(guest, 1, "Your turn")

	host.press(", up up right esc")
	host.wait(11 * time.Second)
	guest.press("a2 enter")
	expectRings(host, 0, "Your turn") // the bell is off
}

func TestTheSetUpTossesAndSaysWhoWon(t *testing.T) {
	won := map[engine.Seat]int{}
	for seed := range engine.Seed(20) {
		p := play(t, openBattleshipSetup, func(c *Config) { c.Seed = seed })
		p.press("enter s")
		first := p.saved().Turn
		p.expect([]string{"Player 1", "Computer"}[first] + " won the toss")
		won[first]++
	}
	if won[engine.One] < 4 || won[engine.Two] < 4 {
		t.Errorf("won %v", won)
	}
	p := play(t, battleshipOf(BattleshipSetup{Opponent: Easy, First: "2"}))
	p.press("s enter")
	p.expect("Computer is aiming")
	p.expectNo("toss")
}

func TestCustomRulesAreCheckedPlayedAndRemembered(t *testing.T) {
	p := play(t, openBattleshipSetup)
	p.expectNo("Ships")
	p.press("down left down right down 5,5,5,5 down right down right enter")
	p.expect("set-up", "fit")
	p.press("up up ctrl+u 3 space 2 down enter s")
	if r := p.saved().Rules; r.Side() != 6 || len(r.Fleet) != 2 || r.MayTouch || !r.Salvo || r.Name != "custom" {
		t.Errorf("%+v", r)
	}
	p = p.restart()
	p.press("down enter")
	p.expect("[custom]", "[6]", "3,2", "[ships lie apart]", "[salvo]")
}

// The key is handled before the other screen's news has been delivered.
func TestAnAnswerThatCrossesTheOtherPlayersMoveIsHarmless(t *testing.T) {
	host, guest := overSSH(t)
	host.press("x")
	guest.press("x y")
	host.press("n")
	host.expect("Bob resigned")

	host.press(". y . r")
	guest.press(". y")
	host.press("esc")
	host.expectState(placing)
}
