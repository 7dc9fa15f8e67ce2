package stats

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
)

func between(one string, two record.Player) record.Header {
	return record.Header{Players: [2]record.Player{{Name: one, Kind: record.Person}, two}}
}

var (
	hard = record.Player{Name: "Computer", Kind: record.Hard}
	bob  = record.Player{Name: "Bob", Kind: record.Person}

	games = []record.Summary{
		{Header: between("Ann", hard), Game: record.BattleshipGame, Outcome: engine.OneWins, Shots: [2]int{40, 39}, Hits: [2]int{17, 15}},
		{Header: between("ANN", hard), Game: record.BattleshipGame, Outcome: engine.TwoWins, Shots: [2]int{10, 30}, Hits: [2]int{6, 17}},
		{Header: between("Ann", bob), Game: record.BattleshipGame, Outcome: engine.OneWins, Shots: [2]int{50, 49}, Hits: [2]int{17, 9}},
		{Header: between("Ann", bob), Game: record.WarGame, Outcome: engine.Draw, Rounds: 300},
		{Header: between("Ann", bob), Game: record.WarGame, Rounds: 900},
	}
)

func Example() {
	ann := Of(games).Players[0]
	fmt.Printf("%s won %d of %d, at best in %d shots.", ann.Name, ann.Wins, ann.Games, ann.BestGame.Shots)
	// Output: Ann won 2 of 4, at best in 40 shots.
}

func TestOnlyFinishedGamesCountAndEachOnce(t *testing.T) {
	got := Of(games)
	if got.Games != 4 || got.BattleshipGames != 3 || got.WarGames != 1 || got.Unfinished != 1 || got.LongestWar.Rounds != 300 {
		t.Errorf("%+v", got)
	}
	want := &Player{
		Name: "Ann", Tally: Tally{Games: 4, Wins: 2, Draws: 1}, Shots: 100, Hits: 40, Accuracy: 0.4,
		BestGame: &BestGame{Shots: 40, Opponent: "Computer (hard)"}, ShotsToWin: []int{40, 50},
		Opponents: []*Opponent{
			{"Computer (hard)", record.BattleshipGame, Tally{Games: 2, Wins: 1}},
			{"Bob", record.BattleshipGame, Tally{Games: 1, Wins: 1}},
			{"Bob", record.WarGame, Tally{Games: 1, Draws: 1}},
		},
		RuleSets: []*RuleSet{{
			Name: "custom 1", Tally: Tally{Games: 3, Wins: 2}, Shots: 100, Hits: 40,
			BestGame: &BestGame{Shots: 40, Opponent: "Computer (hard)"}, ShotsToWin: []int{40, 50},
			Latest: []Game{{Won: true, Shots: 40}, {Index: 1, Shots: 10}, {Index: 2, Won: true, Shots: 50}},
		}},
	}
	if len(got.Players) != 3 || !reflect.DeepEqual(got.Players[0], want) || !got.Players[2].Computer {
		t.Errorf("%d players, the first %+v", len(got.Players), got.Players[0])
	}
}

func TestAnotherGameIsNeitherBattleshipNorWar(t *testing.T) {
	got := Of([]record.Summary{{Header: between("Ann", bob), Game: "chess", Outcome: engine.OneWins, Rounds: 40}})
	if got.Games != 1 || got.BattleshipGames != 0 || got.WarGames != 0 || got.LongestWar != nil || got.Players[0].BestGame != nil {
		t.Errorf("%+v", got)
	}
}

func TestResignationsTipsAndDailiesSetNoBest(t *testing.T) {
	win := func(shots int, against record.Player) record.Summary {
		return record.Summary{Header: between("Ann", against), Game: record.BattleshipGame, Outcome: engine.OneWins, Shots: [2]int{shots, 0}}
	}
	resigned, tipped, daily := win(3, bob), win(30, hard), win(20, record.Player{Name: "Nobody", Kind: record.Nobody})
	resigned.Resigned, tipped.Tips[0], daily.Daily = true, 1, "2026-03-14"
	stats := Of([]record.Summary{resigned, tipped, daily, win(50, record.Player{Name: "Bob", Kind: record.Bot})})
	ann := stats.Players[0]
	got := fmt.Sprint(stats.Games, ann.Wins, ann.Shots, ann.BestGame.Shots, ann.ShotsToWin)
	for _, player := range stats.Players[1:] {
		got += fmt.Sprintf(", %s %t", player.Name, player.Computer)
	}
	if want := "3 3 83 50 [30 50], Bob false, Computer (hard) true, Bob true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
