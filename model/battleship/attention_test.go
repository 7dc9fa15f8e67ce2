package battleship_test

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestTheTitleKeepsToTheGlyphs(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"), func(c *screen.Config) { c.Theme = apptest.Theme(termenv.Ascii, true) })
	guest := host.Connect()
	guest.Paste("José")
	guest.Press("enter")
	host.Notice()
	host.Press("s . enter .")
	if got := host.App.Display().Title; got != "Waiting for Jose - warroom" {
		t.Errorf("the title is %q", got)
	}
}

func TestTheBellAndTheTitleCallAPlayerWhoMayHaveLookedAway(t *testing.T) {
	host, guest := apptest.OverSSH(t)
	expectRings := func(p *apptest.Player, want int, title string) {
		t.Helper()
		if p.Notice(); len(p.Effects) != want || p.App.Display().Title != title+" - warroom" {
			t.Errorf("rang %d times under the title %q, want %d and %q", len(p.Effects), p.App.Display().Title, want, title)
		}
		p.Effects = nil
	}
	expectRings(host, 1, "Your turn") // the guest joined
	host.Press("a1 enter")
	expectRings(guest, 0, "Your turn")
	expectRings(host, 0, "Waiting for Bob")
	host.Wait(11 * time.Second)
	guest.Press("a1 enter")
	expectRings(host, 1, "Your turn")
	guest.Send(tea.BlurMsg{})
	host.Press("a2 enter")
	expectRings(guest, 1, "Your turn")

	host.Press(", up up right esc")
	host.Wait(11 * time.Second)
	guest.Press("a2 enter")
	expectRings(host, 0, "Your turn") // the bell is off
}
