package views

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// arrangement is how two boards share a window.
type arrangement uint8

const (
	sideBySide arrangement = iota
	stacked
	oneAtATime
)

// boardLayout is how a small window shows a game's boards.
type boardLayout struct {
	arrangement arrangement
	art         *squareArt
	gap         int // between boards that are side by side
}

const (
	boardGap      = 4
	smallBoardGap = 2
	minTextRows   = 3 // kept for words beside the boards
)

// boardLayout chooses the best layout that a small window has room for.
func (p Page) boardLayout(boards [2]Board) boardLayout {
	wide, narrow := boards[0].size(p.squareArt()), boards[0].size(&narrowArt)
	heat := boards[0].Heat != nil || boards[1].Heat != nil // its figures need wide squares
	switch width := p.width(); {
	case width >= 2*wide.X+smallBoardGap:
		return boardLayout{sideBySide, p.squareArt(), min(width-2*wide.X, boardGap)}
	case width >= 2*narrow.X+smallBoardGap && !heat:
		return boardLayout{sideBySide, &narrowArt, min(width-2*narrow.X, boardGap)}
	case p.bodyHeight() >= 2*wide.Y+minTextRows:
		return boardLayout{arrangement: stacked, art: p.squareArt()}
	default:
		return boardLayout{arrangement: oneAtATime, art: p.squareArt()}
	}
}

// boardPair is a game's two boards, for a small window to arrange.
type boardPair struct {
	rules  battleship.Rules
	boards [2]Board
	shown  int  // the board to show, if only one fits
	tab    bool // Tab turns to the other
	// below, if set, returns what goes under a board in at most the given area.
	below func(b Board, area draw.Point) draw.Block
}

// boardInPlay returns the index of the board that matters most after volleys,
// or of the other one.
func boardInPlay(boards [2]Board, volleys []battleship.Volley, other bool) int {
	i := slices.IndexFunc(boards[:], func(b Board) bool { return b.Active })
	if i < 0 && len(volleys) > 0 {
		i = boardFiredAt(boards, volleys[len(volleys)-1].Seat)
	}
	i = max(i, 0)
	if other {
		return 1 - i
	}
	return i
}

func boardFiredAt(boards [2]Board, shooter engine.Seat) int {
	return max(slices.IndexFunc(boards[:], func(b Board) bool { return b.Owner != shooter }), 0)
}

// smallBoards arranges two boards in a small window, leaving textRows for words.
func (p Page) smallBoards(pair boardPair, textRows int) draw.Block {
	layout := p.boardLayout(pair.boards)
	size := pair.boards[0].size(layout.art)
	spare := p.bodyHeight() - textRows - size.Y
	if layout.arrangement == stacked {
		spare = (spare - size.Y) / 2
	}
	afloat := func(b Board) string { return fmt.Sprintf("%d afloat", len(b.Sea.Afloat(pair.rules))) }
	column := func(b Board, edge boardEdge) draw.Block {
		board := p.board(b, layout.art, edge)
		if pair.below == nil || spare < 1 {
			return board
		}
		return draw.Stack(lipgloss.Left, board, pair.below(b, draw.Pt(size.X-1, spare)).Shifted(1, 0))
	}
	if layout.arrangement == oneAtATime {
		shown, hidden := pair.boards[pair.shown], pair.boards[1-pair.shown]
		edge, lead, news := boardEdge{corner: afloat(shown)}, "", ", "+afloat(hidden)
		if pair.tab {
			edge.key, lead = "tab", "tab: "
		}
		edge.foot = lead + shortTitle(hidden.Title, size.X-edgeMargin-len(lead+news)) + news
		return column(shown, edge)
	}
	first, second := column(pair.boards[0], boardEdge{foot: afloat(pair.boards[0])}), column(pair.boards[1], boardEdge{foot: afloat(pair.boards[1])})
	if layout.arrangement == stacked {
		return draw.Stack(lipgloss.Left, first, second)
	}
	return draw.Beside(first, draw.Space(layout.gap), second)
}

// boards draws two boards side by side, and returns the width of the column
// that each is centred in. A small sea's column is wider, for the words below it.
func (p Page) boards(boards [2]Board) (draw.Block, int) {
	width := max(boards[0].size(p.squareArt()).X, Board{}.size(&squareArts[normal]).X)
	column := func(b Board) draw.Block {
		board := p.board(b, p.squareArt(), boardEdge{})
		return board.Shifted((width-board.Size.X)/2, 0).AtLeast(width, 0)
	}
	return draw.Beside(column(boards[0]), draw.Space(boardGap), column(boards[1])), width
}
