package views

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// GameOver is the screen at the end of a Battleship game.
type GameOver struct {
	GameHeader
	Game     battleship.Public
	Boards   [2]sea.Board
	Lost     bool    // nobody at this keyboard won
	Progress float64 // of the celebration, from 0 to 1
	Buttons  []layout.Button
	Verdicts []Verdict // by seat; nil while being worked out
	Tips     [2]int    // taken by each seat
	Learned  [2]bool   // each seat fired by what it had learned, and is not judged
	Advice   string    // one line from the coach, once it is worked out
	Remarks  []string  // best first; as many are shown as fit
	// Problem, or else Note, is shown in place of the last shot.
	Problem, Note string
	// OtherBoard turns to the other board, in a window that holds only one.
	OtherBoard bool
}

// GameOver draws the winner, both fleets and how well each player shot.
func (page Page) GameOver(a GameOver) layout.Frame {
	p := page.layout()
	status := p.HeaderStatus("BATTLESHIP", p.Score(a.Names, a.Score), fmt.Sprintf("%d – %d", a.Score[0], a.Score[1]))
	if p.Small {
		return smallGameOver(p, a, status)
	}
	return p.Compose("BATTLESHIP", rulesAndLevel(a.Rules, a.Level), status, fullGameOver(p, a))
}

func fullGameOver(p *layout.Page, a GameOver) draw.Block {
	boards, column := sea.SideBySide(p, a.Boards)
	half := min(column+2, (p.Width-3)/2) // a summary may be a little wider than its board
	summary := func(b sea.Board) draw.Block {
		line := draw.Text(strings.TrimRight(shootingSummary(p, a, b, draw.Pt(half, 1)).String(), " "))
		return line.Shifted(max(half-line.Size.X, 0)/2, 0).AtLeast(half+1, 0)
	}
	problem, winner := a.Problem, p.Winner(a.Names, a.Game.Outcome)
	a.Problem = ""
	if style, last := closingLine(p, a); last != "" {
		last = draw.Shortened(last, p.Width-winner.Size.X-3)
		winner = draw.Beside(winner, draw.Text(p.Faint.Render(" · ")+style.Render(last)))
	}
	below := remark(p, a, 0).Block
	if problem != "" {
		below = draw.Paragraph(p.Alert, draw.Centre, problem, p.Width)
	}
	gap := draw.IfRoom(2, draw.Blank)
	banner := p.Banner(layout.BannerWord(a.Lost), draw.Pt(boards.Size.X, p.ByScale(3, 5, 5)), !a.Lost, a.Progress)
	return draw.StackFitting(draw.Centre, p.BodyHeight-1,
		draw.Always(banner),
		draw.Always(winner),
		gap,
		draw.Always(boards),
		draw.Always(draw.Apart(1, summary(a.Boards[0]), summary(a.Boards[1]))),
		draw.IfRoom(3, draw.Blank), draw.IfRoom(1, adviceRows(p, a, 1)),
		draw.IfRoom(1, below.AtLeast(0, 1)), draw.Always(p.Choices(a.Buttons)),
	)
}

// adviceRows keeps its height, so that nothing moves when the advice arrives.
func adviceRows(p *layout.Page, a GameOver, rows int) draw.Block {
	return draw.Text(draw.WrappedAtMost(p.Strong, a.Advice, p.Width, rows)...).AtLeast(0, rows)
}

// remark returns the ith remark, or nothing.
func remark(p *layout.Page, a GameOver, i int) draw.Part {
	if i >= len(a.Remarks) {
		return draw.Part{}
	}
	return draw.IfRoom(1, draw.Paragraph(p.Accent, draw.Centre, a.Remarks[i], p.Width))
}

func smallGameOver(p *layout.Page, a GameOver, status string) layout.Frame {
	style, words := closingLine(p, a)
	last, buttons := draw.IfRoom(2, draw.Paragraph(style, draw.Centre, words, p.Width)), p.Choices(a.Buttons)
	textRows := buttons.Size.Y
	if a.Problem != "" || a.Note != "" {
		last = draw.Always(draw.Text(draw.WrappedAtMost(style, words, p.Width, sea.MinTextRows-textRows)...))
		textRows += last.Block.Size.Y
	}
	shown := sea.BoardInPlay(a.Boards, a.Game.Volleys, a.OtherBoard)
	pair := sea.Pair{Rules: a.Rules, Boards: a.Boards, Shown: shown, Tab: true}
	bare := sea.SmallPair(p, pair, textRows)
	pair.Below = func(b sea.Board, area draw.Point) draw.Block { return shootingSummary(p, a, b, area) }
	if sea.OneAtATime(p, a.Boards) {
		hidden := a.Boards[1-shown]
		pair.Below = func(b sea.Board, area draw.Point) draw.Block { return bothSummaries(p, a, b, hidden, area) }
	}
	boards := sea.SmallPair(p, pair, textRows+1)
	if boards.Size.Y == bare.Size.Y { // the summary gets the winner's row
		boards = sea.SmallPair(p, pair, textRows)
	}
	winner := p.Winner(a.Names, a.Game.Outcome)
	area := draw.Pt(max(boards.Size.X, layout.Smallest.X), p.BodyHeight-boards.Size.Y-textRows)
	if rows := remark(p, a, 0).Block.Size.Y; rows <= area.Y {
		area.Y -= rows
	}
	banner := func(rows int) draw.Block {
		return p.Banner(layout.BannerWord(a.Lost), draw.Pt(area.X, rows), !a.Lost, a.Progress)
	}
	headline := winner
	switch spare := area.Y - winner.Size.Y; {
	case area.Y < 1: // only the header has room for the winner
		seat, _ := a.Game.Outcome.Winner()
		status = fmt.Sprintf("%s · %d – %d", winner.String(), a.Score[seat], a.Score[seat.Other()])
		headline = draw.Block{}
	case spare >= 3: // the height of pixel letters
		headline = draw.Stack(draw.Centre, banner(3), winner)
	case spare >= 1:
		headline = draw.Stack(draw.Centre, banner(1), winner)
	}
	return p.Compose("BATTLESHIP", rulesAndLevel(a.Rules, a.Level), status, draw.StackFitting(draw.Centre, p.BodyHeight,
		draw.Always(headline),
		draw.Always(boards),
		last,
		remark(p, a, 0),
		remark(p, a, 1),
		draw.IfRoom(2, adviceRows(p, a, 2)),
		draw.IfRoom(3, draw.Blank),
		draw.Always(buttons),
	))
}

const summaryRows = 2

// shootingSummary says how well a board was shot at.
func shootingSummary(p *layout.Page, a GameOver, b sea.Board, area draw.Point) draw.Block {
	shooter := b.Owner.Other()
	shots, _ := a.Game.Tally(shooter)
	figures := ": " + words.Count(shots, "shot")
	if shots == 0 {
		figures = ": no shots"
	}
	verdict := ""
	if int(shooter) < len(a.Verdicts) && shots > 0 {
		judged := a.Verdicts[shooter]
		verdict = fmt.Sprintf("aim %s, luck %s", draw.Percent(judged.Aim, 1), words.Luck(judged.Luck))
	}
	if a.Learned[shooter] {
		verdict = strings.TrimSpace(draw.FirstFitting(area.X-len("Computer: "), words.UsedLearning...))
	}
	tips := ""
	if a.Tips[shooter] > 0 && verdict != "" {
		tips = ", " + words.Count(a.Tips[shooter], "tip")
	}
	if area.Y < summaryRows && verdict != "" {
		aim, _, _ := strings.Cut(verdict, ",")
		fired := figures + ", "
		withTips := fired + aim + cmp.Or(tips, verdict[len(aim):]) // tips matter more than luck
		room := area.X - min(draw.Width(a.Names[shooter]), len("Computer"))
		figures = draw.FirstFitting(room, fired+verdict+tips, withTips, ": "+verdict+tips, fired+aim, ": "+aim)
	}
	verdict = draw.FirstFitting(area.X, verdict+tips, verdict)
	name := p.Seat[shooter].Render(draw.Shortened(a.Names[shooter], max(area.X-draw.Width(figures), 1)))
	return draw.Text(name+figures, p.Strong.Render(verdict)).Window(0, area)
}

// bothSummaries gives a row to the summary of the board shown, and one to that of
// the board hidden. A single row has the other player's aim alone, if it fits.
func bothSummaries(p *layout.Page, a GameOver, shown, hidden sea.Board, area draw.Point) draw.Block {
	row := draw.Pt(area.X, 1)
	if area.Y >= summaryRows {
		return draw.Stack(draw.Left, shootingSummary(p, a, shown, row), shootingSummary(p, a, hidden, row))
	}
	first, second := hidden.Owner, shown.Owner
	fired := func(seat engine.Seat) bool {
		shots, _ := a.Game.Tally(seat)
		return shots > 0 && int(seat) < len(a.Verdicts)
	}
	if !fired(first) || !fired(second) {
		return shootingSummary(p, a, shown, row)
	}
	both := fmt.Sprintf("%s aim %s, luck %s · %s %s",
		p.Seat[first].Render(a.Names[first]), draw.Percent(a.Verdicts[first].Aim, 1),
		words.Luck(a.Verdicts[first].Luck),
		p.Seat[second].Render(a.Names[second]), draw.Percent(a.Verdicts[second].Aim, 1))
	return draw.Text(draw.FirstFitting(area.X, both, shootingSummary(p, a, shown, row).String()))
}

// closingLine returns the problem, the note or the winning shot, and its style.
func closingLine(p *layout.Page, a GameOver) (draw.Style, string) {
	switch winner, _ := a.Game.Outcome.Winner(); {
	case a.Problem != "":
		return p.Alert, a.Problem
	case a.Note != "":
		return p.Accent, a.Note
	default:
		return p.Faint, finalShotWords(a.Names[winner], a.Game.Volleys)
	}
}

// finalShotWords describes the shot that sank the last ship, which in a salvo
// need not be the last one fired. It returns "" if there is no shot.
func finalShotWords(name string, volleys []battleship.Volley) string {
	if len(volleys) == 0 {
		return ""
	}
	shots := volleys[len(volleys)-1].Shots
	last := len(shots) - 1
	for last > 0 && shots[last].Result != battleship.Sunk {
		last--
	}
	return words.Volley(name, shots[last:last+1])
}
