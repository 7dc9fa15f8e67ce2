package model_test

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestWhatCannotBePlayedIsSaid(t *testing.T) {
	huge := battleship.Rules{Fleet: []battleship.Class{{Name: "Ark", Size: 9}}}
	for want, app := range map[string]tea.Model{
		"Battleship and War":    model.New(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}),
		"place your Carrier":    model.NewBattleship(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.BattleshipSetup{}),
		"Shuffling deck":        model.NewWar(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.WarSetup{}),
		`no opponent "ssh"`:     model.NewBattleship(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.BattleshipSetup{Opponent: model.Remote}),
		`no opponent "admiral"`: model.NewBattleship(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.BattleshipSetup{Opponent: "admiral"}),
		"the Ark has size 9":    model.NewBattleship(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.BattleshipSetup{Opponent: model.Hard, Rules: huge}),
		"face_down is 2":        model.NewWar(model.Config{Theme: apptest.Theme(termenv.Ascii, false)}, model.WarSetup{Rules: war.Rules{FaceDown: 2}}),
	} {
		if !strings.Contains(app.View(), want) {
			t.Errorf("no %q in:\n%s", want, app.View())
		}
	}
	_, hostErr := model.NewHost(model.Config{}, model.HostSetup{})
	if _, replayErr := model.NewReplay(model.Config{}, record.Record{}); hostErr == nil || replayErr == nil {
		t.Errorf("hosting: %v; replay: %v", hostErr, replayErr)
	}
}

func TestStatisticsNeedNoLibraryAndKnowTheComputerInWar(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	apptest.Play(t, screen.NewWar{Setup: model.WarSetup{Names: apptest.AnnAndBob, Players: 1}}, p.Library.Use).Press("e y")
	games, _ := p.Library.List()
	if players := model.StatisticsWithAim(nil, games).Players; len(players) != 3 || !players[2].Computer {
		t.Errorf("%+v", players)
	}
}

func TestNewDailyOpensAPastDayAndRefusesNonsense(t *testing.T) {
	app, err := model.NewDaily(model.Config{Theme: apptest.Theme(termenv.Ascii, false), Still: true}, "2000-01-01")
	if err != nil {
		t.Fatal(err)
	}
	app.Init()
	if app.Update(tea.WindowSizeMsg{Width: 80, Height: 24}); !strings.Contains(app.View(), "2000-01-01") {
		t.Error(app.View())
	}
	if _, err := model.NewDaily(model.Config{}, "soon"); err == nil {
		t.Error("a day called soon was opened")
	}
}
