package model_test

import (
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// playOut has both fire at the squares in order until the game is over.
func playOut(host, guest *apptest.Player) {
	for turn := 0; host.State() != apptest.Over; turn++ {
		if turn > 1000 {
			host.T.Fatalf("the game does not end:\n%s", host.Screen())
		}
		for _, p := range []*apptest.Player{host, guest} {
			switch p.Notice(); p.State() {
			case apptest.Placing:
				p.Press("s . enter")
			case apptest.Aiming:
				p.FireAtNext()
			}
		}
	}
	guest.Notice()
}

func TestEachSeesWhatTheOtherIsDoingWithoutBeingInterrupted(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	host.Expect("ssh -p 2222 K7M-Q4X-TP9@192.0.2.7", "SHA256:")
	guest := host.Connect()
	host.Expect("typing a name")
	host.Press("c4")
	guest.Press("ann enter s")
	guest.Expect("ann 2 · fleet ready", "Ann is placing ships")
	guest.Press("enter enter")
	guest.Expect("Not your turn")
	host.Notice()
	host.Expect("ann 2 is ready", "Square: c4")
	host.Press("enter s . enter")
	guest.Notice()
	guest.Press("right")
	guest.Expect("Ann is aiming")
	host.ExpectRest()
	guest.ExpectRest()
}

func TestTheEnterThatRanSSHDoesNotFire(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	host.Connect().Press("Bob enter s enter")
	host.Press("s enter enter")
	host.Disconnect()
	guest := host.Connect()
	guest.Hold("enter", 500*time.Millisecond)
	guest.ExpectState(apptest.Aiming)
}

func TestTheGuestReachesNothingButTheGame(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	guest := host.Connect()
	guest.Press("enter")
	playOut(host, guest)
	guest.Press(". ctrl+z ?")
	guest.ExpectNo("suspend")
	guest.Press("esc")
	guest.ExpectNo("menu")
	guest.Press("n")
	guest.Expect("Your seat is kept")
	if guest.Press("y"); !guest.Quit || !host.Server().Open {
		t.Error("the guest did not just leave")
	}
}

func TestAHostedGameContinuesWithTheSameAddressAndCode(t *testing.T) {
	host := apptest.Play(t, apptest.OpenMenu)
	host.Press("enter left left down down down down ctrl+u :22 enter enter")
	host.Expect("Address already in use")
	host.Press("up 23 enter enter")
	host.Connect().Press("Bob enter c3 enter")
	host.Disconnect()
	host.Expect("Bob is disconnected", "K7M-Q4X-TP9@")
	host.Press("esc")
	host.Expect("closes the port")
	if host.Press("y"); host.Server().Open {
		t.Error("the port is still open")
	}

	host = host.Restart()
	host.Hold("enter", 500*time.Millisecond)
	host.Expect("ship 1 of 5", "Waiting for Bob to connect")
	host.Connect().Expect("Bob · ship 2 of 5")
	if got := host.Server().Invite; got != (library.Invite{Listen: ":2223", Code: "K7M-Q4X-TP9"}) {
		t.Errorf("hosting %+v", got)
	}
}

func TestTheGuestOfAHostNamedGuestIsAskedForAName(t *testing.T) {
	host := apptest.Play(t, screen.NewHostedGame{Name: "Guest", Listen: library.DefaultListen})
	host.Press(". enter s")
	host = host.Restart()
	host.Press("enter")
	host.Connect().Expect("Your name")
}

func TestAGuestWhoLeavesTakesBackTheirRematch(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	guest := host.Connect()
	guest.Press("Bob enter")
	playOut(host, guest)
	guest.Press(". enter")
	host.Disconnect()
	host.ExpectNo("wants a rematch")
}

func TestOnlyTheSetUpForSSHExplainsThePort(t *testing.T) {
	p := apptest.Play(t, apptest.OpenBattleshipSetup)
	p.Press("?")
	p.ExpectNo("opens the port")
	p.Press("esc left left ?")
	p.Expect("opens the port")
}

// leftUnfinished returns a library with a hosted game in which Ann has fired at E5.
func leftUnfinished(t *testing.T, invite library.Invite) *apptest.Library {
	host, _ := apptest.OverSSH(t)
	host.Press("e5 enter")
	host.Library.Crash()
	host.Library.Invites[host.Library.Order[0]] = invite
	return host.Library
}

func TestContinueAsksOnlyForAnAddressThatCannotBeHad(t *testing.T) {
	for listen, cause := range map[string]string{":22": "Address already in use", "": "address was not kept"} {
		host := apptest.Play(t, apptest.OpenMenu, leftUnfinished(t, library.Invite{Listen: listen, Code: "OLD"}).Use)
		if host.Press("enter"); host.Server().Open {
			t.Errorf("%q: listens unasked", listen)
		}
		host.Expect("Listen on", cause)
		host.Press(". down ctrl+u :2224 enter down enter")
		host.Expect("Send this line", "OLD@")
		host.ExpectNo("unfinished")
	}
}

func TestANewInvitationOffersTheUnfinishedGame(t *testing.T) {
	old := library.Invite{Listen: ":2223", Code: "OLD"}
	kept := leftUnfinished(t, old)
	host := apptest.Play(t, apptest.HostOf("classic"), kept.Use)
	host.Expect("K7M-Q4X-TP9@", "game with Bob is unfinished")
	host.Press("g")
	host.Expect("Ann fired at E5")
	if server := host.Server(); !server.Open || server.Invite != old || len(kept.Order) != 1 {
		t.Errorf("hosting %+v, with the games %v", server.Invite, kept.Order)
	}
	host.Connect().Expect("Bob, take your shot")

	second := apptest.Play(t, apptest.HostOf("classic"), kept.Use)
	second.Press("g")
	second.Expect("open elsewhere")
}

func TestTheHostIsToldOfATakenSeatUntilTheyFire(t *testing.T) {
	host, _ := apptest.OverSSH(t)
	host.Press("e5 enter c4")
	third := host.ConnectNewcomer()
	third.Hold("enter", 500*time.Millisecond)
	third.Expect("Bob is playing Ann", "Watch")
	third.Press(". t . a1 enter")
	host.Notice()
	host.Expect("Somebody else took Bob's seat", "Bob fired at A1", "c4")
	host.Press(". enter")
	host.ExpectNo("Somebody else")
}

// plainServer has only the method that guest.Server asks for.
type plainServer struct{ guest.Server }

func TestAServerNeedNotHaveVisitors(t *testing.T) {
	server := new(apptest.Server)
	apptest.Play(t, apptest.HostOf("classic"), func(c *screen.Config) { c.Server = plainServer{server} }).Expect("K7M-Q4X-TP9@")
}

func TestWhoeverTakesTheSeatHasNotAskedForARematch(t *testing.T) {
	host, guest := apptest.OverSSH(t)
	guest.Press("x y . enter")
	host.ConnectNewcomer().Press("t")
	host.Notice()
	host.ExpectNo("wants a rematch")
}
