package battleship_test

import (
	"slices"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/display"
	"example.com/warroom/model/apptest"
)

func TestAGuestCanResignWatchTheReplayAndPlayAgain(t *testing.T) {
	host, guest := apptest.OverSSH(t)
	host.Press("e5 enter")
	guest.Notice()
	guest.Press("x y . r")
	guest.Expect("REPLAY")
	host.Notice()
	host.Expect("Bob resigned", "Ann wins")
	host.Press(". r esc . enter")
	guest.Notice()
	guest.Press("esc")
	guest.Expect("Ann wants a rematch")
	guest.Press(". enter")
	guest.ExpectState(apptest.Placing)
}

// The key is handled before the other screen's news has been delivered.
func TestAnAnswerThatCrossesTheOtherPlayersMoveIsHarmless(t *testing.T) {
	host, guest := apptest.OverSSH(t)
	host.Press("x")
	guest.Press("x y")
	host.Press("n")
	host.Expect("Bob resigned")

	host.Press(". y . r")
	guest.Press(". y")
	host.Press("esc")
	host.ExpectState(apptest.Placing)
}

func TestTheInvitationIsCopiedAndLeavesTheMouseAlone(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	host.Press("c")
	if want := []tea.Msg{display.Copy{Text: "ssh -p 2222 K7M-Q4X-TP9@192.0.2.7"}}; !slices.Equal(host.Effects, want) || host.App.Display().Mouse {
		t.Errorf("sent %v, with the mouse %v", host.Effects, host.App.Display().Mouse)
	}
	if host.Connect(); !host.App.Display().Mouse {
		t.Error("the mouse stays off")
	}
}

func TestAGuestIsToldWhileTheHostIsSuspended(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	guest := host.Connect()
	guest.Press("Bob enter")
	host.Press("ctrl+z")
	guest.Notice()
	guest.Expect("Ann has suspended the game")
	host.Press(".")
	guest.Notice()
	guest.ExpectNo("suspended")
}

func TestAGuestCannotMoveOnceTheHostHasLeft(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	guest := host.Connect()
	guest.Press("Bob enter")
	host.Press("esc y")
	saves := host.Library.Saves
	guest.Press("s")
	if guest.Expect("The host has left"); host.Library.Saves != saves {
		t.Error("a closed game was saved")
	}
}
