package model

import (
	"cmp"
	"errors"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

type fakeServer struct {
	open   bool
	invite Invite
	seat   GuestSeat
	leave  func()
}

func (s *fakeServer) Host(invite Invite, seat GuestSeat) (Hosting, error) {
	if invite.Listen == ":22" {
		return Hosting{}, errors.New("address already in use")
	}
	invite.Code = cmp.Or(invite.Code, "K7M-Q4X-TP9")
	s.open, s.invite, s.seat = true, invite, seat
	return Hosting{
		Invite: invite, Fingerprint: "SHA256:ju4bOTqEzmK0J7LV4lHwUu5SrxPb0d1bXHjdhF0c9Xo", Close: func() { s.open = false },
		Commands: []string{"ssh -p 2222 " + invite.Code + "@192.0.2.7", "ssh -p 2222 " + invite.Code + "@2001:db8::7"},
	}, nil
}

func (p *player) server() *fakeServer { return p.app.env.Server.(*fakeServer) }

func hostOf(rules string) screen.Destination {
	return screen.NewHostedGame{Setup: HostSetup{Name: "Ann", Rules: config.Preset(rules), Listen: DefaultListen}}
}

// connect seats a guest at the host's match.
func (p *player) connect() *player {
	var model tea.Model
	model, p.server().leave = p.server().seat(theme(termenv.TrueColor, false), 2)
	guest := drive(p.t, model, p.clock, p.library)
	p.notice()
	return guest
}

func (p *player) disconnect() {
	p.server().leave()
	p.notice()
}

// playOut has both fire at the squares in order until the game is over.
func playOut(host, guest *player) {
	for turn := 0; host.state() != over; turn++ {
		if turn > 1000 {
			host.t.Fatalf("the game does not end:\n%s", host.screen())
		}
		for _, p := range []*player{host, guest} {
			switch p.notice(); p.state() {
			case placing:
				p.press("s . enter")
			case aiming:
				p.fireAtNext()
			}
		}
	}
	guest.notice()
}

func TestEveryRuleSetPlaysOnTwoScreensAndARematchNeedsBoth(t *testing.T) {
	for _, rules := range battleship.Presets() {
		host := play(t, hostOf(rules.Name))
		guest := host.connect()
		guest.press("Bob enter")
		playOut(host, guest)
		guest.press(". enter")
		host.notice()
		guest.expect(" wins", "Waiting for Ann to agree")
		host.expect(" wins", "Bob wants a rematch")
		host.press(". enter")
		guest.notice()
		guest.expect("Bob · ship 1 of")
		host.expect("Ann · ship 1 of")
		if playOut(host, guest); host.saved().Volleys[0].Seat != engine.Two || len(host.library.invites) != 2 {
			t.Errorf("%s: the host began again, or an invite was not kept", rules.Name)
		}
	}
}

func TestEachSeesWhatTheOtherIsDoingWithoutBeingInterrupted(t *testing.T) {
	host := play(t, hostOf("classic"))
	host.expect("ssh -p 2222 K7M-Q4X-TP9@192.0.2.7", "SHA256:")
	guest := host.connect()
	host.expect("typing a name")
	host.press("c4")
	guest.press("ann enter s")
	guest.expect("ann 2 · fleet ready", "Ann is placing ships")
	guest.press("enter enter")
	guest.expect("Not your turn")
	host.notice()
	host.expect("ann 2 is ready", "Square: c4")
	host.press("enter s . enter")
	guest.notice()
	guest.press("right")
	guest.expect("Ann is aiming")
	host.expectRest()
	guest.expectRest()
}

func TestTheEnterThatRanSSHDoesNotFire(t *testing.T) {
	host := play(t, hostOf("classic"))
	host.connect().press("Bob enter s enter")
	host.press("s enter enter")
	host.disconnect()
	guest := host.connect()
	guest.hold("enter", 500*time.Millisecond)
	guest.expectState(aiming)
}

func TestTheGuestReachesNothingButTheGame(t *testing.T) {
	host := play(t, hostOf("classic"))
	guest := host.connect()
	guest.press("enter")
	playOut(host, guest)
	guest.press(". ctrl+z ?")
	guest.expectNo("suspend")
	guest.press("esc")
	guest.expectNo("menu")
	guest.press("n")
	guest.expect("Your seat is kept")
	if guest.press("y"); !guest.quit || !host.server().open {
		t.Error("the guest did not just leave")
	}
}

func TestAHostedGameContinuesWithTheSameAddressAndCode(t *testing.T) {
	host := play(t, openMenu)
	host.press("enter left left down down down down ctrl+u :22 enter enter")
	host.expect("Address already in use")
	host.press("up 23 enter enter")
	host.connect().press("Bob enter c3 enter")
	host.disconnect()
	host.expect("Bob is disconnected", "K7M-Q4X-TP9@")
	host.press("esc")
	host.expect("closes the port")
	if host.press("y"); host.server().open {
		t.Error("the port is still open")
	}

	host = host.restart()
	host.hold("enter", 500*time.Millisecond)
	if host.expect(":2223", "K7M-Q4X-TP9"); host.server().open {
		t.Error("listens before the player has agreed")
	}
	host.hold("space", 500*time.Millisecond)
	host.expect("SHA256:")
	host.connect().expect("Bob · ship 2 of 5")
	if got := host.server().invite; got != (Invite{Listen: ":2223", Code: "K7M-Q4X-TP9"}) {
		t.Errorf("hosting %+v", got)
	}
}

func TestTheGuestOfAHostNamedGuestIsAskedForAName(t *testing.T) {
	host := play(t, screen.NewHostedGame{Setup: HostSetup{Name: "Guest", Listen: DefaultListen}})
	host.press(". enter s")
	host = host.restart()
	host.press("enter . enter")
	host.connect().expect("Your name")
}

func TestAGuestWhoLeavesTakesBackTheirRematch(t *testing.T) {
	host := play(t, hostOf("classic"))
	guest := host.connect()
	guest.press("Bob enter")
	playOut(host, guest)
	guest.press(". enter")
	host.disconnect()
	host.expectNo("wants a rematch")
}

func TestOnlyTheSetUpForSSHExplainsThePort(t *testing.T) {
	p := play(t, openBattleshipSetup)
	p.press("?")
	p.expectNo("opens the port")
	p.press("esc left left ?")
	p.expect("opens the port")
}
