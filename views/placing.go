package views

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Placing is the screen on which a player lays out a fleet.
type Placing struct {
	Rules battleship.Rules
	Name  string
	Board Board
	// Ghost is the next ship, at the cursor. It is nil once all are placed.
	Ghost  *battleship.Ship
	Fits   bool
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
		return []string{t.strong.Render("Square: "+p.Typed) + t.accent.Render("▏") + t.faint.Render("  enter acts · esc cancels")}
	default:
		return draw.Wrapped(t.strong, p.Text, width)
	}
}

// Placing draws a fleet being placed. Its button, once there is one, is item 0.
func (p Page) Placing(s Placing) Frame {
	t := p.theme()
	sea := p.drawSea(s.Board)
	status, below := "fleet ready", t.buttons(Button{"Confirm fleet", "enter"})
	if s.Ghost != nil {
		sea.ghost(*s.Ghost, s.Fits, s.Board.Ships)
		status, below = fmt.Sprintf("ship %d of %d", len(s.Board.Ships)+1, len(s.Rules.Fleet)), draw.Blank
	}
	const sideWidth = 36
	side := draw.Stack(lipgloss.Left, draw.Blank, t.checklist(s), draw.Blank, below, draw.Blank, draw.Text(draw.Wrapped(t.faint, s.Aside, sideWidth)...))
	top := draw.Beside(p.titled(sea, s.Board), draw.Space(3), side.AtLeast(sideWidth, 0))
	body := draw.Stack(lipgloss.Left, top, draw.Blank, draw.Text(t.prompt(s.Prompt, top.Size.X)...).AtLeast(0, 3))
	return p.compose("BATTLESHIP", s.Rules.Name, t.seat[clampSeat(s.Board.Owner)].Render(s.Name)+" · "+status, body)
}

// ghost draws the ship about to be placed. Squares that collide are marked,
// and so is the whole ship if it is only too close.
func (s seaPicture) ghost(ghost battleship.Ship, fits bool, placed battleship.Fleet) {
	var taken []battleship.Square
	for _, ship := range placed {
		taken = append(taken, ship.Squares()...)
	}
	collides := func(square battleship.Square) bool { return slices.Contains(taken, square) }
	tooClose := !fits && !slices.ContainsFunc(ghost.Squares(), collides)
	hull := lagoon
	if !fits {
		hull = coral
	}
	for i, square := range ghost.Squares() {
		glyph := '□'
		if tooClose || collides(square) {
			glyph = '!'
		}
		s.section(ghost, i, square, glyph, hull, coal)
	}
	s.cursor(ghost.Head)
}

// checklist lists the kinds of ship, ticking off those placed.
func (t *Theme) checklist(s Placing) draw.Block {
	waiting := s.Rules.Fleet[min(len(s.Board.Ships), len(s.Rules.Fleet)):]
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
			lines = append(lines, t.accent.Render("▸ "+entry("□"))+s.Ghost.Orientation.String())
		default:
			lines = append(lines, t.faint.Render("  "+entry("□")))
		}
	}
	return draw.Text(lines...)
}
