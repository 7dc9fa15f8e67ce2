package cli

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/arena"
)

type arenaReport struct {
	runReport
	Only    int64            `json:"only,omitempty"`
	Rules   battleship.Rules `json:"rules"`
	Players []playerReport   `json:"players"`
	Pairs   []pairReport     `json:"pairs"`
	Files   []string         `json:"files,omitempty"` // the files that --only wrote, or else the first that had to be renamed
}

type playerReport struct {
	Name    string  `json:"name"`
	Games   int64   `json:"games"`
	Wins    int64   `json:"wins"`
	WinRate float64 `json:"win_rate"`
	Margin  float64 `json:"margin"`
	forfeitsReport
	Command        string   `json:"command"`
	Rank           int      `json:"rank"`
	Benched        bool     `json:"benched"`
	BenchedReason  string   `json:"benched_reason,omitempty"`
	MeanShotsToWin *float64 `json:"mean_shots_to_win"`

	slowest   time.Duration // not in the JSON, which a seed repeats exactly
	firstLoss int64
}

type pairReport struct {
	Players  [2]string `json:"players"`
	Games    int64     `json:"games"`
	Wins     [2]int64  `json:"wins"`
	Distinct int       `json:"distinct_games,omitempty"` // if the pair only repeats a few
}

type forfeitsReport struct {
	Forfeits int64          `json:"forfeits"`
	Reasons  arena.Forfeits `json:"forfeit_reasons,omitempty"`
}

func newArenaReport(run runReport, rules battleship.Rules, results arena.Results) arenaReport {
	report := arenaReport{runReport: run, Rules: rules}
	for i, rank := range results.Ranks() {
		standing := results.Players[i]
		player := playerReport{
			Name:           standing.Name,
			Games:          standing.Games,
			Wins:           standing.Wins,
			forfeitsReport: forfeitsReport{standing.Forfeits.Count(), standing.Forfeits},
			Command:        standing.Command, Rank: rank, Benched: standing.Benched != nil, slowest: standing.Slowest,
			firstLoss: standing.FirstLoss,
		}
		player.WinRate, player.Margin = results.WinRate(i)
		if player.Benched {
			player.BenchedReason = standing.Benched.Reason
		}
		if mean, ok := standing.MeanShotsToWin(); ok {
			player.MeanShotsToWin = &mean
		}
		report.Players = append(report.Players, player)
	}
	for _, pair := range results.Pairs {
		names := [2]string{results.Players[pair.Players[0]].Name, results.Players[pair.Players[1]].Name}
		report.Pairs = append(report.Pairs, pairReport{names, pair.Games, pair.Wins, pair.Repeats()})
	}
	return report
}

// ranked returns the players, the best first.
func (r arenaReport) ranked() []playerReport {
	return slices.SortedStableFunc(slices.Values(r.Players), func(a, b playerReport) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(b.WinRate, a.WinRate))
	})
}

// shots returns the mean shots in wins, or none.
func (p playerReport) shots(none string) string {
	if p.MeanShotsToWin == nil {
		return none
	}
	return fmt.Sprintf("%.1f", *p.MeanShotsToWin)
}
