package views

import (
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// GameHeader is what heads every screen of a Battleship game.
type GameHeader struct {
	Rules battleship.Rules
	Names [2]string
	Score engine.Score
	Level string // of the computer, if one plays
}

// rulesAndLevel returns the header's words after the game's name.
func rulesAndLevel(rules battleship.Rules, level string) string {
	if level == "" {
		return rules.Name
	}
	return rules.Name + " · " + level
}

// Battle is the screen on which shots are aimed and land.
type Battle struct {
	GameHeader
	Turn   int
	Boards [2]sea.Board        // left and right
	Log    []battleship.Volley // the latest volleys, oldest first
	Note   string              // shown in place of the log
	Prompt layout.Prompt
	// OtherBoard turns to the other board, in a window that holds only one.
	OtherBoard  bool
	OneKeyboard bool // two people share it
}

// Battle draws two boards with what is afloat on each.
func (page Page) Battle(b Battle) layout.Frame {
	p := page.layout()
	turn := fmt.Sprintf("turn %d", b.Turn)
	body := fullBattle
	switch {
	case p.Small:
		body = smallBattle
	case p.Scale > layout.Normal:
		body = largeBattle
	}
	status := p.HeaderStatus("BATTLESHIP", p.Score(b.Names, b.Score)+" · "+turn, turn)
	return p.Compose("BATTLESHIP", rulesAndLevel(b.Rules, b.Level), status, body(p, b))
}

// unlessCovered returns the second board's roster, or as much empty room if that board is covered.
func (b Battle) unlessCovered(roster draw.Block) draw.Block {
	if b.Boards[1].Cover != nil {
		return draw.Space(roster.Size.X)
	}
	return roster
}

// messageRows is the height of the log and the prompt, where there is room.
const messageRows = 4

func fullBattle(p *layout.Page, b Battle) draw.Block {
	boards, column := sea.SideBySide(p, b.Boards)
	left, right := sea.Roster(p, b.Rules, b.Boards[0], column-1), sea.Roster(p, b.Rules, b.Boards[1], column-1)
	rosters := draw.Beside(left.AtLeast(column+sea.BoardGap, 0), b.unlessCovered(right))

	width := boards.Size.X - 1
	prompt := draw.Text(p.PromptLines(b.Prompt, width)...)
	room := draw.Pt(width, max(messageRows-prompt.Size.Y, 0))
	news := draw.Text(sea.FittedLog(p, b.Names, b.Log, room)...)
	switch {
	case b.Note != "":
		news = draw.Text(draw.WrappedAtMost(p.Accent, b.Note, width, room.Y)...)
	case room.Y == layout.MessagePanelRows && len(b.Log) > 0 && (len(b.Log) == 1 || !b.Rules.Salvo): // two salvos need the room
		news = sea.LargeLog(p, b.Names, b.Log, b.featured(), width)
	}
	news = news.Shifted(0, room.Y-news.Size.Y).Window(0, room)
	return draw.StackFitting(draw.Left, p.BodyHeight,
		draw.Always(boards), draw.Always(rosters.Shifted(1, 0)), draw.IfRoom(1, draw.Blank),
		draw.Always(draw.Stack(draw.Left, news, prompt).Shifted(1, 0)))
}

// largeMessageRows is the height of the message panel, with its border, and the prompt.
const largeMessageRows = layout.MessagePanelRows + 3

// featured returns whose result is drawn large: the player whose fleet is on show. At
// one keyboard their own shot is old news, so there, or with no fleet, it is whoever fired last.
func (b Battle) featured() engine.Seat {
	if own := b.Boards[1]; len(own.Ships) > 0 && !b.OneKeyboard || len(b.Log) == 0 {
		return own.Owner
	}
	return b.Log[len(b.Log)-1].Seat
}

func largeBattle(p *layout.Page, b Battle) draw.Block {
	width := sea.FleetWidth(p)
	boards := sea.Centred(p, b.Boards, [2]string{}, width)
	left, right := sea.LargeRoster(p, b.Rules, b.Boards[0], width), sea.LargeRoster(p, b.Rules, b.Boards[1], width)
	rosters := draw.Apart(sea.BoardGap, left, b.unlessCovered(right))
	if boards.Size.Y+rosters.Size.Y+largeMessageRows > p.BodyHeight { // a notice has pushed the rosters out
		afloat := [2]string{sea.Afloat(b.Rules, b.Boards[0], width), sea.Afloat(b.Rules, b.Boards[1], width)}
		boards = sea.Centred(p, b.Boards, afloat, width)
	}
	width = rosters.Size.X
	news := sea.LargeLog(p, b.Names, b.Log, b.featured(), width-4)
	if b.Note != "" {
		news = draw.Centred(p.Accent, b.Note, width-4)
	}
	return draw.StackFitting(draw.Left, p.BodyHeight,
		draw.Always(boards),
		draw.IfRoom(2, rosters),
		draw.IfRoom(1, p.MessagePanel(news, width)),
		draw.Always(p.CentredPrompt(b.Prompt, width)),
	)
}

func smallBattle(p *layout.Page, b Battle) draw.Block {
	boards := sea.SmallPair(p, sea.Pair{
		Rules: b.Rules, Boards: b.Boards, Shown: sea.BoardInPlay(b.Boards, b.Log, b.OtherBoard),
		Tab:   b.Boards[0].Active || b.Boards[1].Active,
		Below: func(board sea.Board, area draw.Point) draw.Block { return sea.SmallRoster(p, b.Rules, board, area) },
	}, sea.MinTextRows)
	// The message keeps one size, so that the boards never move under the mouse.
	width := p.TextWidth(boards)
	rows := draw.Clamp(p.BodyHeight-boards.Size.Y, 1, messageRows+2)
	prompt := p.PromptLines(b.Prompt, width)
	log := sea.FittedLog(p, b.Names, b.Log, draw.Pt(width, rows-len(prompt)))
	if b.Note != "" && rows > len(prompt) {
		log = draw.WrappedAtMost(p.Accent, b.Note, width, rows-len(prompt))
	}
	message := draw.Text(append(log, prompt...)...).Window(0, draw.Pt(width, rows))
	return draw.Stack(draw.Centre, boards, message.AtLeast(width, rows))
}
