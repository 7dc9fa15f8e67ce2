package views

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Tournament is a league's table of results, or a cup's bracket. Each game is an
// option: its item is its Row, and its option is its Column.
type Tournament struct {
	Title, Format, Status string
	Champion              string
	Table                 []LeagueRow // in the order of both the rows and the columns
	Rounds                []CupRound  // the last holds only the champion's place
	Row, Column           int         // of the selected game; in a cup, its place in its round, and its round
	Caption               string      // of that game
}

// GameState is how a league's game stands for one of its players.
type GameState uint8

// The states of a game.
const (
	NoGame GameState = iota
	Hiding
	Fighting
	Won
	Lost
	WonByAbsence
	Absent
	NoResult
)

// Entrant is a player in a tournament.
type Entrant struct {
	Name     string
	You, Out bool
	InBattle bool // in a cup
}

// LeagueRow is a player, and their game against each of the others.
type LeagueRow struct {
	Entrant
	Played, Wins int
	Tiebreak     string // what puts them above the next, if they have as many wins
	Games        []GameState
}

// CupRound holds two places for each game.
type CupRound struct {
	Name   string
	Places []Entrant
}

// span is the rows or the columns on show, out of some total.
type span struct{ first, end, total int }

// around returns the span that has the cursor as near to its middle as can be.
func around(cursor, room, total int) span {
	first := max(min(cursor-room/2, total-room), 0)
	return span{first, min(first+room, total), total}
}

// Tournament draws a league or a cup, under a banner if there is room.
func (page Page) Tournament(t Tournament) layout.Frame {
	p := page.layout()
	const otherRows = 5 // the headings, the arrows and the caption
	part := leagueTable
	if len(t.Rounds) > 0 {
		part = cupBracket
	}
	body, rows, columns := part(p, t, p.BodyHeight-otherRows)
	more := []draw.Block{draw.Blank}
	for i, hidden := range []int{columns.first, rows.first, rows.total - rows.end, columns.total - columns.end} {
		if hidden > 0 {
			arrow := draw.Text(p.Faint.Render(fmt.Sprintf(" %c more ", []rune("←↑↓→")[i])))
			more = append(more, draw.ClickPresses(arrow, []string{"left", "up", "down", "right"}[i]))
		}
	}
	caption := draw.Centred(p.Strong, t.Caption, p.Width)
	if caption.Size.Y == 1 {
		caption = draw.Stack(draw.Centre, caption, draw.Text(p.Faint.Render(t.tiebreak(p.Width))))
	}
	body = draw.Stack(draw.Centre, body, draw.Beside(more...).AtLeast(0, p.ByScale(1, 2, 2)), caption)
	if area := draw.Pt(p.Width, min(p.BodyHeight-body.Size.Y-1, p.ByScale(5, 7, 7))); area.Y >= 3 && !p.Small {
		word := cmp.Or(p.NameInLetters(t.Champion, area), strings.TrimSuffix(p.NameInLetters(t.Title, area), " WINS"))
		banner := p.Banner(cmp.Or(word, strings.ToUpper(t.Format)), area, t.Champion != "", 1)
		body = draw.Stack(draw.Centre, banner, draw.Blank, body)
	}
	return p.Compose(t.Title, t.Format, t.Status, body)
}

// tiebreak explains the first tie from the selected row down, or else the first of all.
func (t Tournament) tiebreak(width int) string {
	for i := range t.Table {
		if row := t.Table[(t.Row+i)%len(t.Table)]; row.Tiebreak != "" {
			return draw.Shortened(draw.FirstFitting(width, "* "+row.Name+" is above the next on "+row.Tiebreak, "* "+row.Name+": "+row.Tiebreak), width)
		}
	}
	return ""
}

func entrantStyle(p *layout.Page, e Entrant) draw.Style {
	switch {
	case e.You:
		return p.Seat[1]
	case e.Out:
		return p.Faint
	default:
		return p.Strong
	}
}

func gameAt(row, column int) draw.Target {
	return draw.Target{Kind: draw.OnOption, Item: row, Option: column}
}

// leagueTable gives each player a row, which tells how they have done against the player of each column.
func leagueTable(p *layout.Page, t Tournament, height int) (_ draw.Block, rows, columns span) {
	const figures, leastCell, roomForWords = 10, 3, 8
	count, nameWidth := max(len(t.Table), 1), 4
	for _, row := range t.Table {
		nameWidth = min(max(nameWidth, draw.Width(row.Name)), p.Width/4)
	}
	room := p.Width - nameWidth - figures
	cell, ruled := min(max(room/count, leastCell), p.ByScale(10, 13, 16)), 2*count <= height
	rows, columns = around(t.Row, height, len(t.Table)), around(t.Column, room/cell, len(t.Table))
	centred := func(text string) string {
		text = draw.Shortened(text, cell-1)
		return draw.Padded(strings.Repeat(" ", (cell-draw.Width(text))/2)+text, cell)
	}
	looks := map[GameState]struct {
		mark, word string
		style      draw.Style
	}{
		NoGame: {"░", "░░░", p.Faint}, NoResult: {"–", "–", p.Faint},
		Hiding: {"·", "hiding", p.Faint}, Fighting: {"≈", "battle", p.Seat[1]},
		Won: {"W", "WON", p.Accent.Bold()}, Lost: {"L", "lost", p.Plain},
		WonByAbsence: {"w", "w/o", p.Accent}, Absent: {"a", "absent", p.Faint},
	}
	head := draw.Padded("", nameWidth+3) + "   Won "
	for x := columns.first; x < columns.end; x++ {
		label := fmt.Sprint(x + 1)
		if cell >= roomForWords {
			label = t.Table[x].Name
		}
		head += centred(label)
	}
	lines := []draw.Block{draw.Text(p.Faint.Render(head))}
	for y := rows.first; y < rows.end; y++ {
		row := t.Table[y]
		name := entrantStyle(p, row.Entrant).Render(draw.Padded(row.Name, nameWidth))
		score := fmt.Sprint(row.Wins, "/", row.Played)
		if row.Out { // which is why they are last, whatever they have won
			score = "out"
		}
		tied := " "
		if row.Tiebreak != "" {
			tied = "*"
		}
		line := draw.Text(fmt.Sprintf("%2d %s %5s%s", y+1, name, score, tied))
		for x := columns.first; x < min(columns.end, len(row.Games)); x++ {
			look := looks[row.Games[x]]
			if cell >= roomForWords {
				look.mark = look.word
			}
			game := draw.Text(look.style.Render(centred(look.mark)))
			if y == t.Row && x == t.Column {
				selected := "[" + draw.Padded(strings.TrimRight(centred(look.mark)[1:], " "), cell-2) + "]"
				game = draw.FocusAt(draw.Text(p.Button.Render(selected)), draw.Pt(0, 0))
			}
			line = draw.Beside(line, game.LeadsTo(gameAt(y, x)))
		}
		if ruled {
			lines = append(lines, draw.Text(p.Faint.Render(strings.Repeat("─", line.Size.X))))
		}
		lines = append(lines, line)
	}
	return draw.Stack(draw.Left, lines...), rows, columns
}

// cupBracket draws the rounds that fit, side by side. The first of them is packed
// closely, so that the late rounds of a large cup are not drawn far apart.
func cupBracket(p *layout.Page, t Tournament, height int) (_ draw.Block, rows, columns span) {
	const leastWidth = len(" Quarter-final")
	columns = around(t.Column, min(p.Width/leastWidth, p.ByScale(5, 6, 7)), len(t.Rounds))
	width := min(p.Width/(columns.end-columns.first), p.ByScale(20, 24, 28))
	places := len(t.Rounds[columns.first].Places)
	pitch := min(max((height+1)/max(places, 1)&^1, 1), 4) // even, so that each winner stands halfway
	var ys []int
	for i := range places {
		ys = append(ys, i*pitch)
	}
	total, cursor := (places-1)*pitch+1, 0
	var headings, bracket draw.Block
	for x := columns.first; x < columns.end; x++ {
		round, lines := t.Rounds[x], map[int]draw.Block{}
		var next []int
		for i, y := range ys[:min(len(ys), len(round.Places))] {
			selected := x == t.Column && i/2 == t.Row
			lines[y] = cupPlace(p, round.Places[i], selected, width-1).LeadsTo(gameAt(i/2, x))
			if i%2 == 0 {
				continue
			}
			// The winner's line leaves from the middle, or from the side that is nearer to their next opponent.
			top := ys[i-1]
			out := (top + y + 1 - i/2%2) / 2
			for at := top; at <= y; at++ {
				joint := map[[3]bool]string{
					{true, false, false}: "╮", {true, false, true}: "┬", {false, false, true}: "├",
					{false, true, false}: "╯", {false, true, true}: "┴", {false, false, false}: "│",
				}[[3]bool{at == top, at == y, at == out}]
				lines[at] = draw.Beside(lines[at].AtLeast(width-1, 1), draw.Text(p.Faint.Render(joint)))
			}
			if next = append(next, out); selected {
				cursor = out
			}
		}
		column := make([]draw.Block, max(total, 0))
		for y := range column {
			column[y] = lines[y].AtLeast(width, 1)
		}
		headings = draw.Beside(headings, draw.Text(p.Accent.Render(draw.Padded(" "+round.Name, width))))
		bracket, ys = draw.Beside(bracket, draw.Stack(draw.Left, column...)), next
	}
	rows = around(cursor, height, total)
	headings = headings.AtLeast(0, 1+min(max(height-total, 0), 1))
	return draw.Stack(draw.Left, headings, bracket.Window(rows.first, draw.Pt(p.Width, height))), rows, columns
}

// cupPlace draws a name on a line, which is waves during a battle.
func cupPlace(p *layout.Page, e Entrant, selected bool, width int) draw.Block {
	label, style, stroke, ink := "", entrantStyle(p, e), "─", p.Faint
	if name := draw.Shortened(e.Name, width-2); selected {
		label, style = "▸"+name+" ", p.Button
	} else if name != "" {
		label = " " + name + " "
	}
	if e.InBattle {
		stroke, ink = "≈", p.Accent
	}
	line := draw.Text(style.Render(label) + ink.Render(strings.Repeat(stroke, width-draw.Width(label))))
	if selected {
		return draw.FocusAt(line, draw.Pt(0, 0))
	}
	return line
}
