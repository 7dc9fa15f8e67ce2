package words

import (
	"fmt"
	"strings"
	"time"
)

// SomeNames lists the first few of some names, of which there are total in all.
func SomeNames(names []string, total, most int) string {
	names = names[:min(len(names), most)]
	if others := total - len(names); others > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), others)
	}
	return strings.Join(names, ", ")
}

// TimeLeft says how long there is until a deadline, rounded down, and when those
// words stop being true. That is the zero time once they are final.
func TimeLeft(deadline, now time.Time) (text string, until time.Time) {
	left, unit, name := deadline.Sub(now)-1, time.Minute, "minute"
	switch {
	case left < time.Minute:
		return "under a minute left", time.Time{}
	case left >= 48*time.Hour:
		unit, name = 24*time.Hour, "day"
	case left >= 2*time.Hour:
		unit, name = time.Hour, "hour"
	}
	return Count(int(left/unit), name) + " left", deadline.Add(-left.Truncate(unit))
}

// Standing returns the rank of a ladder's row, counted from 0, and its rating. A provisional one has a ? and no rank.
func Standing(row int, points float64, provisional bool) (rank, rating string) {
	if provisional {
		return "", fmt.Sprintf("%.0f?", points)
	}
	return fmt.Sprint(row + 1), fmt.Sprintf("%.0f", points)
}

// SunkAhead tells a player that they have sunk the whole fleet by firing ahead.
func SunkAhead(shots int, other string) string {
	return fmt.Sprintf("Sunk in %s. Now it is up to %s.", Count(shots, "shot"), other)
}
