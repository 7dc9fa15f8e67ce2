package model

import (
	"testing"
	"time"
)

func TestATipMovesTheCursorSaysWhyAndIsRecorded(t *testing.T) {
	p := play(t, against(Easy, "quick"), still)
	p.press("s enter")
	tip := p.pressSlowly("t")
	p.press("enter")
	p.expectNo("fired at")
	tip()
	p.expect("Ann fired at")
	p.expectNo("fired at A1")
	for p.wait(time.Second); p.state() == aiming; p.wait(time.Second) {
		p.press("t")
		p.expect("Tip: ")
		p.press("enter")
	}
	p.expect("aim 100%", " tips", "luck ")
	if games, _ := p.library.List(); Statistics(games).Players[0].BestGame != nil {
		t.Error("a game with tips set a best")
	}
}

func TestTheLiveHeatMapKeepsTheCursorAndDependsOnNoSecret(t *testing.T) {
	var frames []string
	for _, bob := range []string{rowsAToE, rowsFToJ} {
		p := play(t, battleshipOf(BattleshipSetup{Names: annAndBob, Opponent: Friend, Tips: [2]bool{true, false}})).toFirstShot(rowsAToE, bob)
		p.press("m t")
		p.expect("◂", "Tip: ")
		frames = append(frames, p.screen())
		p.press("enter" + pass + "t")
		p.expect("no tips in this game")
		p.expectNo("◂")
	}
	if frames[0] != frames[1] {
		t.Errorf("the tip depends on Bob's fleet:\n%s\n%s", frames[0], frames[1])
	}
}

func TestThereAreNoTipsOverSSH(t *testing.T) {
	host, _ := overSSH(t)
	for _, key := range []string{"t", "m"} {
		host.press(key)
		host.expect("no tips in this game")
	}
}

func TestAClassicWinIsComparedWithPeople(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	p.expect("17 shots: among the best 10%", "aim ", "luck +")
}

func TestHardSaysWhatItHasNoticed(t *testing.T) {
	p := play(t, against(Hard, "classic"), still)
	for game := range 3 {
		p.press("a1 enter j1 enter a7 enter j7 enter e1 r enter . enter . x y")
		if game == 2 {
			p.expect("Computer has noticed that you")
		}
		p.press(". y .")
	}
}

func TestAskingAgainInOneTurnIsOneTip(t *testing.T) {
	p := aimingAtA1(t)
	p.press("t t m m m enter . x y")
	p.expect(", 1 tip")
	p.expectNo("1 tips")
}
