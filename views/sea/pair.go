package sea

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// The space around boards.
const (
	BoardGap      = 4 // the columns between two boards
	SmallBoardGap = 2 // the fewest columns between them in a small window
	MinTextRows   = 3 // the rows kept for words below them
)

// sideBySideArt returns the art in which two boards fit across a small window, or nil.
func sideBySideArt(p *layout.Page, boards [2]Board) *Art {
	fits := func(art *Art) bool { return p.Width >= 2*SizeOf(boards[0], art).X+SmallBoardGap }
	switch heat := boards[0].Heat != nil || boards[1].Heat != nil; {
	case fits(ArtFor(p)):
		return ArtFor(p)
	case fits(&NarrowArt) && !heat: // the figures of a heat map need wide squares
		return &NarrowArt
	}
	return nil
}

// OneAtATime reports whether a small window holds two boards neither side by side nor stacked.
func OneAtATime(p *layout.Page, boards [2]Board) bool {
	return sideBySideArt(p, boards) == nil && p.BodyHeight < 2*SizeOf(boards[0], ArtFor(p)).Y+MinTextRows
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

// BoardFiredAt returns the index of the board that a shooter fires at.
func BoardFiredAt(boards [2]Board, shooter engine.Seat) int {
	return max(slices.IndexFunc(boards[:], func(b Board) bool { return b.Owner != shooter }), 0)
}

// SmallPair arranges two boards in a small window, leaving textRows for words.
func SmallPair(p *layout.Page, pair Pair, textRows int) draw.Block {
	across, alone := sideBySideArt(p, pair.Boards), OneAtATime(p, pair.Boards)
	art, stacked := cmp.Or(across, ArtFor(p)), across == nil && !alone
	size := SizeOf(pair.Boards[0], art)
	spare := p.BodyHeight - textRows - size.Y
	if stacked {
		spare = (spare - size.Y) / 2
	}
	room := size.X - edgeMargin
	column := func(b Board, edge borderText) draw.Block {
		board := drawBoard(p, b, art, edge)
		if pair.Below == nil || spare < 1 {
			return board
		}
		below := pair.Below(b, draw.Pt(size.X-1, spare))
		if b.Cover != nil {
			return board.AtLeast(0, size.Y+below.Size.Y)
		}
		return draw.Stack(draw.Left, board, below.Shifted(1, 0))
	}
	if alone {
		shown, hidden := pair.Boards[pair.Shown], pair.Boards[1-pair.Shown]
		edge := borderText{corner: Afloat(pair.Rules, shown, room-draw.Width(shown.Title)-cornerMargin)}
		lead, news := "", fmt.Sprintf(", %d afloat", len(hidden.Sea.Afloat(pair.Rules)))
		if pair.Tab {
			edge.key, lead = "tab", "tab: "
		}
		edge.foot = lead + shortTitle(hidden.Title, room-len(lead+news)) + news
		return column(shown, edge)
	}
	footed := func(b Board) draw.Block { return column(b, borderText{foot: Afloat(pair.Rules, b, room)}) }
	first, second := footed(pair.Boards[0]), footed(pair.Boards[1])
	if stacked {
		return draw.Stack(draw.Left, first, second)
	}
	return draw.Apart(min(p.Width-2*size.X, BoardGap), first, second)
}

// SideBySide draws two boards side by side, and returns the width of the column
// that each is centred in. A small sea's column is wider, for the words below it.
func SideBySide(p *layout.Page, boards [2]Board) (draw.Block, int) {
	width := max(SizeOf(boards[0], ArtFor(p)).X, SizeOf(Board{}, &arts[layout.Normal]).X)
	return Centred(p, boards, [2]string{}, width), width
}

// Centred draws two boards side by side, each in the middle of a column of the given
// width, and with its foot in its bottom border.
func Centred(p *layout.Page, boards [2]Board, feet [2]string, width int) draw.Block {
	column := func(i int) draw.Block {
		board := Draw(p, boards[i], feet[i])
		return board.Shifted((width-board.Size.X)/2, 0).AtLeast(width, 0)
	}
	return draw.Apart(BoardGap, column(0), column(1))
}
