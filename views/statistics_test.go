package views

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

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
	for game, name := range map[record.Game]string{record.BattleshipGame: "0 of 0", record.WarGame: "at War", "chess": "at chess"} {
		players := []*stats.Player{{Opponents: []*stats.Opponent{{Name: "Bob", Game: game}}}}
		frame := plainPage(80, 24).Statistics(Statistics{Stats: stats.Stats{Games: 1, Players: players}})
		if !strings.Contains(strings.Join(strings.Fields(frame.String()), " "), "Bob "+name) {
			t.Errorf("the game %q is not named %s:\n%s", game, name, frame)
		}
	}
}

func TestStatisticsSayWhetherAimIsGettingBetter(t *testing.T) {
	for want, aims := range map[string][]float64{
		"70% · play on":             {0.9, 0.5},
		"74% · play on":             {0.9, 0.9, 0.9, 0.5, 0.5},
		"getting better: 50% → 70%": {0.9, 0.45, 0.5, 0.55, 0.65, 0.7, 0.75},
		"slipping: 80% → 68%":       {0.75, 0.8, 0.85, 0.63, 0.68, 0.73}, // t is 2.94, and 2.78 is needed
		"no trend yet: 80% → 69%":   {0.75, 0.8, 0.85, 0.64, 0.69, 0.74}, // t is 2.69
		"steady: 70% → 72%":         {0.7, 0.7, 0.7, 0.72, 0.72, 0.72},
	} {
		set := &stats.RuleSet{Name: "daily"}
		for _, aim := range aims {
			set.Latest = append(set.Latest, stats.Game{Aim: &aim})
		}
		player := &stats.Player{RuleSets: []*stats.RuleSet{set}, Daily: stats.Daily{Played: 5}}
		text := ansi.Strip(plainPage(40, 18).Statistics(Statistics{Stats: stats.Stats{Players: []*stats.Player{player}}}).String())
		if !strings.Contains(text, want) || strings.Contains(text, "won ") || !strings.Contains(text, "5 days") {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}
