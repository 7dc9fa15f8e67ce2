package words

import "example.com/warroom/engine"

// Ending is how a game of Battleship ended.
type Ending struct {
	Names                     [2]string
	Outcome                   engine.Outcome
	Resigned, Forfeited, Solo bool   // a bot that fails has resigned and forfeited
	Reason                    string // why the loser lost without choosing to
	Shots                     int
}

// Wordings tells the ending, longest first.
func (e Ending) Wordings() []string {
	winner, _ := e.Outcome.Winner()
	loser := e.Names[winner.Other()]
	wins, resigned := e.Names[winner]+" wins.", loser+" resigned."
	if e.Forfeited {
		resigned = loser + " forfeited."
	}
	switch {
	case e.Resigned && e.Reason != "" && e.Forfeited:
		return []string{loser + " forfeited: it " + e.Reason + "."}
	case e.Resigned && e.Reason != "":
		return []string{loser + " " + e.Reason + "."}
	case e.Solo && e.Resigned:
		return []string{resigned}
	case e.Solo:
		return []string{"Sunk in " + Count(e.Shots, "shot") + "."}
	case e.Resigned:
		return []string{resigned + " " + wins, resigned}
	default:
		return []string{wins}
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
