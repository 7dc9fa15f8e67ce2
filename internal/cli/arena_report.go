package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/arena"
)

type arenaReport struct {
	runReport
	Rules   battleship.Rules `json:"rules"`
	Players []playerReport   `json:"players"`
	Pairs   []pairReport     `json:"pairs"`
}

type playerReport struct {
	Name    string  `json:"name"`
	Games   int64   `json:"games"`
	Wins    int64   `json:"wins"`
	WinRate float64 `json:"win_rate"`
	Margin  float64 `json:"margin"`
	forfeitsReport
}

type pairReport struct {
	Players [2]string `json:"players"`
	Games   int64     `json:"games"`
	Wins    [2]int64  `json:"wins"`
}

type forfeitsReport struct {
	Forfeits int64          `json:"forfeits"`
	Reasons  []reasonReport `json:"forfeit_reasons,omitempty"`
}

// reasonReport counts the forfeits for one reason, and describes the first.
type reasonReport struct {
	Count  int64  `json:"count"`
	Game   int64  `json:"game"`
	Reason string `json:"reason"`
	Line   string `json:"line"`
	Log    string `json:"log"`
}

func newArenaReport(run runReport, rules battleship.Rules, results arena.Results) arenaReport {
	report := arenaReport{runReport: run, Rules: rules}
	for _, player := range results.Players {
		rate, margin := player.WinRate()
		report.Players = append(report.Players, playerReport{player.Name, player.Games, player.Wins, rate, margin, newForfeitsReport(player.Forfeits)})
	}
	for _, pair := range results.Pairs {
		names := [2]string{results.Players[pair.Players[0]].Name, results.Players[pair.Players[1]].Name}
		report.Pairs = append(report.Pairs, pairReport{names, pair.Games(), pair.Wins})
	}
	return report
}

func newForfeitsReport(forfeits arena.Forfeits) forfeitsReport {
	report := forfeitsReport{Forfeits: forfeits.Count()}
	for _, group := range forfeits {
		report.Reasons = append(report.Reasons, reasonReport{group.Count, group.Game, group.First.Reason, group.First.Line, group.First.Log})
	}
	return report
}

// text returns the forfeits of the named bot as paragraphs, the commonest first.
func (r forfeitsReport) text(name string) string {
	if r.Forfeits == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n%s forfeited %s.\n", name, count(r.Forfeits, "game"))
	commonest := func(a, b reasonReport) int { return cmp.Compare(b.Count, a.Count) }
	for _, reason := range slices.SortedStableFunc(slices.Values(r.Reasons), commonest) {
		fmt.Fprintf(&out, "\n  %s like game %d: %s\n", count(reason.Count, "game"), reason.Game, engine.PlainText(reason.Reason))
		if reason.Line != "" {
			fmt.Fprintf(&out, "    It was answering: %s\n", engine.PlainText(reason.Line))
		}
		if reason.Log != "" {
			out.WriteString("    The end of its standard error:\n")
		}
		for line := range strings.Lines(reason.Log) {
			fmt.Fprintf(&out, "      %s\n", engine.PlainText(strings.TrimSuffix(line, "\n")))
		}
	}
	return out.String()
}

// standingsReport returns an arena's results as tables, the best player first.
func standingsReport(r arenaReport, plusMinus string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Arena: %s, %s rules (--seed %d)\n\n", count(r.Games, "game"), r.Rules.Name, r.Seed)
	ranked := slices.SortedStableFunc(slices.Values(r.Players), func(a, b playerReport) int { return cmp.Compare(b.WinRate, a.WinRate) })
	rows := [][]string{{"Player", "Games", "Wins", "Win rate", "95% margin", "Forfeits"}}
	for _, p := range ranked {
		rate, margin := "-", "-"
		if p.Games > 0 {
			rate, margin = fmt.Sprintf("%.1f%%", 100*p.WinRate), fmt.Sprintf("%s %.1f", plusMinus, 100*p.Margin)
		}
		rows = append(rows, []string{p.Name, fmt.Sprint(p.Games), fmt.Sprint(p.Wins), rate, margin, fmt.Sprint(p.Forfeits)})
	}
	out.WriteString(table(rows))
	if len(r.Pairs) > 1 {
		rows = [][]string{{"Pair", "Wins", "Losses"}}
		for _, pair := range r.Pairs {
			rows = append(rows, []string{pair.Players[0] + " v " + pair.Players[1], fmt.Sprint(pair.Wins[0]), fmt.Sprint(pair.Wins[1])})
		}
		out.WriteString("\n" + table(rows))
	}
	for _, player := range ranked {
		out.WriteString(player.text(player.Name))
	}
	return out.String()
}

// table aligns the first column to the left and the others to the right. Unlike
// text/tabwriter, it knows that some characters are wide.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i == 0 {
				out.WriteString("  " + cell + gap)
			} else {
				out.WriteString("   " + gap + cell)
			}
		}
		out.WriteByte('\n')
	}
	return out.String()
}
