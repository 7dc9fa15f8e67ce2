package cli

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/internal/arena/sim"
)

// tallyReport returns a simulation as a short table and a histogram.
func (o output) tallyReport(title string, run runReport, unit string, tally sim.Tally, more ...[2]string) string {
	figures := tally.Figures()
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", title)
	for _, row := range append([][2]string{
		{"Games", fmt.Sprintf("%d (--seed %d)", run.Games, run.Seed)},
		{"Mean " + unit, fmt.Sprintf("%.2f %s %.2f", figures.Mean, o.plusMinus(), figures.StdErr)},
		{"Deviation", fmt.Sprintf("%.1f", figures.StdDev)},
		{"Median", fmt.Sprint(figures.Median)},
		{"99th percentile", fmt.Sprint(figures.P99)},
		{"Range", fmt.Sprintf("%d to %d", figures.Min, figures.Max)},
	}, more...) {
		fmt.Fprintf(&out, "  %-17s%s\n", row[0], row[1])
	}
	if run.Games > 0 {
		fmt.Fprintf(&out, "\n%13s\n%s", unit, histogram(tally, figures))
	}
	return out.String()
}

// histogram draws about a dozen bars. The last takes in the long tail.
func histogram(tally sim.Tally, figures sim.Figures) string {
	const mostBars, longestBar = 14, 44
	width := 1
	for step := 0; (figures.P99-figures.Min)/width >= mostBars; step++ {
		width = width * [...]int{20, 25, 20}[step%3] / 10 // 1, 2, 5, 10, 20, 50…
	}
	first := figures.Min / width
	bars := make([]int64, figures.P99/width-first+1)
	for length := figures.Min; length < len(tally); length++ {
		bars[min(length/width-first, len(bars)-1)] += tally[length]
	}
	var out strings.Builder
	for i, games := range bars {
		from, to := max((first+i)*width, figures.Min), (first+i+1)*width-1
		if i == len(bars)-1 {
			to = figures.Max
		}
		label := fmt.Sprint(from)
		if to > from {
			label += fmt.Sprintf("-%d", to)
		}
		bar := strings.Repeat("█", int(games*longestBar/slices.Max(bars)))
		fmt.Fprintf(&out, "%13s %5.1f%% %s\n", label, 100*float64(games)/float64(tally.Games()), bar)
	}
	return out.String()
}
