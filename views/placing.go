package views

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Placing is the screen on which a player lays out a fleet.
type Placing struct {
	Rules battleship.Rules
	Level string // of the computer, if one plays
	Name  string
	Board Board
	// Ghost is the next ship, at the cursor. It is nil once all are placed.
	Ghost  *battleship.Ship
	Fits   bool
	Moving bool   // Ghost is a placed ship that was picked up, and Board lacks it
	Aside  string // what the other player is doing
	Prompt Prompt
}

// Prompt is the line that tells a player what to do, or what went wrong.
type Prompt struct {
	Text    string
	Typed   string // a square being typed
	Problem string // shown instead of Text
}

func (t *Theme) prompt(p Prompt, width int) []string {
	switch {
	case p.Problem != "":
		return draw.Wrapped(t.alert, p.Problem, width)
	case p.Typed != "":
		typed := t.strong.Render("Square: "+p.Typed) + t.accent.Render("▏")
		return []string{firstFitting(width, typed+t.faint.Render("  enter acts · esc cancels"), typed)}
	default:
		return draw.Wrapped(t.strong, p.Text, width)
	}
}

// Placing draws a fleet being placed. Its button, once there is one, is item 0.
func (p Page) Placing(s Placing) Frame {
	t := p.theme()
	status, button := "fleet ready", t.buttons(Button{"Confirm fleet", "enter"})
	if s.Ghost != nil {
		status, button = fmt.Sprintf("ship %d of %d", len(s.Board.Ships)+1, len(s.Rules.Fleet)), draw.Block{}
	}
	if s.Moving {
		status = "moving a ship"
	}
	body := p.fullPlacing
	switch {
	case p.small():
		body = p.smallPlacing
	case p.scale() > normal:
		body = p.largePlacing
	}
	status = p.headerStatus("BATTLESHIP", t.seat[clampSeat(s.Board.Owner)].Render(s.Name)+" · "+status, status)
	return p.compose("BATTLESHIP", detail(s.Rules, s.Level), status, body(s, button))
}

// The widths of what stands beside a fleet being placed, in full and at the least.
const (
	sidePanelWidth = 36
	minPanelWidth  = 23
)

func (p Page) fullPlacing(s Placing, button draw.Block) draw.Block {
	top := draw.Beside(p.placingBoard(s, p.squareArt(), ""), draw.Space(3), p.placingPanel(s, button, sidePanelWidth))
	return draw.Stack(lipgloss.Left, top, draw.Blank, draw.Text(p.theme().prompt(s.Prompt, top.Size.X)...).AtLeast(0, 3))
}

func (p Page) largePlacing(s Placing, button draw.Block) draw.Block {
	t, width := p.theme(), p.titleSize().X
	// The words have no border, which each move of the ship would send again.
	words := stackFitting(lipgloss.Center, messagePanelRows,
		part{0, t.centredPrompt(s.Prompt, width)}, part{0, button}, part{1, paragraph(t.faint, lipgloss.Center, s.Aside, width)})
	return stackFitting(lipgloss.Center, p.bodyHeight(), part{0, p.placingBoard(s, p.squareArt(), "")},
		part{1, t.largeChecklist(s, p.fleetWidth())}, part{2, draw.Blank}, part{0, words.AtLeast(0, messagePanelRows)})
}

func (p Page) smallPlacing(s Placing, button draw.Block) draw.Block {
	t, foot := p.theme(), ""
	if s.Ghost != nil {
		foot = repeat("□", s.Ghost.Size) + " " + s.Ghost.Orientation.String()
	}
	for _, art := range []*squareArt{p.squareArt(), &narrowArt} {
		if room := p.width() - s.Board.size(art).X - smallBoardGap; room >= minPanelWidth {
			top := draw.Beside(p.placingBoard(s, art, foot), draw.Space(smallBoardGap), p.placingPanel(s, button, min(room, sidePanelWidth)))
			prompt := draw.Text(t.prompt(s.Prompt, top.Size.X)...).AtLeast(0, minTextRows)
			return stackFitting(lipgloss.Left, p.bodyHeight(), part{0, top}, part{1, draw.Blank}, part{0, prompt})
		}
	}
	board := p.placingBoard(s, p.squareArt(), foot)
	width, list := p.textWidth(board), t.checklist(s, board.Size.X).AtLeast(board.Size.X, 0)
	top := stackFitting(lipgloss.Left, p.bodyHeight()-minTextRows-1, part{0, board}, part{1, draw.Stack(lipgloss.Left, list, draw.Blank)})
	// The words keep one size, so that the board never moves under the mouse.
	rows := clamp(p.bodyHeight()-top.Size.Y, 1, minTextRows+2)
	words := stackFitting(lipgloss.Left, rows,
		part{0, draw.Text(t.prompt(s.Prompt, width)...)}, part{1, button}, part{2, paragraph(t.faint, lipgloss.Left, s.Aside, width)})
	return draw.Stack(lipgloss.Center, top, words.Window(0, draw.Pt(width, rows)).AtLeast(width, rows))
}

func (p Page) placingBoard(s Placing, art *squareArt, foot string) draw.Block {
	sea, board := p.drawSea(s.Board, art), s.Board
	if s.Ghost != nil {
		sea.ghost(*s.Ghost, s.Fits, board.Ships)
		board.Cursor = s.Ghost.Head
	}
	sea.clickable = true // to pick up a ship
	return p.bordered(sea, board, boardEdge{foot: foot})
}

func (p Page) placingPanel(s Placing, button draw.Block, width int) draw.Block {
	t := p.theme()
	aside := draw.Text(draw.Wrapped(t.faint, s.Aside, width)...)
	return draw.Stack(lipgloss.Left, draw.Blank, t.checklist(s, width), draw.Blank, button.AtLeast(0, 1), draw.Blank, aside).AtLeast(width, 0)
}

// waiting returns the ships still to be placed, the next one first.
func (s Placing) waiting() []battleship.Class {
	waiting := s.Rules.Fleet[min(len(s.Board.Ships), len(s.Rules.Fleet)):]
	if s.Moving && s.Ghost != nil && len(waiting) > 0 {
		waiting = append([]battleship.Class{s.Ghost.Class}, waiting[1:]...)
	}
	return waiting
}

// largeChecklist is a checklist that draws each kind of ship.
func (t *Theme) largeChecklist(s Placing, width int) draw.Block {
	waiting := s.waiting()
	var entries []fleetEntry
	for _, class := range slices.Compact(slices.Clone(s.Rules.Fleet)) {
		e, total, left := fleetEntry{class: class, colour: ripple}, countOf(s.Rules.Fleet, class), countOf(waiting, class)
		if total > 1 {
			e.note = fmt.Sprintf("%d/%d", total-left, total)
		}
		switch {
		case left == 0:
			e.colour, e.note = steel, "✓"
		case class == waiting[0] && s.Ghost != nil:
			e.colour, e.note = lagoon, "▸ "+cmp.Or(e.note, s.Ghost.Orientation.String())
		}
		entries = append(entries, e)
	}
	return t.fleetPicture(entries, width)
}

// checklist lists the kinds of ship, ticking off those placed.
func (t *Theme) checklist(s Placing, width int) draw.Block {
	waiting := s.waiting()
	var lines []string
	for _, class := range slices.Compact(slices.Clone(s.Rules.Fleet)) {
		total, left := countOf(s.Rules.Fleet, class), countOf(waiting, class)
		entry := func(glyph string) string {
			hull := repeat(glyph, class.Size)
			if total > 1 {
				hull += fmt.Sprintf(" %d/%d", total-left, total)
			}
			return draw.Padded(class.Name, 12) + draw.Padded(hull, 9)
		}
		switch {
		case left == 0:
			lines = append(lines, "✓ "+entry("■"))
		case class == waiting[0] && s.Ghost != nil:
			next := t.accent.Render("▸ " + entry("□"))
			if width >= minPanelWidth+len("horizontal") {
				next += s.Ghost.Orientation.String()
			}
			lines = append(lines, next)
		default:
			lines = append(lines, t.faint.Render("  "+entry("□")))
		}
	}
	return draw.Text(lines...)
}
