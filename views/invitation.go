package views

import (
	"math"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Invitation is what a host sends to a friend.
type Invitation struct {
	GameHeader
	Commands    []string // likeliest first
	Fingerprint string
	Copied      bool // the first command has been offered to the clipboard
}

// Invitation draws the line to send, while the host waits.
func (page Page) Invitation(i Invitation) layout.Frame {
	p := page.layout()
	waiting := draw.Text("Waiting for your friend to connect…")
	text := invitationText(p, i, math.MaxInt16, "  ", math.MaxInt16)
	framed := text.Shifted(0, 1).AtLeast(0, text.Size.Y+2).Framed(p.Accent, 2)
	body := draw.Stack(draw.Centre, framed, draw.Blank, waiting)
	if body.Size.X > p.Width || body.Size.Y > p.BodyHeight {
		// A border would be selected along with a line that is broken.
		body = draw.Stack(draw.Left, invitationText(p, i, p.Width, "", p.BodyHeight-2), draw.Blank, waiting)
	}
	return p.Compose("BATTLESHIP", i.Rules.Name, p.Seat[0].Render(i.Names[0])+" · hosting", body)
}

// invitationText breaks the first command and the fingerprint but never cuts
// them. The other commands, and then the gaps, give way to the height.
func invitationText(p *layout.Page, i Invitation, width int, indent string, height int) draw.Block {
	say := func(style draw.Style, sentence string) []string { return draw.Wrapped(style, sentence, width) }
	quote := func(style draw.Style, text string) []string {
		return say(style, indent+ansi.Hardwrap(text, width, true))
	}
	advice := say(p.Faint, "Press c to copy the line, or select it with the mouse.")
	if i.Copied {
		advice = say(p.Strong, "Offered to the clipboard. If it does not paste, select it.")
	}
	gap := []string{""}
	top := slices.Concat(say(p.Strong, "Send this line to your friend:"), gap, quote(p.Accent, i.Commands[0]), gap)
	aboutKey := say(p.Faint, "The first time, their ssh asks them to accept this host key:")
	bottom := slices.Concat(aboutKey, quote(p.Plain, i.Fingerprint), gap, advice)
	var others []string
	for _, command := range i.Commands[1:] {
		more := others
		if more == nil {
			more = say(p.Faint, "Or, by this machine's other addresses:")
		}
		more = slices.Concat(more, quote(p.Plain, command))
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
