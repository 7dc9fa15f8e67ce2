package sea

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
)

// arrangement is how two boards share a window.
type arrangement uint8

const (
	sideBySide arrangement = iota
	stacked
	OneAtATime
)

// pairLayout is how a small window shows a game's boards.
type pairLayout struct {
	Arrangement arrangement
	art         *Art
	gap         int // between boards that are side by side
}

const (
	BoardGap      = 4
	SmallBoardGap = 2
	MinTextRows   = 3 // kept for words beside the boards
)

// Arrange chooses the best layout that a small window has room for.
func Arrange(p *layout.Page, boards [2]Board) pairLayout {
	wide, narrow := SizeOf(boards[0], ArtFor(p)), SizeOf(boards[0], &NarrowArt)
	heat := boards[0].Heat != nil || boards[1].Heat != nil // its figures need wide squares
	switch width := p.Width; {
	case width >= 2*wide.X+SmallBoardGap:
		return pairLayout{sideBySide, ArtFor(p), min(width-2*wide.X, BoardGap)}
	case width >= 2*narrow.X+SmallBoardGap && !heat:
		return pairLayout{sideBySide, &NarrowArt, min(width-2*narrow.X, BoardGap)}
	case p.BodyHeight >= 2*wide.Y+MinTextRows:
		return pairLayout{Arrangement: stacked, art: ArtFor(p)}
	default:
		return pairLayout{Arrangement: OneAtATime, art: ArtFor(p)}
	}
}

// Pair is a game's two boards, for a small window to arrange.
type Pair struct {
	Rules  battleship.Rules
	Boards [2]Board
	Shown  int  // the board to show, if only one fits
	Tab    bool // Tab turns to the other
	// Below, if set, returns what goes under a board in at most the given area.
	Below func(b Board, area draw.Point) draw.Block
}

// BoardInPlay returns the index of the board that matters most after volleys,
// or of the other one.
func BoardInPlay(boards [2]Board, volleys []battleship.Volley, other bool) int {
	i := slices.IndexFunc(boards[:], func(b Board) bool { return b.Active })
	if i < 0 && len(volleys) > 0 {
		i = BoardFiredAt(boards, volleys[len(volleys)-1].Seat)
	}
	i = max(i, 0)
	if other {
		return 1 - i
	}
	return i
}

func BoardFiredAt(boards [2]Board, shooter engine.Seat) int {
	return max(slices.IndexFunc(boards[:], func(b Board) bool { return b.Owner != shooter }), 0)
}

// SmallPair arranges two boards in a small window, leaving textRows for words.
func SmallPair(p *layout.Page, pair Pair, textRows int) draw.Block {
	chosen := Arrange(p, pair.Boards)
	size := SizeOf(pair.Boards[0], chosen.art)
	spare := p.BodyHeight - textRows - size.Y
	if chosen.Arrangement == stacked {
		spare = (spare - size.Y) / 2
	}
	afloat := func(b Board) string { return fmt.Sprintf("%d afloat", len(b.Sea.Afloat(pair.Rules))) }
	column := func(b Board, edge Edge) draw.Block {
		board := Draw(p, b, chosen.art, edge)
		if pair.Below == nil || spare < 1 {
			return board
		}
		return draw.Stack(lipgloss.Left, board, pair.Below(b, draw.Pt(size.X-1, spare)).Shifted(1, 0))
	}
	if chosen.Arrangement == OneAtATime {
		shown, hidden := pair.Boards[pair.Shown], pair.Boards[1-pair.Shown]
		edge, lead, news := Edge{corner: afloat(shown)}, "", ", "+afloat(hidden)
		if pair.Tab {
			edge.key, lead = "tab", "tab: "
		}
		edge.Foot = lead + shortTitle(hidden.Title, size.X-edgeMargin-len(lead+news)) + news
		return column(shown, edge)
	}
	first, second := column(pair.Boards[0], Edge{Foot: afloat(pair.Boards[0])}), column(pair.Boards[1], Edge{Foot: afloat(pair.Boards[1])})
	if chosen.Arrangement == stacked {
		return draw.Stack(lipgloss.Left, first, second)
	}
	return draw.Beside(first, draw.Space(chosen.gap), second)
}

// SideBySide draws two boards side by side, and returns the width of the column
// that each is centred in. A small sea's column is wider, for the words below it.
func SideBySide(p *layout.Page, boards [2]Board) (draw.Block, int) {
	width := max(SizeOf(boards[0], ArtFor(p)).X, SizeOf(Board{}, &arts[layout.Normal]).X)
	column := func(b Board) draw.Block {
		board := Draw(p, b, ArtFor(p), Edge{})
		return board.Shifted((width-board.Size.X)/2, 0).AtLeast(width, 0)
	}
	return draw.Beside(column(boards[0]), draw.Space(BoardGap), column(boards[1])), width
}

func CentredBoard(p *layout.Page, b Board, width int) draw.Block {
	board := Draw(p, b, ArtFor(p), Edge{})
	return board.Shifted((width-board.Size.X)/2, 0).AtLeast(width, 0)
}
