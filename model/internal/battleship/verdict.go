package battleship

import (
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/match"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

// verdictMsg brings what the end of a game says of how it was played.
type verdictMsg struct {
	asked    screen.Token
	verdicts []views.Verdict // by seat; none if no shot was fired
	habit    string          // that the computer has noticed
}

// judge works out the verdict in a command.
func (g *game) judge(asked screen.Token) tea.Cmd {
	seen, noticed := g.seen, func() string { return "" }
	if computer, ok := g.opponent.(*match.Computer); ok {
		noticed = computer.Noticed()
	}
	return func() tea.Msg {
		msg := verdictMsg{asked: asked, habit: noticed()}
		for _, verdict := range widget.Analyse(seen.Public, seen.Players).Verdicts {
			msg.verdicts = append(msg.verdicts, views.Verdict(verdict))
		}
		return msg
	}
}

// remarks returns what is worth saying at the end of a game, best first. Each
// is brief if it must be to fit one row of the width.
func (g *game) remarks(habit string, width int) []string {
	var remarks []string
	add := func(full, brief string) {
		if ansi.StringWidth(full) > width {
			full = brief
		}
		remarks = append(remarks, full)
	}
	if habit != "" {
		add(g.otherName()+" has noticed that "+habit+".", "Noticed: "+habit+".")
	}
	winner, _ := g.seen.Outcome.Winner()
	classic := g.seen.Rules.Named().Name == battleship.Classic().Name
	if classic && !g.seen.Resigned && !g.seen.Players[winner].Kind.Program() && (g.hotSeat() || winner == g.seen.Seat) {
		shots, _ := g.seen.Tally(winner)
		add(words.AgainstPeople(shots), words.AgainstUsual(shots))
	}
	return remarks
}
