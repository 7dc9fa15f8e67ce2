package views

import "github.com/charmbracelet/lipgloss"

// Invitation is what a host sends to a friend.
type Invitation struct {
	Contest
	Commands    []string // likeliest first
	Fingerprint string
}

// Invitation draws the line to send, while the host waits.
func (p Page) Invitation(i Invitation) Frame {
	t := p.Theme
	lines := []string{"", t.strong.draw("Send this line to your friend:"), "", "  " + t.accent.draw(i.Commands[0]), ""}
	if len(i.Commands) > 1 {
		lines = append(lines, t.faint.draw("Or, by this machine's other addresses:"))
		for _, command := range i.Commands[1:] {
			lines = append(lines, "  "+command)
		}
		lines = append(lines, "")
	}
	lines = append(lines,
		t.faint.draw("The first time, their ssh asks them to accept this host key:"), "  "+i.Fingerprint, "",
		t.faint.draw("To copy from here, hold Shift while you select."), "",
	)
	body := stack(lipgloss.Center, t.framed(text(lines...)), blank, text("Waiting for your friend to connect…"))
	return p.compose("BATTLESHIP", i.Rules.Name, t.seat[0].draw(i.Names[0])+" · hosting", body)
}
