package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Aftermath is the screen at the end of a Battleship game.
type Aftermath struct {
	Contest
	Game     battleship.Public
	Boards   [2]Board
	Lost     bool    // nobody at this keyboard won
	Progress float64 // of the celebration, from 0 to 1
	Buttons  []Button
	// Problem, or else Note, is shown in place of the last shot.
	Problem, Note string
	// OtherBoard turns to the other board, in a window that holds only one.
	OtherBoard bool
}

// Aftermath draws the winner, both fleets and how well each player shot.
func (p Page) Aftermath(a Aftermath) Frame {
	t := p.theme()
	boards, column := p.boards(a.Boards)
	var tallies [2]draw.Block
	for i, board := range a.Boards {
		shooter := clampSeat(board.Owner).Other()
		shots, hits := a.Game.Tally(shooter)
		figures := fmt.Sprintf(" %s, %s accuracy", count(shots, "shot"), percent(float64(hits), float64(shots)))
		name := strings.TrimRight(draw.Padded(a.Names[shooter], column-2-lipgloss.Width(figures)), " ")
		tallies[i] = draw.Text(" " + t.seat[shooter].Render(name) + ":" + figures)
	}

	winner, _ := a.Game.Outcome.Winner()
	word := "VICTORY"
	if a.Lost {
		word = "DEFEAT"
	}
	last := t.faint.Render(finalShotWords(a.Names[winner], a.Game.Volleys))
	if a.Problem != "" {
		last = t.alert.Render(a.Problem)
	} else if a.Note != "" {
		last = t.accent.Render(a.Note)
	}
	body := draw.Stack(lipgloss.Center,
		p.banner(word, draw.Pt(boards.Size.X, [...]int{normal: 3, large: 5, huge: 5}[p.scale()]), !a.Lost, a.Progress),
		draw.Text(t.seat[winner].Render(a.Names[winner]+" wins")),
		draw.Stack(lipgloss.Left, boards, draw.Beside(tallies[0].AtLeast(column+boardGap, 0), tallies[1])),
		draw.Text(last), t.buttons(a.Buttons...),
	)
	return p.compose("BATTLESHIP", a.Rules.Name, t.score(a.Names, a.Score), body)
}

// finalShotWords describes the shot that sank the last ship, which in a salvo
// need not be the last one fired. It returns "" if there is no shot.
func finalShotWords(name string, volleys []battleship.Volley) string {
	if len(volleys) == 0 {
		return ""
	}
	shots := volleys[len(volleys)-1].Shots
	for i, shot := range slices.Backward(shots) {
		if shot.Result == battleship.Sunk || i == 0 {
			return volleyWords(name, shots[i:i+1])
		}
	}
	return ""
}
