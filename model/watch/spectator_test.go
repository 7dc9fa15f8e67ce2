package watch_test

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/apptest"
)

// shipSquares counts the marks of ships that have not been hit.
func shipSquares(frame string) int { return strings.Count(frame, "■") }

func TestAWatcherSeesShotsThenFleetsThenTheRematch(t *testing.T) {
	for _, size := range []tea.WindowSizeMsg{{Width: 40, Height: 18}, {Width: 80, Height: 24}, {Width: 160, Height: 48}} {
		host, guest := apptest.OverSSH(t)
		watcher := host.ConnectNewcomer()
		see := func(texts ...string) {
			t.Helper()
			watcher.Notice()
			watcher.Expect(texts...)
			watcher.ExpectNo("larger window")
			apptest.ExpectToFit(t, watcher.Screen(), size.Width, size.Height)
		}
		watcher.Send(size)
		see("Bob is playing Ann", "Watch", "Take seat")
		watcher.Press(". enter")
		see("Ann is aiming")
		host.Press("e5 enter")
		see("E5", "Bob is aiming")
		watcher.ExpectRest()
		during := watcher.Screen()

		guest.Notice()
		guest.Press("x y")
		see("Bob resigned. Ann wins.")
		if size.Width == 80 && shipSquares(watcher.Screen()) <= shipSquares(during) {
			t.Errorf("no fleets at the end:\n%s", watcher.Screen())
		}
		guest.Press(". enter")
		host.Notice()
		host.Press(". enter")
		see("Both are placing ships")
		if watcher.Press("esc"); !watcher.Quit {
			t.Error("Esc did not leave")
		}
	}
}

func TestAWatchersFramesDoNotDependOnUnseenShips(t *testing.T) {
	frames := func(fleet string) string {
		host := apptest.Play(t, apptest.HostOf("classic"))
		host.Connect().Press("Bob enter " + fleet + " . enter")
		host.Notice()
		host.Press(fleet + " . enter")
		watcher := host.ConnectNewcomer()
		question := watcher.App.View()
		watcher.Press(". enter")
		watcher.Expect("Ann is aiming")
		return question + watcher.App.View()
	}
	if one, other := frames("s"), frames("s s"); one != other {
		t.Errorf("the games can be told apart:\n%s\n%s", one, other)
	}
}
