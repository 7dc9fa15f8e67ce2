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

// Rank returns the rank of a ladder's row, counted from 0. A provisional member has none.
func Rank(row int, provisional bool) string {
	if provisional {
		return ""
	}
	return fmt.Sprint(row + 1)
}

// Rating returns a rating in whole points, with a ? if it is provisional.
func Rating(rating float64, provisional bool) string {
	if provisional {
		return fmt.Sprintf("%.0f?", rating)
	}
	return fmt.Sprintf("%.0f", rating)
}
