package model_test

import (
	"strings"
	"testing"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestWhatCannotBePlayedIsSaid(t *testing.T) {
	huge := battleship.Rules{Fleet: []battleship.Class{{Name: "Ark", Size: 9}}}
	for want, to := range map[string]screen.Destination{
		`no opponent "ssh"`:     screen.NewBattleship{Setup: match.Setup{Opponent: library.Remote}},
		`no opponent "admiral"`: screen.NewBattleship{Setup: match.Setup{Opponent: "admiral"}},
		"the Ark has size 9":    screen.NewBattleship{Setup: match.Setup{Opponent: library.Hard, Rules: huge}},
		"face_down is 2":        screen.NewWar{Setup: screen.WarSetup{Rules: war.Rules{FaceDown: 2}}},
		"it holds no game":      screen.Replay{},
	} {
		if _, err := model.New(apptest.Bare(), to); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStatisticsKnowTheComputerInWar(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	apptest.Play(t, screen.NewWar{Setup: screen.WarSetup{Names: apptest.AnnAndBob, Players: 1}}, p.Library.Use).Press("e y")
	games, _ := p.Library.List()
	if players := history.Statistics(games, apptest.DailyToday).Players; len(players) != 3 || !players[2].Computer {
		t.Errorf("%+v", players)
	}
}

func TestAPastDayOpens(t *testing.T) {
	apptest.Play(t, screen.Daily{Date: "2000-01-01"}).Expect("2000-01-01")
}
