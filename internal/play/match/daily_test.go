package match

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
)

func TestTodaysSeaHasOneAttemptForEachPerson(t *testing.T) {
	d := newDesk(t)
	m := d.opened(d.Daily("", "Ann"))
	if seen := d.seen(m); seen.Daily != "2026-03-10" || seen.Practice {
		t.Fatalf("date %q, practice %v", seen.Daily, seen.Practice)
	}
	fleet := daily.Fleet("2026-03-10")
	d.fire(m, fleet[0].Squares()...)
	m.Close()

	m = d.opened(d.Daily("2026-03-10", "ann"))
	for _, ship := range fleet[1:] {
		d.fire(m, ship.Squares()...)
	}
	m.Close()

	if seen := d.seen(d.opened(d.Daily("", "Ann"))); seen.Outcome != engine.WinFor(engine.One) {
		t.Errorf("Ann's finished sea has the outcome %v", seen.Outcome)
	}
	if seen := d.seen(d.opened(d.Daily("", "Bob"))); len(seen.Volleys) > 0 {
		t.Error("Bob was given Ann's sea")
	}
	if games := d.saved(); len(games) != 1 || games[0].ID[:16] != "daily-2026-03-10" {
		t.Errorf("saved %+v", games)
	}
}

func TestAPastSeaIsPracticeAndAFutureOneIsRefused(t *testing.T) {
	d := newDesk(t)
	if seen := d.seen(d.opened(d.Daily("2026-03-09", "Ann"))); seen.Daily != "2026-03-09" || !seen.Practice {
		t.Errorf("date %q, practice %v", seen.Daily, seen.Practice)
	}
	if _, err := d.Daily("2026-03-20", "Ann"); err == nil {
		t.Error("a future sea opened")
	}
}
