package views

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
)

func TestCrowdedStatisticsFitEveryWindow(t *testing.T) {
	aim := 0.9
	player := &stats.Player{Name: "Ann", Opponents: slices.Repeat([]*stats.Opponent{{Name: "Bob"}}, 9)}
	for i := range 20 {
		latest := slices.Repeat([]stats.Game{{Aim: &aim}, {}}, 15)
		player.RuleSets = append(player.RuleSets, &stats.RuleSet{Name: fmt.Sprint("custom ", i), Fleets: 1, Latest: latest, ShotsToWin: []int{40}})
	}
	all := stats.Stats{Games: 1, Players: slices.Repeat([]*stats.Player{player}, 50), LongestWar: &stats.LongestWar{Players: [2]string{"Bartholomew Jones", "Wilhelmina Smith"}}}
	inEveryWindow(t, func(t *testing.T, p Page) {
		for _, ships := range []bool{false, true} {
			frame := p.Statistics(Statistics{Stats: all, Selected: 1, RuleSet: "custom 12", ShowShips: ships})
			expectCursorOn(t, frame, "▸ Ann")
			if text := frame.String(); strings.Contains(text, "larger window") || !strings.Contains(text, "[custom 12]") {
				t.Errorf("not all of it is shown:\n%s", text)
			}
		}
	})
}

func TestStatisticsNameEachGame(t *testing.T) {
	for game, name := range map[record.Game]string{record.BattleshipGame: "Battleship", record.WarGame: "War", "chess": "chess"} {
		players := []*stats.Player{{Opponents: []*stats.Opponent{{Name: "Bob", Game: game}}}}
		frame := Page{Width: 80, Height: 24}.Statistics(Statistics{Stats: stats.Stats{Games: 1, Players: players}})
		if !strings.Contains(strings.Join(strings.Fields(frame.String()), " "), "Bob "+name) {
			t.Errorf("the game %q is not named %s:\n%s", game, name, frame)
		}
	}
}
