package cli

import (
	"testing"
	"time"
)

func TestARuleInTZGivesTheTimeThatDateDoes(t *testing.T) {
	winter, summer := time.Date(2027, 1, 1, 6, 0, 0, 0, time.UTC), time.Date(2027, 7, 1, 22, 30, 0, 0, time.UTC)
	for rule, want := range map[string]string{
		"PST8":                       "12-31 22:00, 07-01 14:30",
		"JST-9":                      "01-01 15:00, 07-02 07:30",
		"<+0530>-5:30":               "01-01 11:30, 07-02 04:00",
		"CET-1CEST,M3.5.0,M10.5.0/3": "01-01 07:00, 07-02 00:30",
		"no such zone":               "01-01 06:00, 07-01 22:30",
	} {
		zone, err := zoneOfRule(rule)
		if err != nil {
			t.Fatal(err)
		}
		if got := winter.In(zone).Format("01-02 15:04, ") + summer.In(zone).Format("01-02 15:04"); got != want {
			t.Errorf("%s: %s, want %s", rule, got, want)
		}
	}
}
