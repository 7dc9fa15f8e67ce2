package views

import (
	"cmp"
	"fmt"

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
	Named    bool       // the large letters name the winner, as two have played at this keyboard
	Aim      [2]float64 // of each seat whose aim is shown, once it is worked out
	Tips     [2]int     // taken by each seat
	Advice   string     // one line from the coach, once it is worked out
	Remarks  []string   // best first; as many are shown as fit
	// Problem, or else Note, is shown in place of the last shot.
	Problem, Note string
	// OtherBoard turns to the other board, in a window that holds only one.
	OtherBoard bool
}

// GameOver draws the winner, both fleets and the shots that each player took.
func (page Page) GameOver(a GameOver) layout.Frame {
	p := page.layout()
	status := p.HeaderStatus("BATTLESHIP", p.Score(a.Names, a.Score), fmt.Sprintf("%d – %d", a.Score[0], a.Score[1]))
	if p.Small {
		return smallGameOver(p, a, status)
	}
	return p.Compose("BATTLESHIP", rulesAndLevel(a.Rules, a.Level), status, fullGameOver(p, a))
}

func (a GameOver) banner(p *layout.Page, area draw.Point) draw.Block {
	word := layout.BannerWord(a.Lost)
	if winner, _ := a.Game.Outcome.Winner(); a.Named {
		word = cmp.Or(p.NameInLetters(a.Names[winner], area), word)
	}
	return p.Banner(word, area, !a.Lost, a.Progress)
}

func fullGameOver(p *layout.Page, a GameOver) draw.Block {
	boards, column := sea.SideBySide(p, a.Boards)
	half := min(column+2, (p.Width-3)/2) // a summary may be a little wider than its board
	summary := func(b sea.Board) draw.Block {
		line := shootingSummary(p, a, b, half)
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
	banner := a.banner(p, draw.Pt(boards.Size.X, p.ByScale(3, 5, 5)))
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
	pair.Below = func(b sea.Board, area draw.Point) draw.Block { return shootingSummary(p, a, b, area.X) }
	if sea.OneAtATime(p, a.Boards) {
		pair.Below = func(_ sea.Board, area draw.Point) draw.Block {
			own, other := shootingSummary(p, a, a.Boards[0], area.X), shootingSummary(p, a, a.Boards[1], area.X)
			return draw.Stack(draw.Left, own, other).Window(0, area)
		}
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
	headline := winner
	switch spare := area.Y - winner.Size.Y; {
	case area.Y < 1: // only the header has room for the winner
		seat, _ := a.Game.Outcome.Winner()
		status = fmt.Sprintf("%s · %d – %d", winner.String(), a.Score[seat], a.Score[seat.Other()])
		headline = draw.Block{}
	case spare >= 3: // the height of pixel letters
		headline = draw.Stack(draw.Centre, a.banner(p, draw.Pt(area.X, 3)), winner)
	case spare >= 1:
		headline = draw.Stack(draw.Centre, a.banner(p, draw.Pt(area.X, 1)), winner)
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

// shootingSummary says in one row how a board was shot at.
func shootingSummary(p *layout.Page, a GameOver, b sea.Board, width int) draw.Block {
	shooter := b.Owner.Other()
	shots, _ := a.Game.Tally(shooter)
	fired, aim, tips := ": "+words.Count(shots, "shot"), "", ""
	if shots == 0 {
		fired = ": no shots"
	}
	if a.Aim[shooter] > 0 {
		aim = ", aim " + draw.Percent(a.Aim[shooter], 1)
	}
	if a.Tips[shooter] > 0 {
		tips = ", " + words.Count(a.Tips[shooter], "tip")
	}
	const leastName = 3
	figures := draw.FirstFitting(width-leastName, fired+aim+tips, fired+cmp.Or(tips, aim), fired)
	return draw.Text(p.Seat[shooter].Render(draw.Shortened(a.Names[shooter], width-draw.Width(figures))) + figures)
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
