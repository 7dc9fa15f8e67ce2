package battleship

import (
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
)

func (g *game) otherIsAway() bool { return g.byCorrespondence() && g.otherPresence() != table.Present }

// doneForNow reports whether a player who waits can do nothing until the opponent comes.
func (g *game) doneForNow() bool {
	return g.byCorrespondence() && (!g.seen.Firing() || g.seen.SunkAhead() || g.otherIsAway() && !g.seen.Replying)
}

// countEarlierShot is called just before an event is shown.
func (g *game) countEarlierShot(e event) {
	switch {
	case e.Shot() && g.seen.Replying:
		g.earlierShots++
	case e.Shot() && g.seen.Turn != g.seen.Seat, e == table.FiredAhead:
		g.earlierShots = 0
	}
}

// aheadNote goes before "take your shot", and says why either player may be out of turn.
// In a narrow window the longer words hide the log, so they come only after the first such shot.
func (g *game) aheadNote(narrow bool) string {
	switch earlier := g.earlierShots == 1 || g.earlierShots > 1 && !narrow; {
	case earlier && g.otherIsAway():
		return g.otherName() + " is away, and fired earlier. "
	case earlier:
		return g.otherName() + " fired earlier. "
	case g.otherIsAway():
		return g.otherName() + " is away. "
	case g.seen.Ahead > 0 || g.seen.Turn != g.seen.Seat:
		return "You are firing ahead. "
	default:
		return ""
	}
}

// correspondenceActivity is activity for what happens only by correspondence, or else "".
func (g *game) correspondenceActivity() string {
	switch shots, _ := g.seen.Tally(g.seen.Seat); {
	case g.seen.SunkAhead():
		return words.SunkAhead(shots, g.otherName())
	case g.seen.Replying:
		return g.otherName() + " fired this shot earlier…"
	case !g.otherIsAway():
		return ""
	case g.seen.Firing():
		return g.otherName() + " is away, and a salvo cannot be fired ahead."
	case g.seen.Ready[g.seen.Seat]:
		return "Waiting for " + g.otherName() + ". You can leave: the game keeps."
	case g.seen.Ready[g.seen.Seat.Other()]:
		return g.otherName() + " is ready."
	default:
		return g.otherName() + " will place later."
	}
}
