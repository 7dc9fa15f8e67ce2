package battleship_test

import (
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
)

func TestATipMovesTheCursorSaysWhyAndIsRecorded(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "quick"), apptest.Still)
	p.Press("s enter")
	tip := p.PressSlowly("t")
	p.Press("enter")
	p.ExpectNo("fired at")
	tip()
	p.Expect("Ann fired at")
	p.ExpectNo("fired at A1")
	for p.Wait(time.Second); p.State() == apptest.Aiming; p.Wait(time.Second) {
		p.Press("t")
		p.Expect("Tip: ")
		p.Press("enter")
	}
	p.Expect("aim 100%", " tips", "Play a game without tips")
	p.ExpectNo("Well played")
	p.ExpectNo("people")
	if games, _ := p.Library.List(); history.Statistics(games, "2026-03-14").Players[0].BestGame != nil {
		t.Error("a game with tips set a best")
	}
}

func TestTheLiveHeatMapKeepsTheCursorAndDependsOnNoSecret(t *testing.T) {
	var frames []string
	for _, bob := range []string{apptest.RowsAToE, apptest.RowsFToJ} {
		p := apptest.Play(t, apptest.BattleshipOf(match.Setup{Names: apptest.AnnAndBob, Opponent: library.Friend, Tips: [2]bool{true, false}})).ToFirstShot(apptest.RowsAToE, bob)
		p.Press("m t")
		p.Expect("◂", "Tip: ")
		frames = append(frames, p.Screen())
		p.Press("enter" + apptest.Pass + "t")
		p.Expect("no tips in this game")
		p.ExpectNo("◂")
	}
	if frames[0] != frames[1] {
		t.Errorf("the tip depends on Bob's fleet:\n%s\n%s", frames[0], frames[1])
	}
}

func TestThereAreNoTipsOverSSH(t *testing.T) {
	host, _ := apptest.OverSSH(t)
	for _, key := range []string{"t", "m"} {
		host.Press(key)
		host.Expect("no tips in this game")
	}
}

func TestAskingAgainInOneTurnIsOneTip(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	p.Press("t t m m m enter . x y")
	p.Expect(", 1 tip")
	p.ExpectNo("1 tips")
}

func TestATipIsCountedOnceInATurnThatIsContinued(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"), apptest.Still)
	p.Press("s enter t")
	p = p.Restart()
	p.Press("enter . t")
	if games, _ := p.Library.List(); games[0].Tips[0] != 1 {
		t.Errorf("%d tips in one turn", games[0].Tips[0])
	}
	p.Press("enter . t")
	if games, _ := p.Library.List(); games[0].Tips[0] != 2 {
		t.Errorf("%d tips in two turns", games[0].Tips[0])
	}
}

func TestASalvosMarksSurviveContinue(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "salvo"), apptest.Still)
	p.Press("s enter a1 enter b2 enter c3 enter d4 enter b2 enter")
	p = p.Restart()
	p.Press("enter .")
	p.Expect("mark shot 4 of 5")
	p.Press("e5 enter f6 enter enter")
	if first := p.Saved().Volleys[0].Shots; first[1].Square.String() != "C3" || first[2].Square.String() != "D4" {
		t.Errorf("fired %v", first)
	}
	p.Press(".")
	p.Expect("mark shot 1 of")
}
