package plain

import (
	"testing"
	"time"

	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
)

func practising(name string) func(*Session) error {
	return func(s *Session) error { return s.Practice(name) }
}

func TestAPositionComesBackUntilItIsSolvedTwice(t *testing.T) {
	t.Parallel()
	opener := newOpener(t)
	keep(t, opener, recorded(t, "v1/battleship"))
	expectInOrder(t, converse(t, opener, asAnn(practising(""))), "Nothing to practise for Ann today.")
	expectInOrder(t, converse(t, opener, practising("Zoë"), "hits", "quit"), "Practice for Zoë.", "Position 1 of ", "Hits on")

	practice := coach.Practice{Library: opener.Library, Name: "Zoë", Today: daily.DateOf(opener.Now())}
	due, err := practice.Due(t.Context(), coach.Exercises)
	if err != nil || len(due) == 0 {
		t.Fatal(due, err)
	}
	var played, best []string
	for _, e := range due {
		shot := e.Position.Assess(e.Record.Battleship.Volleys[e.Volley])[e.Shot]
		played, best = append(played, shot.Square.String()), append(best, shot.Best.String())
	}
	start := opener.Now()
	onDay := func(day int, typed []string, want ...string) {
		t.Helper()
		opener.Now = func() time.Time { return start.AddDate(0, 0, day) }
		expectInOrder(t, converse(t, opener, practising("Zoë"), typed...), want...)
	}
	onDay(0, append([]string{"", "what"}, played...), "not understood", "Not this time. Mistake: ", "You solved 0 of ")
	onDay(0, nil, "Nothing to practise")
	all, _ := coach.Practised(len(due), len(due))
	onDay(1, best, "Where would you fire?\nSolved. Why not ", all)
	onDay(2, best, all)
	onDay(3, nil, "Nothing to practise")
}
