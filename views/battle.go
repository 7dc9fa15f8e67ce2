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
	Level string // of the computer, if one plays
}

// detail returns the header's words after the game's name.
func detail(rules battleship.Rules, level string) string {
	if level == "" {
		return rules.Name
	}
	return rules.Name + " · " + level
}

// Battle is the screen on which shots are aimed and land.
type Battle struct {
	Contest
	Turn   int
	Boards [2]Board            // left and right
	Log    []battleship.Volley // the latest volleys, oldest first
	Note   string              // shown in place of the log
	Prompt Prompt
	// OtherBoard turns to the other board, in a window that holds only one.
	OtherBoard bool
}

// Battle draws two boards with what is afloat on each.
func (p Page) Battle(b Battle) Frame {
	t, turn := p.theme(), fmt.Sprintf("turn %d", b.Turn)
	body := p.fullBattle
	switch {
	case p.small():
		body = p.smallBattle
	case p.scale() > normal:
		body = p.largeBattle
	}
	status := p.headerStatus("BATTLESHIP", t.score(b.Names, b.Score)+" · "+turn, turn)
	return p.compose("BATTLESHIP", detail(b.Rules, b.Level), status, body(b))
}

// messageRows is the height of the log and the prompt, where there is room.
const messageRows = 4

func (p Page) fullBattle(b Battle) draw.Block {
	t := p.theme()
	boards, column := p.boards(b.Boards)
	rosters := draw.Beside(p.roster(b.Rules, b.Boards[0], column-1).AtLeast(column+boardGap, 0), p.roster(b.Rules, b.Boards[1], column-1))

	width := boards.Size.X - 1
	message := append([]string{"", "", ""}, t.log(b.Names, b.Log, width)...)
	if b.Note != "" {
		message = append(message, draw.Wrapped(t.accent, b.Note, width)...)
	}
	message = append(message, t.prompt(b.Prompt, width)...)
	return draw.Stack(lipgloss.Left, boards, rosters.Shifted(1, 0), draw.Text(message[len(message)-messageRows:]...).Shifted(1, 0))
}

func (p Page) largeBattle(b Battle) draw.Block {
	t := p.theme()
	width := p.fleetWidth()
	boards := draw.Beside(p.centredBoard(b.Boards[0], width), draw.Space(boardGap), p.centredBoard(b.Boards[1], width))
	rosters := draw.Beside(t.largeRoster(b.Rules, b.Boards[0], width), draw.Space(boardGap), t.largeRoster(b.Rules, b.Boards[1], width))
	width = rosters.Size.X
	news := t.news(b.Names, b.Log, width-4)
	if b.Note != "" {
		news = draw.Centred(t.accent, b.Note, width-4)
	}
	return stackFitting(lipgloss.Left, p.bodyHeight(),
		part{0, boards}, part{2, rosters}, part{1, t.messagePanel(news, width)}, part{0, t.centredPrompt(b.Prompt, width)})
}

func (p Page) centredBoard(b Board, width int) draw.Block {
	board := p.board(b, p.squareArt(), boardEdge{})
	return board.Shifted((width-board.Size.X)/2, 0).AtLeast(width, 0)
}

func (p Page) smallBattle(b Battle) draw.Block {
	t := p.theme()
	boards := p.smallBoards(boardPair{
		rules: b.Rules, boards: b.Boards, shown: boardInPlay(b.Boards, b.Log, b.OtherBoard),
		tab:   b.Boards[0].Active || b.Boards[1].Active, // on a shot's result, any key moves on
		below: func(board Board, area draw.Point) draw.Block { return p.smallRoster(b.Rules, board, area) },
	}, minTextRows)
	// The message keeps one size, so that the boards never move under the mouse.
	width := p.textWidth(boards)
	rows := clamp(p.bodyHeight()-boards.Size.Y, 1, messageRows+2)
	prompt := t.prompt(b.Prompt, width)
	log := t.fittedLog(b.Names, b.Log, draw.Pt(width, rows-len(prompt)))
	if b.Note != "" && rows > len(prompt) {
		log = draw.Clamped(t.accent, b.Note, width, rows-len(prompt))
	}
	message := draw.Text(append(log, prompt...)...).Window(0, draw.Pt(width, rows))
	return draw.Stack(lipgloss.Center, boards, message.AtLeast(width, rows))
}

// textWidth returns the width of the words below boards: that of the boards,
// but no less than a prompt with the longest name needs.
func (p Page) textWidth(boards draw.Block) int {
	const longestPrompt = 42
	return min(max(boards.Size.X-2, longestPrompt), p.width())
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
	return t.wordedLog(names, volleys, width, volleyWords)
}

func (t *Theme) wordedLog(names [2]string, volleys []battleship.Volley, width int, words func(string, []battleship.Shot) string) []string {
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
		lines = append(lines, draw.Wrapped(fg, words(names[clampSeat(volley.Seat)], volley.Shots), width)...)
	}
	return lines
}

// fittedLog tells as much of the latest volleys as an area holds.
func (t *Theme) fittedLog(names [2]string, volleys []battleship.Volley, area draw.Point) []string {
	brief := func(name string, shots []battleship.Shot) string { return briefVolleyWords(name, shots, area.X) }
	var lines []string
	for ; len(volleys) > 0; volleys = volleys[1:] {
		lines = t.log(names, volleys, area.X)
		if len(lines) > area.Y {
			lines = t.wordedLog(names, volleys, area.X, brief)
		}
		if len(lines) <= area.Y {
			break
		}
	}
	return lines[:min(len(lines), max(area.Y, 0))]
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

// briefVolleyWords sums up a salvo that would not fit in width.
func briefVolleyWords(name string, shots []battleship.Shot, width int) string {
	full := volleyWords(name, shots)
	if len(shots) == 1 {
		return full
	}
	hits, sunk := 0, 0
	for _, shot := range shots {
		if shot.Result != battleship.Miss {
			hits++
		}
		if shot.Result == battleship.Sunk {
			sunk++
		}
	}
	brief := fmt.Sprintf(" fired %d: %s", len(shots), count(hits, "hit"))
	if sunk > 0 {
		brief += fmt.Sprintf(", %d sunk", sunk)
	}
	return firstFitting(width, full, shortened(name, width-len(brief)-1)+brief+".")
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
