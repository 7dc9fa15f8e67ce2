package views

import (
	"fmt"
	"slices"
	"strings"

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
	Verdicts []Verdict // by seat; nil while being worked out
	Tips     [2]int    // taken by each seat
	Remarks  []string  // best first; as many are shown as fit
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
	tally := func(b Board) draw.Block {
		if p.scale() > normal {
			return t.largeTally(a, b, column)
		}
		return t.tally(a, b, draw.Pt(column-1, tallyRows)).Shifted(1, 0)
	}
	style, last := t.closingLine(a)
	lastRank := 0
	if a.Problem+a.Note == "" {
		lastRank = 2
	}
	return stackFitting(lipgloss.Center, p.bodyHeight(),
		part{0, p.banner(bannerWord(a.Lost), draw.Pt(boards.Size.X, [...]int{normal: 3, large: 5, huge: 5}[p.scale()]), !a.Lost, a.Progress)},
		part{0, t.winner(a.Names, a.Game.Outcome)},
		part{0, draw.Stack(lipgloss.Left, boards, draw.Beside(tally(a.Boards[0]).AtLeast(column+boardGap, tallyRows), tally(a.Boards[1])))},
		part{lastRank, draw.Text(style.Render(last))}, p.remark(a, 0), p.remark(a, 1), part{0, t.buttons(a.Buttons...)},
	)
}

// remark returns the ith remark, or nothing.
func (p Page) remark(a Aftermath, i int) part {
	if i >= len(a.Remarks) {
		return part{}
	}
	return part{1, paragraph(p.theme().accent, lipgloss.Center, a.Remarks[i], p.width())}
}

func (p Page) smallAftermath(a Aftermath, status string) Frame {
	t := p.theme()
	style, words := t.closingLine(a)
	last, buttons := part{2, paragraph(style, lipgloss.Center, words, p.width())}, p.buttonRow(a.Buttons)
	textRows := buttons.Size.Y
	if a.Problem != "" || a.Note != "" {
		last = part{0, draw.Text(draw.Clamped(style, words, p.width(), minTextRows-textRows)...)}
		textRows += last.block.Size.Y
	}
	pair := boardPair{rules: a.Rules, boards: a.Boards, shown: boardInPlay(a.Boards, a.Game.Volleys, a.OtherBoard), tab: true}
	bare := p.smallBoards(pair, textRows)
	pair.below = func(b Board, area draw.Point) draw.Block { return t.tally(a, b, area) }
	if p.boardLayout(a.Boards).arrangement == oneAtATime {
		pair.below = func(b Board, area draw.Point) draw.Block { return t.bothTallies(a, b, a.Boards[1-pair.shown], area) }
	}
	boards := p.smallBoards(pair, textRows+1)
	if boards.Size.Y == bare.Size.Y { // the tally gets the winner's row
		boards = p.smallBoards(pair, textRows)
	}
	winner, area := t.winner(a.Names, a.Game.Outcome), draw.Pt(max(boards.Size.X, smallest.X), p.bodyHeight()-boards.Size.Y-textRows)
	if rows := p.remark(a, 0).block.Size.Y; rows <= area.Y {
		area.Y -= rows
	}
	headline := p.headline(bannerWord(a.Lost), winner, area, !a.Lost, a.Progress)
	if area.Y < 1 { // only the header has room for the winner
		status, headline = winner.String(), draw.Block{}
	}
	return p.compose("BATTLESHIP", detail(a.Rules, a.Level), status, stackFitting(lipgloss.Center, p.bodyHeight(),
		part{0, headline}, part{0, boards}, last, p.remark(a, 0), p.remark(a, 1), part{3, draw.Blank}, part{0, buttons}))
}

// bannerWord returns what the banner says of a game that somebody won.
func bannerWord(lost bool) string {
	if lost {
		return "DEFEAT"
	}
	return "VICTORY"
}

func (t *Theme) winner(names [2]string, outcome engine.Outcome) draw.Block {
	winner, _ := outcome.Winner()
	return draw.Text(t.seat[winner].Render(names[winner] + " wins"))
}

const tallyRows = 2

// tally says how well a board was shot at. In one row, aim replaces accuracy.
func (t *Theme) tally(a Aftermath, b Board, area draw.Point) draw.Block {
	const shortestName = 4
	shooter := clampSeat(b.Owner).Other()
	shots, hits := a.Game.Tally(shooter)
	figures := fmt.Sprintf(": %s, %s", count(shots, "shot"), percent(float64(hits), float64(shots)))
	figures = firstFitting(area.X-shortestName, figures+" accuracy", figures)
	if shots == 0 {
		figures = ": no shots"
	}
	verdict := ""
	if int(shooter) < len(a.Verdicts) && shots > 0 {
		verdict = fmt.Sprintf("aim %s, luck %+.1f", percent(a.Verdicts[shooter].Aim, 1), a.Verdicts[shooter].Luck)
	}
	if tips := a.Tips[shooter]; tips > 0 && verdict != "" {
		verdict = firstFitting(area.X, verdict+", "+count(tips, "tip"), verdict)
	}
	if area.Y < tallyRows && verdict != "" {
		aim, _, _ := strings.Cut(verdict, ",")
		fired := ": " + count(shots, "shot") + ", "
		figures = firstFitting(area.X-shortestName, fired+verdict, ": "+verdict, fired+aim)
	}
	name := t.seat[shooter].Render(shortened(a.Names[shooter], max(area.X-lipgloss.Width(figures), 1)))
	return draw.Text(name+figures, t.strong.Render(verdict)).Window(0, area)
}

// bothTallies gives a row to the tally of the board shown, and one to that of
// the board hidden. A single row has the other player's aim alone, if it fits.
func (t *Theme) bothTallies(a Aftermath, shown, hidden Board, area draw.Point) draw.Block {
	row := draw.Pt(area.X, 1)
	if area.Y >= tallyRows {
		return draw.Stack(lipgloss.Left, t.tally(a, shown, row), t.tally(a, hidden, row))
	}
	first, second := clampSeat(hidden.Owner), clampSeat(shown.Owner)
	fired := func(seat engine.Seat) bool {
		shots, _ := a.Game.Tally(seat)
		return shots > 0 && int(seat) < len(a.Verdicts)
	}
	if !fired(first) || !fired(second) {
		return t.tally(a, shown, row)
	}
	both := fmt.Sprintf("%s aim %s, luck %+.1f · %s %s", t.seat[first].Render(a.Names[first]), percent(a.Verdicts[first].Aim, 1),
		a.Verdicts[first].Luck, t.seat[second].Render(a.Names[second]), percent(a.Verdicts[second].Aim, 1))
	return draw.Text(firstFitting(area.X, both, t.tally(a, shown, row).String()))
}

// largeTally is a centred tally whose second row has a bar for the aim.
func (t *Theme) largeTally(a Aftermath, b Board, width int) draw.Block {
	shooter, tally := clampSeat(b.Owner).Other(), t.tally(a, b, draw.Pt(width, tallyRows))
	figures, verdict, _ := strings.Cut(tally.String(), "\n")
	length := min(width-lipgloss.Width(verdict)-3, width/3)
	if int(shooter) < len(a.Verdicts) && lipgloss.Width(verdict) > 0 && length > 0 {
		filled := clamp(int(a.Verdicts[shooter].Aim*float64(length)+0.5), 0, length)
		verdict = t.seat[shooter].Render(repeat("■", filled)) + t.faint.Render(repeat("·", length-filled)) + " " + verdict
	}
	return draw.Stack(lipgloss.Center, draw.Space(width), draw.Text(figures), draw.Text(verdict)).Window(1, draw.Pt(width, tallyRows))
}

// closingLine returns the problem, the note or the winning shot, and its style.
func (t *Theme) closingLine(a Aftermath) (lipgloss.Style, string) {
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
