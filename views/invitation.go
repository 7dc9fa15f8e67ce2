package views

import (
	"math"
	"slices"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/views/internal/draw"
)

// Invitation is what a host sends to a friend.
type Invitation struct {
	Contest
	Commands    []string // likeliest first
	Fingerprint string
	Copied      bool // the first command has been copied
}

// Invitation draws the line to send, while the host waits.
func (p Page) Invitation(i Invitation) Frame {
	t := p.theme()
	waiting := draw.Text("Waiting for your friend to connect…")
	text := p.invitationText(i, math.MaxInt16, "  ", math.MaxInt16)
	body := draw.Stack(lipgloss.Center, t.framed(text.Shifted(0, 1).AtLeast(0, text.Size.Y+2)), draw.Blank, waiting)
	if body.Size.X > p.width() || body.Size.Y > p.bodyHeight() {
		// A border would be selected along with a line that is broken.
		body = draw.Stack(lipgloss.Left, p.invitationText(i, p.width(), "", p.bodyHeight()-2), draw.Blank, waiting)
	}
	return p.compose("BATTLESHIP", i.Rules.Name, t.seat[0].Render(i.Names[0])+" · hosting", body)
}

// invitationText breaks the first command and the fingerprint but never cuts
// them. The other commands, and then the gaps, give way to the height.
func (p Page) invitationText(i Invitation, width int, indent string, height int) draw.Block {
	t := p.theme()
	say := func(style lipgloss.Style, sentence string) []string { return draw.Wrapped(style, sentence, width) }
	quote := func(style lipgloss.Style, text string) []string {
		return say(style, indent+ansi.Hardwrap(text, width, true))
	}
	if len(i.Commands) == 0 {
		i.Commands = []string{""}
	}
	advice := say(t.faint, "Press c to copy the line, or select it with the mouse.")
	if i.Copied {
		advice = say(t.strong, "✓ Copied. If it does not paste, select it with the mouse.")
	}
	gap := []string{""}
	top := slices.Concat(say(t.strong, "Send this line to your friend:"), gap, quote(t.accent, i.Commands[0]), gap)
	bottom := slices.Concat(say(t.faint, "The first time, their ssh asks them to accept this host key:"), quote(t.plain, i.Fingerprint), gap, advice)
	var others []string
	for _, command := range i.Commands[1:] {
		more := others
		if more == nil {
			more = say(t.faint, "Or, by this machine's other addresses:")
		}
		more = slices.Concat(more, quote(t.plain, command))
		if len(top)+len(more)+len(gap)+len(bottom) <= height {
			others = more
		}
	}
	if others != nil {
		others = append(others, gap...)
	}
	lines := slices.Concat(top, others, bottom)
	if len(lines) > height {
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	}
	return draw.Text(lines...)
}
