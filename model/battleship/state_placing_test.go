package battleship_test

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// heads returns the saved fleet of seat One, such as "A1h B1v".
func heads(p *apptest.Player) string {
	var heads []string
	for _, ship := range p.Saved().Fleet {
		heads = append(heads, ship.Head.String()+ship.Orientation.String()[:1])
	}
	return strings.Join(heads, " ")
}

func expectHeads(p *apptest.Player, want string) {
	p.T.Helper()
	if got := heads(p); got != want {
		p.T.Fatalf("the fleet is %s, want %s:\n%s", got, want, p.Screen())
	}
}

func TestAPlacedShipMovesAndIsNeverLost(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Press(apptest.RowsAToE + " tab g2 enter")
	expectHeads(p, "G2h B1h C1h D1h E1h")
	p.Press("c2 enter up enter")
	p.Expect("Not a valid placement: the Cruiser would overlap the Battleship")
	p.Press("esc j9 enter")
	p.Expect("no ship at J9")
	p.Press("e1 enter r a9 enter u tab down")
	expectHeads(p, "G2h B1h C1h D1h E1h")
	p = p.Restart()
	p.Press("enter")
	p.ExpectState(apptest.Confirming)
}

func TestAShipIsDraggedByWhereItWasGripped(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Press(apptest.RowsAToE)
	x, y := p.Find("│ A")
	p.Mouse(x+11, y, tea.MouseButtonLeft) // A3
	p.Send(tea.MouseMsg{X: x + 17, Y: y + 7, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
	p.Send(tea.MouseMsg{X: x + 17, Y: y + 7, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
	expectHeads(p, "H3h B1h C1h D1h E1h")
}

func TestTheNextShipAppearsOnFreeWaterAndTwoRotationsCancel(t *testing.T) {
	for _, rules := range battleship.Presets() {
		p := apptest.Play(t, apptest.Against(library.Easy, rules.Name))
		p.Press(strings.Repeat("enter ", len(rules.Fleet)))
		p.ExpectState(apptest.Confirming)
	}
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("enter r " + strings.Repeat("down right ", 10) + "r r")
	p.Expect("Battleship: G10")
}

func TestThePreviousFleetIsOnlyEverYourOwn(t *testing.T) {
	const anns, bobs = "F1h G1h H1h I1h J1h", "A1h B1h C1h D1h E1h"
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
	friends := func(names ...string) *apptest.Player {
		p.Library.Crash()
		next := apptest.Play(t, apptest.BattleshipOf(match.Setup{Names: [2]string(names), Opponent: library.Friend}), p.Library.Use)
		next.Press("p")
		return next
	}
	friends("Ann", "Bob").Expect("no previous fleet") // an unfinished game is still secret
	p.Library.Held[p.Library.Order[0]] = true
	p.Press("x y . y . p")
	expectHeads(p, anns)
	expectHeads(friends("Bob", "Ann"), bobs)
	friends("Cy", "Ann").Expect("no previous fleet")

	host := apptest.Play(t, apptest.HostOf("classic"), p.Library.Use)
	guest := host.Connect()
	guest.Press("Bob enter p")
	guest.Expect("no previous fleet")
}

func TestTheGhostStaysOnTheBoardInEveryCorner(t *testing.T) {
	far := func(key string) string { return strings.Repeat(key+" ", 12) }
	for placed, class := range battleship.Classic().Fleet {
		for _, corner := range []string{far("up") + far("left"), far("k") + far("l"), far("j") + far("h"), far("down") + far("right")} {
			for _, turn := range []string{"", "r"} {
				p := apptest.Play(t, apptest.HotSeat)
				for _, head := range []string{"c3", "d3", "e3", "f3"}[:placed] {
					p.Press(head + " enter")
				}
				p.Press(corner + turn + " " + corner + "space")
				if fleet := p.Saved().Fleet; len(fleet) != placed+1 || len(fleet[placed].Squares()) != class.Size {
					t.Fatalf("%s did not fit:\n%s", class.Name, p.Screen())
				}
			}
		}
	}
}

func TestInvalidPlacementsSayWhy(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("a7 enter")
	p.Expect("Not a valid placement: the Carrier would run off the board.")
	p.Press("enter up enter")
	p.Expect("Not a valid placement: the Battleship would overlap the Carrier.", "[!]", "ship 2 of 5")
}

func TestUndoTakesBackAShipOrAScatter(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("c3 enter s")
	p.ExpectState(apptest.Confirming)
	first := p.Saved().Fleet
	if p.Press("s"); first[0].Head.String() != "C3" || p.Saved().Fleet[0] == first[0] {
		t.Errorf("scattered %v, then %v", first, p.Saved().Fleet)
	}
	p.Press("u backspace")
	p.Expect("ship 2 of 5")
	p.Press("u u")
	p.Expect("place your Carrier: C3")
}

func TestADoubledEnterDoesNotConfirmTheFleet(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press(apptest.RowsAToE + " enter")
	p.ExpectState(apptest.Confirming)
	p.Wait(screen.SettleTime)
	p.Press("enter")
	p.ExpectState(apptest.Switching)
}

func TestAFleetWithNoRoomLeftIsTold(t *testing.T) {
	fleet := append(slices.Repeat([]battleship.Class{{Name: "Boat", Size: 1}}, 7), battleship.Class{Name: "Carrier", Size: 5})
	p := apptest.Play(t, apptest.BattleshipOf(match.Setup{Opponent: library.Friend, Rules: battleship.Rules{Fleet: fleet}}))
	p.Press("b5 enter e5 enter h5 enter j5 enter e2 enter e8 enter e10 enter")
	p.Expect("no room left for the Carrier")
	p.Press("s")
	p.ExpectState(apptest.Confirming)
}

func TestNothingOfOnePlayersPlacingReachesTheNext(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("r a1 enter a3 enter a5 enter a7 enter f9 enter . enter . enter .")
	p.Expect("Bob, place your Carrier: A1", "horizontal")
	p.Press("u")
	p.Expect("Bob · ship 1 of 5")
	p.ExpectNo("■")
}
