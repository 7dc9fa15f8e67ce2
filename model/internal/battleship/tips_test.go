package battleship_test

import (
	"testing"
	"time"

	"example.com/warroom/model"
	"example.com/warroom/model/internal/apptest"
)

func TestATipMovesTheCursorSaysWhyAndIsRecorded(t *testing.T) {
	p := apptest.Play(t, apptest.Against(model.Easy, "quick"), apptest.Still)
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
	p.Expect("aim 100%", " tips", "luck ")
	if games, _ := p.Library.List(); model.Statistics(games).Players[0].BestGame != nil {
		t.Error("a game with tips set a best")
	}
}

func TestTheLiveHeatMapKeepsTheCursorAndDependsOnNoSecret(t *testing.T) {
	var frames []string
	for _, bob := range []string{apptest.RowsAToE, apptest.RowsFToJ} {
		p := apptest.Play(t, apptest.BattleshipOf(model.BattleshipSetup{Names: apptest.AnnAndBob, Opponent: model.Friend, Tips: [2]bool{true, false}})).ToFirstShot(apptest.RowsAToE, bob)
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
	p := apptest.AimingAtA1(t)
	p.Press("t t m m m enter . x y")
	p.Expect(", 1 tip")
	p.ExpectNo("1 tips")
}
