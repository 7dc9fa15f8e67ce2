package model

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/internal/screen"
)

func TestWhatCannotBePlayedIsSaid(t *testing.T) {
	huge := battleship.Rules{Fleet: []battleship.Class{{Name: "Ark", Size: 9}}}
	for want, app := range map[string]tea.Model{
		"Battleship and War":    New(Config{}),
		"place your Carrier":    NewBattleship(Config{}, BattleshipSetup{}),
		"Shuffling deck":        NewWar(Config{}, WarSetup{}),
		`no opponent "ssh"`:     NewBattleship(Config{}, BattleshipSetup{Opponent: Remote}),
		`no opponent "admiral"`: NewBattleship(Config{}, BattleshipSetup{Opponent: "admiral"}),
		"the Ark has size 9":    NewBattleship(Config{}, BattleshipSetup{Opponent: Hard, Rules: huge}),
		"face_down is 2":        NewWar(Config{}, WarSetup{Rules: war.Rules{FaceDown: 2}}),
	} {
		if !strings.Contains(app.View(), want) {
			t.Errorf("no %q in:\n%s", want, app.View())
		}
	}
	_, hostErr := NewHost(Config{}, HostSetup{})
	if _, replayErr := NewReplay(Config{}, record.Record{}); hostErr == nil || replayErr == nil {
		t.Errorf("hosting: %v; replay: %v", hostErr, replayErr)
	}
}

func TestStatisticsNeedNoLibraryAndKnowTheComputerInWar(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	play(t, screen.NewWar{Setup: WarSetup{Names: annAndBob, Players: 1}}, p.library.use).press("e")
	games, _ := p.library.List()
	if players := StatisticsWithAim(nil, games).Players; len(players) != 3 || !players[2].Computer {
		t.Errorf("%+v", players)
	}
}
