package plain

import (
	"cmp"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
)

// sayResult tells all that a game's last screen shows.
func (b *battle) sayResult() {
	b.ended = true
	seen, other := b.seen, b.seen.Seat.Other()
	shots, _ := seen.Tally(seen.Seat)
	if seen.Solo {
		games, _ := b.Library.List()
		seas := history.Daily(b.Library, games, b.name())
		result, err := coach.JudgeDaily(b.Context, seas, daily.Date(seen.Daily), seen.Public, seen.Practice)
		if err != nil { // the session has ended
			return
		}
		b.say("Sunk in %s. Your aim was %.0f%%. Hard needed %d, which is par.", words.Count(shots, "shot"), 100*result.Aim, result.Par)
		if !seen.Practice {
			b.say("Your streak is %s.", words.Count(result.Streak, "day"))
		}
		if rival := history.DailyRivalIn(b.Library)(b.name(), seen.Daily, seen.Revealed[other]); rival != nil {
			b.say("%s took %d.", rival.Names[1], rival.Shots)
		}
		b.say("Type review to go over it.")
		return
	}
	defer b.say("Type review to go over it, or again to play another.")
	winner, _ := seen.Outcome.Winner()
	if seen.Resigned && seen.Players[winner.Other()].Kind != record.Bot {
		b.say("%s %s.", seen.Names[winner.Other()], cmp.Or(seen.Reason, "resigned"))
	}
	b.say("%s wins.", seen.Names[winner])
	for _, ship := range seen.Revealed[other] {
		if !slices.Contains(seen.Seas[other].Wrecks, ship) {
			b.say("You had not sunk the %s.", describe(ship))
		}
	}
	if winner == seen.Seat && !seen.Resigned && seen.Rules.Named().Name == battleship.Classic().Name {
		b.say("%s", words.AgainstPeople(shots))
	}
	if noticed, _ := words.Noticed(b.otherName(), seen.Noticed.Hiding, seen.Noticed.Search); noticed != "" {
		b.say("%s", noticed)
	}
	if next := history.SuggestLevel(b.Library, b.name(), seen.Players[other].Kind); next != "" && winner == seen.Seat {
		b.say("%s", next)
	}
	saved, over := b.seat.Record()
	review, err := coach.Review(b.Context, seen.Public, seen.Players)
	if err != nil || !over || shots == 0 { // an error means that the session has ended
		return
	}
	verdict := review.Verdicts[seen.Seat]
	b.say("You fired %s: aim %.0f%%, luck %s.", words.Count(shots, "shot"), 100*verdict.Aim, words.Luck(verdict.Luck))
	notes := coach.NotesOn(seen.Public, review, saved.Battleship.Learned)
	if advice, _ := coach.Advise(b.Context, b.Library, saved, seen.Seat, notes); advice.Line != "" {
		b.say("%s", advice.Headline(""))
	}
}
