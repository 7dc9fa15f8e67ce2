package views

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Contest is what heads every screen of a Battleship game.
type Contest struct {
	Rules battleship.Rules
	Names [2]string
	Score engine.Score
}

// Battle is the screen on which shots are aimed and land.
type Battle struct {
	Contest
	Turn   int
	Boards [2]Board            // left and right
	Log    []battleship.Volley // the latest volleys, oldest first
	Prompt Prompt
}

// Battle draws two boards with what is afloat on each.
func (p Page) Battle(b Battle) Frame {
	const talkRows = 4
	t := p.Theme
	boards, column := p.boards(b.Boards)
	rosters := beside(p.roster(b.Rules, b.Boards[0], column-1).atLeast(column+boardGap, 0), p.roster(b.Rules, b.Boards[1], column-1))

	width := boards.size.x - 1
	talk := append([]string{"", "", ""}, t.log(b.Names, b.Log, width)...)
	talk = append(talk, t.prompt(b.Prompt, width)...)
	body := stack(lipgloss.Left, boards, rosters.shifted(1, 0), text(talk[len(talk)-talkRows:]...).shifted(1, 0))
	return p.compose("BATTLESHIP", b.Rules.Name, fmt.Sprintf("%s · turn %d", t.score(b.Names, b.Score), b.Turn), body)
}

const boardGap = 4

// boards draws two boards side by side, and returns the width of one.
func (p Page) boards(boards [2]Board) (block, int) {
	left := p.board(boards[0])
	return beside(left, space(boardGap), p.board(boards[1])), left.size.x
}

func (t *Theme) score(names [2]string, score engine.Score) string {
	figures := t.strong.draw(fmt.Sprintf("%d – %d", score[0], score[1]))
	if strings.ContainsAny(names[0]+names[1], "0123456789") { // "Player 1 0 – 1" reads badly
		figures = "(" + figures + ")"
	}
	return t.seat[0].draw(names[0]) + " " + figures + " " + t.seat[1].draw(names[1])
}

// log tells volleys in words. The latest stands out, and more so if it sank a ship.
func (t *Theme) log(names [2]string, volleys []battleship.Volley, width int) []string {
	var lines []string
	for i, volley := range volleys {
		ink := t.faint
		if i == len(volleys)-1 {
			ink = pen{}
			for _, shot := range volley.Shots {
				if shot.Result == battleship.Sunk {
					ink = t.seat[volley.Seat]
				}
			}
		}
		lines = append(lines, wrapped(ink, volleyWords(names[volley.Seat], volley.Shots), width)...)
	}
	return lines
}

func volleyWords(name string, shots []battleship.Shot) string {
	if len(shots) == 1 {
		return fmt.Sprintf("%s fired at %v: %s.", name, shots[0].Square, resultWords(shots[0]))
	}
	results := make([]string, len(shots))
	for i, shot := range shots {
		results[i] = shot.Square.String() + " " + resultWords(shot)
	}
	return name + " fired: " + strings.Join(results, ", ") + "."
}

func resultWords(shot battleship.Shot) string {
	switch shot.Result {
	case battleship.Sunk:
		return "sunk the " + shot.Ship.Name
	case battleship.Hit:
		return "hit"
	default:
		return "miss"
	}
}

// Handoff is the screen between two players at one keyboard.
type Handoff struct {
	Contest
	To      engine.Seat
	Log     []battleship.Volley
	Problem string
}

// Handoff draws no board at all. Its prompt is item 0.
func (p Page) Handoff(h Handoff) Frame {
	const width = 60
	t, name := p.Theme, h.Names[h.To]
	news := []string{t.faint.draw("No peeking, " + h.Names[h.To.Other()] + ".")}
	if len(h.Log) > 0 {
		news = t.log(h.Names, h.Log, width)
	}
	panel := t.framed(stack(lipgloss.Center,
		space(width), text(t.seat[h.To].draw("Pass the keyboard to "+name)), blank,
		text(news...), blank,
		text(t.button.draw("[ "+name+", press Enter ]")).leadsTo(Target{Kind: OnItem}), blank,
	))
	body := stack(lipgloss.Center, blank, blank, panel, blank, text(t.alert.draw(h.Problem)))
	return p.compose("BATTLESHIP", h.Rules.Name, t.score(h.Names, h.Score), body)
}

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
}

// Aftermath draws the winner, both fleets and how well each player shot.
func (p Page) Aftermath(a Aftermath) Frame {
	t := p.Theme
	boards, column := p.boards(a.Boards)
	var tallies [2]block
	for i, board := range a.Boards {
		shooter := board.Owner.Other()
		shots, hits := a.Game.Tally(shooter)
		figures := fmt.Sprintf(" %s, %s accuracy", count(shots, "shot"), percent(float64(hits), float64(shots)))
		name := strings.TrimRight(padded(a.Names[shooter], column-2-lipgloss.Width(figures)), " ")
		tallies[i] = text(" " + t.seat[shooter].draw(name) + ":" + figures)
	}

	winner, _ := a.Game.Outcome.Winner()
	word := "VICTORY"
	if a.Lost {
		word = "DEFEAT"
	}
	final := a.Game.Volleys[len(a.Game.Volleys)-1].Shots
	for len(final) > 1 && final[len(final)-1].Result != battleship.Sunk {
		final = final[:len(final)-1]
	}
	last := t.faint.draw(volleyWords(a.Names[winner], final[len(final)-1:]))
	if a.Problem != "" {
		last = t.alert.draw(a.Problem)
	} else if a.Note != "" {
		last = t.accent.draw(a.Note)
	}
	body := stack(lipgloss.Center,
		p.banner(word, point{boards.size.x, [...]int{compact: 3, roomy: 5, grand: 5}[p.scale()]}, !a.Lost, a.Progress),
		text(t.seat[winner].draw(a.Names[winner]+" wins")),
		stack(lipgloss.Left, boards, beside(tallies[0].atLeast(column+boardGap, 0), tallies[1])),
		text(last), t.buttons(a.Buttons...),
	)
	return p.compose("BATTLESHIP", a.Rules.Name, t.score(a.Names, a.Score), body)
}
