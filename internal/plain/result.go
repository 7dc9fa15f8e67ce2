package plain

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
)

// sayResult tells all that a game's last screen shows.
func (b *battle) sayResult() {
	b.ended = true
	seen, other := b.seen, b.seen.Seat.Other()
	report, ending := coach.ReportFor(b.seat), words.EndingOf(seen.Public, seen.Players, seen.Reason)
	if seen.Solo {
		b.sayDailyResult(report, ending)
		return
	}
	defer b.say("Type review to go over it, or again to play another.")
	if !ending.Forfeited { // catchUp has told a bot's forfeit in full
		b.sayIfAny(ending.Cause())
	}
	b.say("%s", ending.Result())
	for _, ship := range seen.Revealed[other] {
		if !slices.Contains(seen.Seas[other].Wrecks, ship) {
			b.say("You had not sunk the %s.", describe(ship))
		}
	}
	for _, remark := range report.Remarks() {
		b.say("%s", remark[0])
	}
	b.sayIfAny(report.NextLevel(b.Library))
	review, err := coach.Review(b.Context, seen.Public, seen.Players)
	if shots, _ := seen.Tally(seen.Seat); err == nil && shots > 0 { // an error means that the session has ended
		b.say("You fired %s: aim %.0f%%.", words.Count(shots, "shot"), 100*review.Verdicts[seen.Seat].Aim)
		advice, _ := report.Advice(b.Context, coach.AdviserFor(b.Library), review)
		b.sayIfAny(advice)
	}
}

func (b *battle) sayDailyResult(report coach.Report, ending words.Ending) {
	verdict, streak, err := report.Daily(b.Context, b.Library, daily.DateOf(b.Now()))
	if err != nil { // the session has ended
		return
	}
	b.say("%s Your aim was %.0f%%. %s", ending.Result(), 100*verdict.Aim, words.AgainstPar(ending.Shots, verdict.Par))
	if !b.seen.Practice {
		b.say("Your streak is %s.", words.Count(streak, "day"))
	}
	if rival := history.DailyRivalIn(b.Library)(b.name(), b.seen.Daily, b.seen.Revealed[engine.Two]); rival != nil {
		b.say("%s took %d.", rival.Names[1], rival.Shots)
	}
	b.say("Type review to go over it.")
}
