package views

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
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
	status := p.headerStatus("BATTLESHIP", p.theme().score(a.Names, a.Score), fmt.Sprintf("%d – %d", a.Score[0], a.Score[1]))
	if p.small() {
		return p.smallAftermath(a, status)
	}
	return p.compose("BATTLESHIP", detail(a.Rules, a.Level), status, p.fullAftermath(a))
}

func (p Page) fullAftermath(a Aftermath) draw.Block {
	t := p.theme()
	boards, column := p.boards(a.Boards)
	tallies := draw.Beside(t.tally(a, a.Boards[0], column-1).Shifted(1, 0).AtLeast(column+boardGap, 0), t.tally(a, a.Boards[1], column-1).Shifted(1, 0))
	style, last := t.lastWords(a)
	return draw.Stack(lipgloss.Center,
		p.banner(a.word(), draw.Pt(boards.Size.X, [...]int{normal: 3, large: 5, huge: 5}[p.scale()]), !a.Lost, a.Progress),
		t.winner(a.Names, a.Game.Outcome), draw.Stack(lipgloss.Left, boards, tallies), draw.Text(style.Render(last)), t.buttons(a.Buttons...),
	)
}

func (p Page) smallAftermath(a Aftermath, status string) Frame {
	t := p.theme()
	style, words := t.lastWords(a)
	last, buttons := part{2, paragraph(style, lipgloss.Center, words, p.width())}, p.buttonRow(a.Buttons)
	textRows := buttons.Size.Y
	if a.Problem != "" || a.Note != "" {
		last = part{0, draw.Text(draw.Clamped(style, words, p.width(), minTextRows-textRows)...)}
		textRows += last.block.Size.Y
	}
	boards := p.smallBoards(boardPair{
		rules: a.Rules, boards: a.Boards, shown: boardInPlay(a.Boards, a.Game.Volleys, a.OtherBoard), tab: true,
		below: func(b Board, area draw.Point) draw.Block { return t.tally(a, b, area.X) },
	}, textRows+1)
	winner, area := t.winner(a.Names, a.Game.Outcome), draw.Pt(max(boards.Size.X, smallest.X), p.bodyHeight()-boards.Size.Y-textRows)
	headline := p.headline(a.word(), winner, area, !a.Lost, a.Progress)
	if area.Y < 1 { // only the header has room for the winner
		status, headline = winner.String(), draw.Block{}
	}
	return p.compose("BATTLESHIP", detail(a.Rules, a.Level), status, stackFitting(lipgloss.Center, p.bodyHeight(),
		part{0, headline}, part{0, boards}, last, part{3, draw.Blank}, part{0, buttons}))
}

// word returns what the banner says.
func (a Aftermath) word() string {
	if a.Lost {
		return "DEFEAT"
	}
	return "VICTORY"
}

func (t *Theme) winner(names [2]string, outcome engine.Outcome) draw.Block {
	winner, _ := outcome.Winner()
	return draw.Text(t.seat[winner].Render(names[winner] + " wins"))
}

// tally says how well a board was shot at.
func (t *Theme) tally(a Aftermath, b Board, width int) draw.Block {
	const shortestName = 6
	shooter := clampSeat(b.Owner).Other()
	shots, hits := a.Game.Tally(shooter)
	figures := fmt.Sprintf(": %s, %s", count(shots, "shot"), percent(float64(hits), float64(shots)))
	figures = firstFitting(width-shortestName, figures+" accuracy", figures)
	return draw.Text(t.seat[shooter].Render(shortened(a.Names[shooter], width-lipgloss.Width(figures))) + figures)
}

// lastWords returns the problem, the note or the winning shot, and its style.
func (t *Theme) lastWords(a Aftermath) (lipgloss.Style, string) {
	switch winner, _ := a.Game.Outcome.Winner(); {
	case a.Problem != "":
		return t.alert, a.Problem
	case a.Note != "":
		return t.accent, a.Note
	default:
		return t.faint, finalShotWords(a.Names[winner], a.Game.Volleys)
	}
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
