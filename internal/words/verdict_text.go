package words

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Ending is how a game of Battleship ended.
type Ending struct {
	Names                     [2]string
	Outcome                   engine.Outcome
	Resigned, Forfeited, Solo bool   // a bot that fails has resigned and forfeited
	Reason                    string // why the loser lost without choosing to
	Shots                     int
}

// EndingOf returns the ending of a finished game. The reason is the one in its record.
func EndingOf(game battleship.Public, players [2]record.Player, reason string) Ending {
	winner, _ := game.Outcome.Winner()
	shots, _ := game.Tally(winner)
	return Ending{
		Names: [2]string{players[0].Name, players[1].Name}, Outcome: game.Outcome, Solo: game.Solo, Shots: shots,
		Resigned: game.Resigned, Forfeited: game.Resigned && players[winner.Other()].Kind == record.Bot, Reason: reason,
	}
}

// Result says who won or, of a daily sea, in how many shots it was sunk.
func (e Ending) Result() string {
	if e.Solo {
		return "Sunk in " + Count(e.Shots, "shot") + "."
	}
	winner, _ := e.Outcome.Winner()
	return e.Names[winner] + " wins."
}

// Cause says briefly why the game ended before a fleet was sunk, or returns "".
func (e Ending) Cause() string {
	switch winner, _ := e.Outcome.Winner(); {
	case e.Forfeited:
		return e.Names[winner.Other()] + " forfeited."
	case e.Resigned:
		return e.Names[winner.Other()] + " " + cmp.Or(e.Reason, "resigned") + "."
	default:
		return ""
	}
}

// Wordings tells the whole ending, longest first.
func (e Ending) Wordings() []string {
	switch {
	case !e.Resigned:
		return []string{e.Result()}
	case e.Forfeited && e.Reason != "":
		return []string{strings.TrimSuffix(e.Cause(), ".") + ": it " + e.Reason + "."}
	case e.Solo || e.Reason != "":
		return []string{e.Cause()}
	default:
		return []string{e.Cause() + " " + e.Result(), e.Cause()}
	}
}

// TipsUsed has a sentence, after a space, for each player who took a tip.
func TipsUsed(names [2]string, tips [2]int) (text string) {
	for seat, used := range tips {
		if used > 0 {
			text += " " + names[seat] + " used " + Count(used, "tip") + "."
		}
	}
	return text
}

// UsedLearning is said after a name, in place of aim and luck. It is true of a
// first game too, since master also learns during a game.
var UsedLearning = []string{
	" used what it had noticed about your ships", " used what it had noticed", " used what it noticed",
}

// AimWord grades an aim from 0 to 1.
func AimWord(aim float64) string {
	switch {
	case aim >= 0.895: // each limit is where the figure shown rounds up
		return "sharp"
	case aim >= 0.745:
		return "good"
	case aim >= 0.595:
		return "fair"
	default:
		return "loose"
	}
}

// LuckWord grades the hits above or below those to be expected.
func LuckWord(hits float64) string {
	switch {
	case hits >= 1.45: // where the figure shown rounds up
		return "good"
	case hits <= -1.45:
		return "bad"
	default:
		return "even"
	}
}

// AgainstPar says how the shots of a daily sea compare with those that hard needed.
func AgainstPar(shots, par int) string {
	switch {
	case shots > par:
		return fmt.Sprintf("%d over par: Hard needed %d.", shots-par, par)
	case shots < par:
		return fmt.Sprintf("%d under par: Hard needed %d.", par-shots, par)
	default:
		return fmt.Sprintf("Level with par: Hard needed %d.", par)
	}
}
