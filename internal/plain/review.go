package plain

import (
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
)

// Review says a game's verdict, and then lets each mistake be explored and tried.
func (s *Session) Review(saved record.Record) error {
	_, err := s.review(saved, false)
	return err
}

// ReviewLatest reviews the latest finished game, and then earlier ones if the player asks.
func (s *Session) ReviewLatest() error {
	games, err := history.Replayable(s.tellDamage(s.Library.Recent(daily.DateOf(s.Now()))))
	for i, earlier := 0, true; earlier && err == nil; i++ {
		if i == 1 { // only now are the older ones wanted
			all, _ := s.Library.List()
			if games, err = history.Replayable(all); len(games) <= i {
				break
			}
		}
		var saved record.Record
		if saved, err = s.Library.Read(games[i].ID); err == nil {
			earlier, err = s.review(saved, i+1 < len(games))
		}
	}
	return err
}

// review reports whether the player wants the game before, which is offered if there are more.
func (s *Session) review(saved record.Record, more bool) (earlier bool, err error) {
	summary, err := saved.Summary()
	if err != nil {
		return false, err
	}
	t := tour{Session: s, more: more}
	if saved.War != nil {
		err = s.sayWarStory(saved, summary)
	} else {
		t.mistakes, t.shots, err = s.sayVerdict(saved, summary)
	}
	if err != nil || len(t.shots) == 0 && !more {
		return false, s.failure(err)
	}
	return t.run(), s.err
}

// failure returns err or, if that is nil or the session has ended, any error from printing.
func (s *Session) failure(err error) error {
	if err == nil || s.Context.Err() != nil {
		return s.err
	}
	return err
}

func (s *Session) sayWarStory(saved record.Record, summary record.Summary) error {
	game, err := saved.War.Replay()
	if err != nil {
		return err
	}
	story, names := game.Story(), saved.Names()
	s.say("%s, %s: %s.", words.Game(summary), words.Players(summary), words.Progress(summary))
	if game.Outcome().Over() {
		s.say("%s", words.WarEnding(names, game.Outcome(), story.Ending, game.Counts()))
	}
	s.say("%s and %s, at most %d in a row. Won by war: %s %d, %s %d. Biggest haul: %s.",
		words.Count(story.Rounds, "round"), words.Count(story.Wars, "war"), story.LongestWar,
		names[0], story.WarsWon[0], names[1], story.WarsWon[1], words.Count(story.BiggestHaul, "card"))
	return nil
}

// sayVerdict tells all that the screen's verdict does, and returns the mistakes, each player's worst first,
// and every shot.
func (s *Session) sayVerdict(saved record.Record, summary record.Summary) (mistakes, shots []position, err error) {
	game, err := coach.Finished(saved)
	if err != nil {
		return nil, nil, err
	}
	moves, names := saved.Battleship, saved.Names()
	result := words.EndingOf(game, saved.Players, moves.Forfeit).Wordings()[0] + words.TipsUsed(names, moves.Tips)
	s.say("%s, %s. %s", words.Game(summary), words.Players(summary), result)
	review, err := coach.Review(s.Context, game, saved.Players)
	if err != nil {
		return nil, nil, err
	}
	notes, seats := coach.NotesOn(game, review, moves.Learned), coach.Pupils(game, saved.Players)
	if s.Library.HasOneOwner() {
		seats = slices.DeleteFunc(seats, func(seat engine.Seat) bool { return names[seat] != s.person("") })
	}
	for _, seat := range seats {
		if err := s.advise(saved, game, seat, notes, len(seats)); err != nil {
			return nil, nil, err
		}
	}
	for seat, verdict := range review.Verdicts {
		if moves.Learned[seat] {
			s.say("%s%s.", names[seat], words.UsedLearning[0])
		} else if fired := summary.Shots[seat]; fired > 0 {
			s.say("%s fired %s: %s aim, %.0f%%, and %s luck, %s hits.", names[seat], words.Count(fired, "shot"),
				words.AimWord(verdict.Aim), 100*verdict.Aim, words.LuckWord(verdict.Luck), words.Luck(verdict.Luck))
		}
	}
	for _, seat := range coach.MistakeSeats(game, saved.Players, seats) {
		for _, m := range notes[seat].Worst(battleship.Squares) {
			title := fmt.Sprintf("Mistake %d, %s: %s.", len(mistakes)+1, shotName(game, names, m), m.Reason)
			mistakes = append(mistakes, position{coach.TrialAt(game, m.Volley, m.Shot), review.Positions[m.Volley], title})
			if !s.Terminal { // a person hears each with its position, one at a time
				s.say("%s", title)
			}
		}
	}
	if len(mistakes) == 0 {
		s.say("No clear mistakes.")
	} else if s.Terminal {
		s.say("%s to go through, worst first.", words.Count(len(mistakes), "mistake"))
	}
	return mistakes, everyShot(game, names, review), nil
}

// shotName says whose shot a mistake was, which of theirs, and where it went.
func shotName(game battleship.Public, names [2]string, m coach.Mistake) string {
	volley, lucky := game.Volleys[m.Volley], ""
	if volley.Shots[m.Shot].Result != battleship.Miss {
		lucky = ", a lucky hit"
	}
	game.Volleys = game.Volleys[:m.Volley]
	before, _ := game.Tally(volley.Seat)
	return fmt.Sprintf("%s's shot %d, at %v%s", names[volley.Seat], before+m.Shot+1, volley.Shots[m.Shot].Square, lucky)
}

// advise tells one seat's advice. It names the player if of, the number advised, is more than one.
func (s *Session) advise(r record.Record, game battleship.Public, seat engine.Seat, notes coach.Notes, of int) error {
	advice, err := coach.Advise(s.Context, s.Library, r, seat, notes)
	name := r.Players[seat].Name
	told := []string{advice.Headline(""), advice.Price, "", advice.Trend, advice.Mastered, advice.Praise}
	if of > 1 {
		told[0] = advice.Headline(name)
	}
	if advice.Example != nil {
		told[2] = advice.Example.Caption
	}
	if fleet := game.Revealed[seat]; fleet != nil && err == nil {
		var verdict coach.FleetVerdict
		verdict, err = coach.JudgeFleet(s.Context, s.Library, game.Rules, fleet)
		told = append(told, verdict.Given(advice).Wordings(name)[0])
	}
	for _, sentence := range told {
		if sentence != "" && err == nil {
			s.say("%s", sentence)
		}
	}
	return err
}
