package plain

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
)

// battle is a person's seat at a game of Battleship.
type battle struct {
	*Session
	seat       *table.Occupant
	seen       table.State
	draft      match.Draft
	moved      bool // a move has been made, so there is a saved game
	cancelled  bool // a club has ended the game with no result
	changed    chan struct{}
	usedFleets func() []battleship.Fleet // those that a member has used against others, or nil
}

// Battleship plays a new game against a level or a bot.
func (s *Session) Battleship(setup match.Setup) error {
	m, err := s.Start(setup)
	if err != nil {
		return err
	}
	return s.sitAgainst(setup, m)
}

// sitAgainst is sit for a match that the command again repeats: as a rematch, if it is over.
func (s *Session) sitAgainst(setup match.Setup, m *match.Match) error {
	s.again = func() error {
		last, over := m.Seat.Record()
		if !over {
			return s.Battleship(setup)
		}
		next, err := s.Rematch(setup, last.Battleship.First, m.Seat.State().Score)
		if err != nil {
			return err
		}
		return s.sitAgainst(setup, next)
	}
	return s.sit(m)
}

// Daily begins or continues a person's daily sea of a date, or today's if that is "".
func (s *Session) Daily(date daily.Date, name string) error {
	m, err := s.Opener.Daily(date, name)
	if err != nil {
		return err
	}
	return s.sit(m)
}

// sit plays a match until it ends or the player leaves.
func (s *Session) sit(m *match.Match) error {
	s.Battled = true
	return s.introduce(m.Seat).play(m)
}

// introduce subscribes to a seat's updates, and says who is playing and what to type.
func (s *Session) introduce(seat *table.Occupant) *battle {
	seen := seat.State()
	b := &battle{Session: s, seat: seat, seen: seen, moved: len(seen.Volleys)+len(seen.Fleet) > 0}
	b.changed = make(chan struct{}, 1)
	seat.OnUpdate(b.wake)
	if seen.Solo {
		s.say("The daily sea of %s, for %s.", seen.Daily, b.name())
	} else {
		s.say("Battleship, %s rules: %s against %s.", seen.Rules.Name, b.name(), b.otherName())
	}
	if !seen.Outcome.Over() {
		if score := seen.Score; score != (engine.Score{}) {
			s.say("The score is %s %d, %s %d.", b.name(), score[seen.Seat], b.otherName(), score[seen.Seat.Other()])
		}
		if fired := words.Count(len(seen.Volleys), "shot"); seen.Solo {
			s.say("Sink the hidden fleet in as few shots as you can. You have fired %s so far.", fired)
		}
		if len(seen.Volleys) == 0 {
			b.help()
			return b
		}
		shots, _ := seen.Tally(seen.Seat)
		if !seen.Solo {
			s.say("You have fired %s so far.", words.Count(shots, "shot"))
		}
		b.sayLast()
		b.answerQuery("ships")
		s.say("Type a square, or help to hear what else you can type.")
	}
	return b
}

func (b *battle) wake() {
	select {
	case b.changed <- struct{}{}:
	default:
	}
}

func (b *battle) name() string      { return b.seen.Names[b.seen.Seat] }
func (b *battle) otherName() string { return b.seen.Names[b.seen.Seat.Other()] }

func (b *battle) play(m *match.Match) error {
	defer m.Close()
	for {
		b.catchUp()
		switch seen := b.seen; {
		case seen.Outcome.Over() && (seen.HasNoticed || !seen.Players[seen.Seat.Other()].Kind.Computer()):
			b.sayResult()
			return b.leave(false)
		case seen.Forfeit != "":
			return errors.New(b.otherName() + " could not place its fleet")
		case !seen.Ready[seen.Seat] || seen.Firing() && seen.Turn == seen.Seat:
			line, ok := b.ask(b.prompt())
			if !ok {
				return b.leave(b.moved)
			}
			b.handle(line)
		default:
			select {
			case <-b.changed:
			case <-b.Context.Done():
				return b.leave(b.moved)
			}
		}
	}
}

// catchUp tells what has happened at the table.
func (b *battle) catchUp() {
	for update, ok := b.seat.Next(nil); ok; update, ok = b.seat.Next(nil) {
		if b.seen.Replying && update.Event.Shot() {
			b.say("%s fired the next shot earlier.", b.otherName())
		}
		b.seen, b.cancelled = update.State, b.cancelled || update.Event == table.Cancelled
		b.moved = b.moved || update.Event == table.FleetChanged || update.Event.Shot()
		if volleys := b.seen.Volleys; update.Event.Shot() {
			b.sayVolley(volleys[len(volleys)-1-b.seen.Ahead])
		} else if update.Event == table.FiredAhead {
			b.sayVolley(volleys[len(volleys)-1])
		}
		if update.Event == table.BattleBegan || update.Event == table.FleetConfirmed && b.seen.Firing() {
			b.say("The fleets are placed. %s", b.commands())
			if b.seen.Tossed {
				b.say("%s won the toss.", b.seen.Names[b.seen.Turn])
			}
		}
		if update.Event == table.Forfeited {
			b.say("%s forfeited: it %s", b.otherName(), b.seen.Forfeit)
		}
	}
}

func (b *battle) prompt() string {
	switch seen := b.seen; {
	case seen.Firing() && seen.Rules.Salvo:
		return fmt.Sprintf("%s, take your shot: a salvo of %s.", b.name(), words.Count(seen.ShotsDue(), "square"))
	case seen.Firing():
		return b.name() + ", take your shot."
	case len(seen.Fleet) == len(seen.Rules.Fleet):
		return b.name() + ", your fleet is placed. Type ready to confirm it."
	default:
		next := seen.Rules.Fleet[len(seen.Fleet)]
		return fmt.Sprintf("%s, place your %s, %s long.", b.name(), next.Name, words.Count(next.Size, "square"))
	}
}

// commands says what may be typed now.
func (b *battle) commands() string {
	rules := b.seen.Rules
	squares := fmt.Sprint("from A1 to ", battleship.At(rules.Side()-1, rules.Side()-1))
	const reading = " Or type row c, column 4, around e5, board, hits, last, "
	others := "fleet, ships, " + map[bool]string{true: "tip, "}[b.seen.TipsAllowed] + "resign, help or quit."
	switch {
	case b.seen.Solo:
		return "Type a square " + squares + ", such as b5." + reading + "ships, help or quit."
	case b.seen.Firing() && rules.Salvo:
		return "Type a salvo of squares " + squares + ", such as b5 c2 f4." + reading + others
	case b.seen.Firing():
		return "Type a square " + squares + ", such as b5." + reading + others
	case len(b.seen.Fleet) == len(rules.Fleet):
		return "Type ready to begin. Or type scatter, undo, fleet, help or quit."
	default:
		const howToPlace = " and h or v, such as a1 h, for a ship that runs right or down from it."
		return "Type a square " + squares + howToPlace + " Or type scatter, undo, fleet, help or quit."
	}
}

func (b *battle) help() {
	rules := b.seen.Rules
	b.say("Rows are A to %c, and columns 1 to %d. %s", 'A'+rules.Side()-1, rules.Side(), words.Touching(rules))
	if rules.Streak {
		b.say("A hit earns another shot. %s", words.Turns(rules))
	}
	b.say("%s", b.commands())
}

// handle carries out a line, or says why it does not.
func (b *battle) handle(line string) {
	var err error
	switch {
	case line == "":
	case line == "help" || line == "?":
		b.help()
	case b.answerQuery(line):
	case !b.seen.Firing():
		err = b.place(line)
	case line == "tip" || line == "chances":
		err = b.tip(line == "chances")
	case line == "resign" && !b.seen.Solo:
		if !b.Terminal || b.agrees("Resign? It counts as a loss.") {
			err = b.seat.Resign()
		}
	default:
		err = b.fire(line)
	}
	if err != nil {
		b.say("%s", words.Sentence(err))
	}
}

// tip names a good square, or else the likeliest ones. Either counts as a tip.
func (b *battle) tip(chances bool) error {
	if err := b.seat.TakeTip(); err != nil {
		return err
	}
	other := b.seen.Seat.Other()
	position, err := coach.Study(b.Context, b.seen.Rules, b.seen.Seas[other], b.seen.Players[other])
	if err != nil {
		return err
	}
	if chances {
		b.sayChances(position)
		return nil
	}
	square, why := position.Tip(nil)
	b.say("Tip: %v, %s.", square, why)
	return nil
}

// squareName matches one square of a salvo, such as "b7" or "b 7", or else any word.
var squareName = regexp.MustCompile(`\b[a-z][ -]+\d+\b|[^ ,]+`)

func (b *battle) fire(line string) error {
	rules, names := b.seen.Rules, []string{line}
	if _, err := battleship.ParseSquare(line); err != nil { // "7 b" is one square
		names = squareName.FindAllString(line, -1)
	}
	var squares []battleship.Square
	for _, name := range names {
		square, err := battleship.ParseSquare(name)
		if err != nil {
			b.notUnderstood(line, b.commands())
			return nil
		}
		switch err := rules.CheckTarget(b.seen.Seas[b.seen.Seat.Other()], square); {
		case errors.Is(err, battleship.ErrAlreadyFired):
			return fmt.Errorf("you %w. Pick another square", err)
		case err != nil:
			return err
		case slices.Contains(squares, square):
			return fmt.Errorf("%v is in this salvo twice", square)
		}
		squares = append(squares, square)
	}
	if due := b.seen.ShotsDue(); len(squares) != due {
		return fmt.Errorf("this turn has %s, not %d. Nothing was fired", words.Count(due, "shot"), len(squares))
	}
	return b.seat.Fire(squares)
}
