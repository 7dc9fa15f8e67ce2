// Package daily holds what the screens and the command line both need of the
// daily sea: the fleet of a date, which saved game is its attempt, the streak,
// and the result. docs/daily.md describes them.
package daily

import (
	"fmt"
	"time"
)

// Date is a day of the calendar, as YYYY-MM-DD. It has no zone, and dates sort
// as strings do.
type Date string

// DateOf returns the date at a time, in that time's zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// ParseDate returns the date that text spells, or says why it is none.
func ParseDate(text string) (Date, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return "", fmt.Errorf("%.20q is not a day of the calendar: use YYYY-MM-DD, like 2026-03-14", text)
	}
	return DateOf(day), nil
}

// Time returns the start of the date in UTC, where no day is skipped.
func (d Date) Time() time.Time {
	day, _ := time.Parse(time.DateOnly, string(d))
	return day
}

// Plus returns the date some days later.
func (d Date) Plus(days int) Date { return DateOf(d.Time().AddDate(0, 0, days)) }
