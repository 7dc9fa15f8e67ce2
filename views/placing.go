package views

import (
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Placing is the screen on which a player lays out a fleet.
type Placing struct {
	Rules battleship.Rules
	Level string // of the computer, if one plays
	Name  string
	Board sea.Board
	// Ghost is the next ship, at the cursor. It is nil once all are placed.
	Ghost  *battleship.Ship
	Fits   bool
	Moving bool   // Ghost is a placed ship that was picked up, and Board lacks it
	Aside  string // what the other player is doing
	Prompt layout.Prompt
}

// Placing draws a fleet being placed. Its button, once there is one, is item 0.
func (page Page) Placing(s Placing) layout.Frame {
	p := page.layout()
	status, button := "fleet ready", p.Buttons(layout.Button{Label: "Confirm fleet", Key: "enter"})
	if s.Ghost != nil {
		status, button = fmt.Sprintf("ship %d of %d", len(s.Board.Ships)+1, len(s.Rules.Fleet)), draw.Block{}
	}
	if s.Moving {
		status = "moving a ship"
	}
	body := fullPlacing
	switch {
	case p.Small:
		body = smallPlacing
	case p.Scale > layout.Normal:
		body = largePlacing
	}
	status = p.HeaderStatus("BATTLESHIP", p.Seat[s.Board.Owner].Render(s.Name)+" · "+status, status)
	return p.Compose("BATTLESHIP", rulesAndLevel(s.Rules, s.Level), status, body(p, s, button))
}

// The widths of what stands beside a fleet being placed, in full and at the least.
const (
	sidePanelWidth = 36
	minPanelWidth  = 23
)

func fullPlacing(p *layout.Page, s Placing, button draw.Block) draw.Block {
	board := sea.DrawPlacing(p, s.Board, sea.ArtFor(p), s.Ghost, s.Fits)
	top := draw.Apart(3, board, placingPanel(p, s, button, sidePanelWidth))
	return draw.Stack(draw.Left, top, draw.Blank, draw.Text(p.PromptLines(s.Prompt, top.Size.X)...).AtLeast(0, 3))
}

func largePlacing(p *layout.Page, s Placing, button draw.Block) draw.Block {
	width := p.TitleSize().X
	// The words have no border: it would be sent to the terminal again at each move of the ship.
	words := draw.StackFitting(draw.Centre, layout.MessagePanelRows,
		draw.Always(p.CentredPrompt(s.Prompt, width)),
		draw.Always(button),
		draw.IfRoom(1, draw.Paragraph(p.Faint, draw.Centre, s.Aside, width)),
	)
	return draw.StackFitting(draw.Centre, p.BodyHeight,
		draw.Always(sea.DrawPlacing(p, s.Board, sea.ArtFor(p), s.Ghost, s.Fits)),
		draw.IfRoom(1, largeChecklist(p, s, sea.FleetWidth(p))),
		draw.IfRoom(2, draw.Blank),
		draw.Always(words.AtLeast(0, layout.MessagePanelRows)),
	)
}

func smallPlacing(p *layout.Page, s Placing, button draw.Block) draw.Block {
	for _, art := range []*sea.Art{sea.ArtFor(p), &sea.NarrowArt} {
		if room := p.Width - sea.SizeOf(s.Board, art).X - sea.SmallBoardGap; room >= minPanelWidth {
			board := sea.DrawPlacing(p, s.Board, art, s.Ghost, s.Fits)
			panel := placingPanel(p, s, button, min(room, sidePanelWidth))
			top := draw.Apart(sea.SmallBoardGap, board, panel)
			prompt := draw.Text(p.PromptLines(s.Prompt, top.Size.X)...).AtLeast(0, sea.MinTextRows)
			return draw.StackFitting(draw.Left, p.BodyHeight,
				draw.Always(top),
				draw.IfRoom(1, draw.Blank),
				draw.Always(prompt),
			)
		}
	}
	board := sea.DrawPlacing(p, s.Board, sea.ArtFor(p), s.Ghost, s.Fits)
	width, list := p.TextWidth(board), checklist(p, s).AtLeast(board.Size.X, 0)
	top := draw.StackFitting(draw.Left, p.BodyHeight-sea.MinTextRows-1,
		draw.Always(board),
		draw.IfRoom(1, draw.Stack(draw.Left, list, draw.Blank)),
	)
	// The words keep one size, so that the board never moves under the mouse.
	rows := draw.Clamp(p.BodyHeight-top.Size.Y, 1, sea.MinTextRows+2)
	words := draw.StackFitting(draw.Left, rows,
		draw.Always(draw.Text(p.PromptLines(s.Prompt, width)...)),
		draw.IfRoom(1, button),
		draw.IfRoom(2, draw.Paragraph(p.Faint, draw.Left, s.Aside, width)),
	)
	return draw.Stack(draw.Centre, top, words.Window(0, draw.Pt(width, rows)).AtLeast(width, rows))
}

func placingPanel(p *layout.Page, s Placing, button draw.Block, width int) draw.Block {
	aside := draw.Text(draw.Wrapped(p.Faint, s.Aside, width)...)
	panel := draw.Stack(draw.Left, draw.Blank, checklist(p, s), draw.Blank, button.AtLeast(0, 1), draw.Blank, aside)
	return panel.AtLeast(width, 0)
}

// waiting returns the ships still to be placed, the next one first.
func (s Placing) waiting() []battleship.Class {
	waiting := s.Rules.Fleet[min(len(s.Board.Ships), len(s.Rules.Fleet)):]
	if s.Moving && s.Ghost != nil && len(waiting) > 0 {
		waiting = append([]battleship.Class{s.Ghost.Class}, waiting[1:]...)
	}
	return waiting
}

// checklistHull draws a kind of ship in a glyph, with the number placed if the fleet has several.
func checklistHull(kind sea.Kind, glyph string) string {
	hull := strings.Repeat(glyph, kind.Size)
	if kind.Total > 1 {
		hull += fmt.Sprintf(" %d/%d", kind.Total-kind.Left, kind.Total)
	}
	return hull
}

// largeChecklist is a checklist that draws each kind of ship.
func largeChecklist(p *layout.Page, s Placing, width int) draw.Block {
	waiting := s.waiting()
	var entries []sea.FleetEntry
	for _, kind := range sea.Kinds(s.Rules.Fleet, waiting) {
		e := sea.FleetEntry{Class: kind.Class, Colour: draw.Ripple, Note: checklistHull(kind, "□")}
		switch {
		case kind.Left == 0:
			e.Colour, e.Note = draw.Steel, "✓ "+strings.Repeat("■", kind.Size)
		case kind.Class == waiting[0] && s.Ghost != nil:
			e.Colour, e.Note = draw.Lagoon, "▸ "+e.Note
		}
		entries = append(entries, e)
	}
	return sea.FleetPicture(p, entries, width)
}

// checklist lists the kinds of ship, ticking off those placed.
func checklist(p *layout.Page, s Placing) draw.Block {
	waiting := s.waiting()
	var lines []string
	for _, kind := range sea.Kinds(s.Rules.Fleet, waiting) {
		entry := func(glyph string) string {
			return draw.Padded(kind.Name, 12) + draw.Padded(checklistHull(kind, glyph), 9)
		}
		switch {
		case kind.Left == 0:
			lines = append(lines, "✓ "+entry("■"))
		case kind.Class == waiting[0] && s.Ghost != nil:
			lines = append(lines, p.Accent.Render("▸ "+entry("□")))
		default:
			lines = append(lines, p.Faint.Render("  "+entry("□")))
		}
	}
	return draw.Text(lines...)
}
