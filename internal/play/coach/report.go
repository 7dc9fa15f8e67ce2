package coach

import (
	"context"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
)

// Report is what a player is told just after a game. Only Remarks is quick: the
// other methods may wait for a disk, and are separate so that each can be shown when it is ready.
type Report struct {
	seen   table.State
	saved  record.Record // holds no game if a rematch has begun meanwhile
	shared bool          // two people played at one keyboard
}

// ReportFor returns the report on the game that a seat has seen end.
func ReportFor(seat *table.Occupant) Report {
	saved, _ := seat.Record()
	return Report{seat.State(), saved, seat.Shared()}
}

// Remarks returns what is worth saying, best first, each in full and then in brief.
func (r Report) Remarks() (remarks [][2]string) {
	seen := r.seen
	if full, brief := words.Noticed(seen.Names[seen.Seat.Other()], seen.Noticed.Hiding, seen.Noticed.Search); full != "" {
		remarks = append(remarks, [2]string{full, brief})
	}
	winner, _ := seen.Outcome.Winner()
	shots, _ := seen.Tally(winner)
	likePeoples := seen.Rules.Named().Name == battleship.Classic().Name && !seen.Resigned && seen.Tips[winner] == 0
	if likePeoples && (r.shared && shots <= words.UsualShots || !r.shared && winner == seen.Seat) { // two hear only praise
		remarks = append(remarks, [2]string{words.AgainstPeople(shots), words.AgainstUsual(shots)})
	}
	return remarks
}

// NextLevel suggests a harder level after a run of wins, or returns "".
func (r Report) NextLevel(games library.Summaries) string {
	seen := r.seen
	if seen.Outcome != engine.WinFor(seen.Seat) { // the saved games may lack this loss, if saving fails
		return ""
	}
	return history.SuggestLevel(games, seen.Names[seen.Seat], seen.Players[seen.Seat.Other()].Kind)
}

// Adviser is Advise for one library, which it keeps hidden from its caller.
type Adviser func(context.Context, record.Record, engine.Seat, Notes) (Advice, error)

// AdviserFor returns the Adviser of a library.
func AdviserFor(kept library.Library) Adviser {
	return func(ctx context.Context, saved record.Record, seat engine.Seat, notes Notes) (Advice, error) {
		return Advise(ctx, kept, saved, seat, notes)
	}
}

// Advice returns one line of advice, or "" for a player who never fired.
func (r Report) Advice(ctx context.Context, advise Adviser, review ai.Analysis) (string, error) {
	seat := r.seen.Seat
	if shots, _ := r.seen.Tally(seat); shots == 0 || r.saved.Battleship == nil {
		return "", nil
	}
	advice, err := advise(ctx, r.saved, seat, NotesOn(r.seen.Public, review, r.saved.Battleship.Learned))
	return advice.Headline(""), err
}

// Daily judges a daily sea, and returns the player's streak as it stands today. The
// game counts even if it could not be saved.
func (r Report) Daily(ctx context.Context, games library.Summaries, today daily.Date) (DailyVerdict, int, error) {
	seen := r.seen
	saved, _ := games.Recent("") // the menu reports damaged files
	seas := history.Daily(games, saved, seen.Names[seen.Seat])
	seas = append(seas, record.Summary{Daily: seen.Daily, Practice: seen.Practice, Outcome: seen.Outcome})
	verdict, err := JudgeDaily(ctx, seas, daily.Date(seen.Daily), seen.Public, seen.Practice)
	return verdict, seas.Streak(today), err
}
