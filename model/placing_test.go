package model

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
)

// heads returns the saved fleet of seat One, such as "A1h B1v".
func (p *player) heads() string {
	var heads []string
	for _, ship := range p.saved().Fleet {
		heads = append(heads, ship.Head.String()+ship.Orientation.String()[:1])
	}
	return strings.Join(heads, " ")
}

func (p *player) expectHeads(want string) {
	p.t.Helper()
	if got := p.heads(); got != want {
		p.t.Fatalf("the fleet is %s, want %s:\n%s", got, want, p.screen())
	}
}

func TestAPlacedShipMovesAndIsNeverLost(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.press(rowsAToE + " tab g2 enter")
	p.expectHeads("G2h B1h C1h D1h E1h")
	p.press("c2 enter up enter")
	p.expect("Not a valid placement: the Cruiser would overlap the Battleship")
	p.press("esc j9 enter")
	p.expect("no ship at J9")
	p.press("e1 enter r a9 enter u tab down")
	p.expectHeads("G2h B1h C1h D1h E1h")
	p = p.restart()
	p.press("enter")
	p.expectState(confirming)
}

func TestAShipIsDraggedByWhereItWasGripped(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.press(rowsAToE)
	x, y := p.find("│ A")
	p.mouse(x+11, y, tea.MouseButtonLeft) // A3
	p.send(tea.MouseMsg{X: x + 17, Y: y + 7, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
	p.send(tea.MouseMsg{X: x + 17, Y: y + 7, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
	p.expectHeads("H3h B1h C1h D1h E1h")
}

func TestTheNextShipAppearsOnFreeWaterAndTwoRotationsCancel(t *testing.T) {
	for _, rules := range battleship.Presets() {
		p := play(t, against(Easy, rules.Name))
		p.press(strings.Repeat("enter ", len(rules.Fleet)))
		p.expectState(confirming)
	}
	p := play(t, hotSeat)
	p.press("enter r " + strings.Repeat("down right ", 10) + "r r")
	p.expect("Battleship: G10")
}

func TestThePreviousFleetIsOnlyEverYourOwn(t *testing.T) {
	const anns, bobs = "F1h G1h H1h I1h J1h", "A1h B1h C1h D1h E1h"
	p := play(t, hotSeat).toFirstShot(rowsFToJ, rowsAToE)
	friends := func(names ...string) *player {
		p.library.crash()
		next := play(t, battleshipOf(BattleshipSetup{Names: [2]string(names), Opponent: Friend}), p.library.use)
		next.press("p")
		return next
	}
	friends("Ann", "Bob").expect("no previous fleet") // an unfinished game is still secret
	p.library.held[p.library.order[0]] = true
	p.press("x y . y . p")
	p.expectHeads(anns)
	friends("Bob", "Ann").expectHeads(bobs)
	friends("Cy", "Ann").expect("no previous fleet")

	host := play(t, hostOf("classic"), p.library.use)
	guest := host.connect()
	guest.press("Bob enter p")
	guest.expect("no previous fleet")
}

func TestASmallSeaBoundsTheCursorAndTypedSquares(t *testing.T) {
	p := play(t, against(Easy, "quick"))
	p.press("s enter " + strings.Repeat("down right ", 9))
	p.expect("take your shot: G7")
	p.press("h1 enter")
	p.expect("rows run from A to G")
}
