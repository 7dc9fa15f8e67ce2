package plain

import (
	"context"
	"sync"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
)

// playAgainst continues the game with a member, or else challenges them.
func (l *lobby) playAgainst(name string, rules battleship.Rules) error {
	id, err := l.member.Play(name, rules)
	if err != nil {
		return err
	}
	return l.sit(id)
}

// sit plays a game between members.
func (l *lobby) sit(id membership.GameNumber) error {
	ctx, leave := context.WithCancel(l.Context)
	defer leave()
	seat, err := l.member.Sit(ctx, id)
	if err != nil {
		return err
	}
	defer seat.Leave()
	defer l.newSeeds()
	stakes := func() membership.Stakes {
		read, _ := l.member.Stakes(id) // if this fails the game goes on
		return read
	}
	b := l.introduce(seat)
	b.usedFleets = sync.OnceValue(l.member.UsedFleets)
	l.sayIfAny(membership.Profile{Unrated: stakes().Unrated}.UnratedNotice(b.seen.Rules))
	if b.seen.Outcome.Over() && len(b.seen.Volleys) > 0 { // introduce tells only of a game that goes on
		b.sayLast()
	}
	if l.stayed = b.playMember(stakes); b.seen.Outcome.Over() {
		l.again = func() error { return l.playAgainst(b.otherName(), b.seen.Rules) }
		b.sayResult()
		l.sayIfAny(stakes().RatingNews(b.seen.Seat, b.name(), b.otherName()))
	}
	return nil
}

// playMember plays against a member. It reports false if it stops because they are away and it is their move.
func (b *battle) playMember(stakes func() membership.Stakes) bool {
	waiting := time.AfterFunc(table.LongestWait, b.wake)
	defer waiting.Stop()
	for told, since := "", time.Now(); ; {
		before := b.seen
		if b.catchUp(); b.cancelled || b.seen.Outcome.Over() { // the lobby says why a game was cancelled
			return true
		}
		if len(b.seen.Volleys) != len(before.Volleys) || !before.Firing() && b.seen.Firing() {
			told, since = "", time.Now()
			waiting.Reset(table.LongestWait)
		}
		mayMove := !b.seen.Ready[b.seen.Seat] || b.seen.MayFire(time.Since(since) >= table.LongestWait)
		away := b.seen.Presence[b.seen.Seat.Other()] != table.Present
		if prompt := b.situation(mayMove, away, stakes()); prompt != told {
			told = prompt
			b.say("%s", prompt)
		}
		switch {
		case !mayMove && away && !b.seen.Replying:
			b.say("%s is away, so you leave the game for now. It keeps.", b.otherName())
			return false
		case !mayMove && b.early: // a line is waiting for the turn, so read no more
			if <-b.changed; b.seat.Ended() {
				return true
			}
			continue
		}
		switch line, ok := b.askUntil(b.changed, ""); {
		case b.gone, !ok && line != "":
			return true
		case !ok: // the table has changed
		case mayMove, line == "", line == "help", line == "resign" && b.seen.Firing():
			b.handle(line)
			told = ""
		default:
			if b.early = !b.answerQuery(line); b.early {
				b.say("That waits for your turn.")
			}
		}
	}
}

// situation is the prompt, or what the member is waiting for.
func (b *battle) situation(mayMove, away bool, stakes membership.Stakes) string {
	prompt := b.prompt()
	switch shots, _ := b.seen.Tally(b.seen.Seat); {
	case b.seen.SunkAhead():
		return words.SunkAhead(shots, b.otherName())
	case !mayMove:
		return "Waiting for " + b.otherName() + "."
	case b.seen.Firing() && away:
		prompt = b.otherName() + " is away, so you may fire ahead. " + prompt
	case b.seen.Firing() && (b.seen.Ahead > 0 || b.seen.Turn != b.seen.Seat):
		prompt = "You are firing ahead. " + prompt
	}
	if warning, _ := stakes.Warning(b.Now()); warning != "" {
		return warning + " " + prompt
	}
	return prompt
}
