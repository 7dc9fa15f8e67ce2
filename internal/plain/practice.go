package plain

import (
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
)

const (
	whereToFire  = "Where would you fire?"
	positionHelp = "Type a square to try it. Or type row c, column 4, board, around e5, hits, ships, "
)

// position is a shot of a finished game, to be explored and chosen again.
type position struct {
	coach.Trial
	odds  *ai.Position
	title string
}

// person returns a name, or else the last player's. A member of a club can only be themselves.
func (s *Session) person(name string) string {
	if name == "" || s.Library.HasOneOwner() {
		name = s.Settings.Names[engine.One]
	}
	return library.PersonNamed(name)
}

// Practice serves positions from the mistakes of a person, or of the last player if name is "". Each has one try.
func (s *Session) Practice(name string) error {
	const help = positionHelp + "help or back."
	practice := coach.Practice{Library: s.Library, Name: s.person(name), Today: daily.DateOf(s.Now())}
	due, err := practice.Due(s.Context, coach.Exercises)
	if err != nil {
		return s.failure(err)
	}
	headline, advice := coach.NothingToPractise(practice.Name)
	solved := 0
	for i, e := range due {
		game, err := coach.Finished(e.Record)
		if err != nil {
			return err
		}
		if i == 0 {
			s.say("Practice for %s. %s", practice.Name, help)
		}
		title := fmt.Sprintf("Position %d of %d, %s rules.", i+1, len(due), game.Rules.Name)
		here := position{coach.TrialAt(game, e.Volley, e.Shot), e.Position, title}
		s.present(here)
		var tried, played ai.Assessment
		for answered := false; !answered; {
			line, ok := s.ask(whereToFire)
			if !ok {
				return s.err
			}
			tried, played, answered = s.try(here, line, help)
		}
		if tried.Aim >= coach.SolvedAim {
			solved++
		}
		if err := practice.Answer(e.ShotRef, tried.Aim >= coach.SolvedAim); err != nil {
			s.say("%s", coach.NotSaved(err))
		}
		s.sayTry(coach.Solution(tried, played), tried, played)
		headline, advice = coach.Practised(solved, len(due))
	}
	s.say("%s\n%s", headline, advice)
	return s.err
}

func (s *Session) present(p position) {
	s.say("%s", p.title)
	s.readSea("hits", p.Rules, p.Sea)
	s.readSea("ships", p.Rules, p.Sea)
	if others := strings.Trim(fmt.Sprintf("%v", p.Others()), "[]"); others != "" {
		s.say("The rest of the salvo: %s.", others)
	}
}

// try answers a line at a position, unless it names a square that can be tried: then it judges that.
func (s *Session) try(p position, line, help string) (tried, played ai.Assessment, ok bool) {
	square, notSquare := battleship.ParseSquare(line)
	switch {
	case line == "" || s.readSea(line, p.Rules, p.Sea):
	case line == "help" || line == "?":
		s.say("%s %s", words.Touching(p.Rules), help)
	case notSquare != nil:
		s.notUnderstood(line, help)
	default:
		chosen, err := p.With(square)
		if err == nil {
			return p.odds.Assess(chosen)[p.Shot], p.odds.Assess(p.Volley)[p.Shot], true
		}
		s.say("%s", words.Sentence(err))
	}
	return tried, played, false
}

func (s *Session) sayTry(answer string, tried, played ai.Assessment) {
	if tried.Mistake != "" {
		answer += " Mistake: " + tried.Mistake + "."
	}
	s.say("%s\nChance of a hit: yours, %v, %.0f%%; played, %v, %.0f%%; best, %v, %.0f%%.", answer,
		tried.Square, 100*tried.Chance, played.Square, 100*played.Chance, tried.Best, 100*tried.BestChance)
}
