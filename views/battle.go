package views

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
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
	// OtherBoard turns to the other board, in a window that holds only one.
	OtherBoard bool
}

// Battle draws two boards with what is afloat on each.
func (p Page) Battle(b Battle) Frame {
	const messageRows = 4
	t := p.theme()
	boards, column := p.boards(b.Boards)
	rosters := draw.Beside(p.roster(b.Rules, b.Boards[0], column-1).AtLeast(column+boardGap, 0), p.roster(b.Rules, b.Boards[1], column-1))

	width := boards.Size.X - 1
	message := append([]string{"", "", ""}, t.log(b.Names, b.Log, width)...)
	message = append(message, t.prompt(b.Prompt, width)...)
	body := draw.Stack(lipgloss.Left, boards, rosters.Shifted(1, 0), draw.Text(message[len(message)-messageRows:]...).Shifted(1, 0))
	return p.compose("BATTLESHIP", b.Rules.Name, fmt.Sprintf("%s · turn %d", t.score(b.Names, b.Score), b.Turn), body)
}

const boardGap = 4

// boards draws two boards side by side, and returns the width of one.
func (p Page) boards(boards [2]Board) (draw.Block, int) {
	left := p.board(boards[0])
	return draw.Beside(left, draw.Space(boardGap), p.board(boards[1])), left.Size.X
}

func (t *Theme) score(names [2]string, score engine.Score) string {
	figures := t.strong.Render(fmt.Sprintf("%d – %d", score[0], score[1]))
	if strings.ContainsAny(names[0]+names[1], "0123456789") { // "Player 1 0 – 1" reads badly
		figures = "(" + figures + ")"
	}
	return t.seat[0].Render(names[0]) + " " + figures + " " + t.seat[1].Render(names[1])
}

// log describes volleys. All but the latest are faint, and the latest is in the
// shooter's colour if it sank a ship.
func (t *Theme) log(names [2]string, volleys []battleship.Volley, width int) []string {
	var lines []string
	for i, volley := range volleys {
		fg := t.faint
		if i == len(volleys)-1 {
			fg = t.plain
			for _, shot := range volley.Shots {
				if shot.Result == battleship.Sunk {
					fg = t.seat[clampSeat(volley.Seat)]
				}
			}
		}
		lines = append(lines, draw.Wrapped(fg, volleyWords(names[clampSeat(volley.Seat)], volley.Shots), width)...)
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
