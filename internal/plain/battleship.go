package plain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
)

// battle is a person's seat at a game of Battleship.
type battle struct {
	*Session
	seat     *table.Occupant
	seen     table.State
	history  []battleship.Fleet // the fleet before each change, for undo
	scatters int
	moved    bool // so the game has been saved
}

// Battleship plays a new game against a level or a bot.
func (s *Session) Battleship(setup match.Setup) error {
	m, err := s.Start(setup)
	if err != nil {
		return err
	}
	b := &battle{Session: s, seat: m.Seat, seen: m.Seat.State()}
	s.say("Battleship, %s rules: %s against %s.", b.seen.Rules.Name, b.name(), b.otherName())
	b.help()
	return b.play(m)
}

// Daily begins or continues a person's daily sea of a date, or today's if that is "".
func (s *Session) Daily(date daily.Date, name string) error {
	m, err := s.Opener.Daily(date, name)
	if err != nil {
		return err
	}
	b := &battle{Session: s, seat: m.Seat, seen: m.Seat.State()}
	b.moved = len(b.seen.Volleys) > 0
	s.say("The daily sea of %s, for %s.", b.seen.Daily, b.name())
	if !b.seen.Outcome.Over() {
		fired := words.Count(len(b.seen.Volleys), "shot")
		s.say("Sink the hidden fleet in as few shots as you can. You have fired %s so far.", fired)
		b.help()
	}
	return b.play(m)
}

func (b *battle) name() string      { return b.seen.Names[b.seen.Seat] }
func (b *battle) otherName() string { return b.seen.Names[b.seen.Seat.Other()] }

func (b *battle) play(m *match.Match) error {
	defer m.Close()
	changed := make(chan struct{}, 1)
	b.seat.OnUpdate(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	for {
		b.catchUp()
		switch seen := b.seen; {
		case seen.Outcome.Over():
			b.sayResult()
			return b.leave(false)
		case seen.Forfeit != "":
			return errors.New(b.otherName() + " could not place its fleet")
		case !seen.Ready[seen.Seat] || seen.Firing() && seen.Turn == seen.Seat:
			line, ok := b.ask(b.prompt())
			if !ok {
				return b.leave(b.moved)
			}
			b.obey(line)
		default:
			select {
			case <-changed:
			case <-b.Context.Done():
				return b.leave(b.moved)
			}
		}
	}
}

// catchUp tells what has happened at the table.
func (b *battle) catchUp() {
	for update, ok := b.seat.Next(nil); ok; update, ok = b.seat.Next(nil) {
		b.seen = update.State
		b.moved = b.moved || update.Event == table.FleetChanged || update.Event.Shot()
		if volleys := b.seen.Volleys; update.Event.Shot() {
			last := volleys[len(volleys)-1]
			b.say("%s", words.Volley(b.seen.Names[last.Seat], last.Shots))
		}
		if update.Event == table.BattleBegan || update.Event == table.FleetConfirmed && b.seen.Firing() {
			b.say("The fleets are placed. %s", b.commands())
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
	const reading = "Or type row c, column 4, board, "
	switch {
	case b.seen.Solo:
		return "Type a square " + squares + ", such as b5. " + reading + "ships, help or quit."
	case b.seen.Firing() && rules.Salvo:
		return "Type a salvo of squares " + squares + ", such as b5 c2 f4. " + reading + "fleet, ships, tip, resign, help or quit."
	case b.seen.Firing():
		return "Type a square " + squares + ", such as b5. " + reading + "fleet, ships, tip, resign, help or quit."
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
	b.say("%s", b.commands())
}

// obey carries out a line, or says why it does not.
func (b *battle) obey(line string) {
	var err error
	switch {
	case line == "":
	case line == "help" || line == "?":
		b.help()
	case b.readOut(line):
	case !b.seen.Firing():
		err = b.place(line)
	case line == "tip":
		err = b.tip()
	case line == "resign" && !b.seen.Solo:
		err = b.seat.Resign()
	default:
		err = b.fire(line)
	}
	if err != nil {
		b.say("%s", words.Sentence(err))
	}
}

func (b *battle) tip() error {
	if err := b.seat.TakeTip(); err != nil {
		return err
	}
	other := b.seen.Seat.Other()
	position, err := coach.Study(b.Context, b.seen.Rules, b.seen.Seas[other], b.seen.Players[other])
	if err != nil {
		return err
	}
	square, why := position.Tip(nil)
	b.say("Tip: %v, %s.", square, why)
	return nil
}

func (b *battle) fire(line string) error {
	rules, names := b.seen.Rules, []string{line}
	if _, err := battleship.ParseSquare(line); err != nil { // "b 7" is one square
		names = strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == ',' })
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

func (b *battle) sayResult() {
	seen := b.seen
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
		return
	}
	winner, _ := seen.Outcome.Winner()
	if seen.Resigned && seen.Players[winner.Other()].Kind != record.Bot {
		b.say("%s resigned.", seen.Names[winner.Other()])
	}
	b.say("%s wins.", seen.Names[winner])
	for _, ship := range seen.Revealed[engine.Two] {
		if !slices.Contains(seen.Seas[engine.Two].Wrecks, ship) {
			b.say("You had not sunk the %s.", describe(ship))
		}
	}
	review, err := coach.Review(b.Context, seen.Public, seen.Players)
	if err != nil { // the session has ended
		return
	}
	if verdict := review.Verdicts[engine.One]; shots > 0 {
		b.say("You fired %s: aim %.0f%%, luck %s.", words.Count(shots, "shot"), 100*verdict.Aim, words.Luck(verdict.Luck))
	}
	if kinds := coach.ByKind(coach.NotesOn(seen.Public, review, [2]bool{})[engine.One]); len(kinds) > 0 {
		b.say("To improve: %s.", kinds[0].Advice)
	}
}
