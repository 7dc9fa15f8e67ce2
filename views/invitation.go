package views

import (
	"github.com/charmbracelet/lipgloss"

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
	if len(i.Commands) == 0 {
		i.Commands = []string{""}
	}
	t := p.theme()
	lines := []string{"", t.strong.Render("Send this line to your friend:"), "", "  " + t.accent.Render(i.Commands[0]), ""}
	if len(i.Commands) > 1 {
		lines = append(lines, t.faint.Render("Or, by this machine's other addresses:"))
		for _, command := range i.Commands[1:] {
			lines = append(lines, "  "+command)
		}
		lines = append(lines, "")
	}
	lines = append(lines,
		t.faint.Render("The first time, their ssh asks them to accept this host key:"), "  "+i.Fingerprint, "",
		t.faint.Render("To copy from here, hold Shift while you select."), "",
	)
	body := draw.Stack(lipgloss.Center, t.framed(draw.Text(lines...)), draw.Blank, draw.Text("Waiting for your friend to connect…"))
	return p.compose("BATTLESHIP", i.Rules.Name, t.seat[0].Render(i.Names[0])+" · hosting", body)
}
