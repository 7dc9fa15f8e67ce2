package model

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/match"
	"example.com/warroom/model/internal/screen"
)

func against(opponent Opponent, rules string) screen.Destination {
	return battleshipOf(BattleshipSetup{Names: [2]string{"Ann"}, Opponent: opponent, Rules: config.Preset(rules)})
}

// sweep plays on to the end, firing at the squares in order.
func (p *player) sweep() {
	p.t.Helper()
	for range 1000 {
		switch p.state() {
		case over:
			return
		case placing:
			p.press("s . enter .")
		case handoff, result:
			p.press(". enter .")
		case aiming:
			p.fireAtNext()
		default:
			p.wait(match.ComputerPause)
		}
	}
	p.t.Fatalf("the game does not end:\n%s", p.screen())
}

func (p *player) fireAtNext() {
	seen := p.saved()
	for square, left := battleship.Square(0), seen.ShotsDue(); left > 0; square++ {
		if seen.Rules.CheckTarget(seen.Seas[seen.Turn.Other()], square) == nil {
			p.press(square.String() + " enter")
			left--
		}
	}
	if seen.Rules.Salvo {
		p.press("enter")
	}
}

func TestEveryOpponentPlaysEveryRuleSetAndARematch(t *testing.T) {
	for _, opponent := range []Opponent{Easy, Normal, Hard, Master, Friend} {
		for _, rules := range battleship.Presets() {
			p := play(t, against(opponent, rules.Name), still)
			for game := range 2 {
				p.sweep()
				p.expect(" wins", rules.Name)
				expectToFit(t, p.app.View(), 80, 24)
				if first := p.saved().Volleys[0].Seat; first != engine.Seat(game) {
					t.Errorf("%s, %s: seat %d began game %d", opponent, rules.Name, first, game)
				}
				p.press(". y")
			}
		}
	}
}

func TestLosingShowsTheWinnersFleet(t *testing.T) {
	p := play(t, against(Hard, "classic"))
	p.sweep()
	p.expect("Computer wins", "■")
}

func TestAShotIsRefusedWhileTheComputerMoves(t *testing.T) {
	p := play(t, against(Normal, "classic"))
	p.press("s enter enter right enter")
	p.expect("Not your turn")
	p.wait(match.ComputerPause - time.Millisecond)
	p.expectNo("Computer fired")
	p.expectRest()
	p.expect("Computer fired", "Ann fired at A1", "A2 was not fired. Now take your shot", "turn 2")
}

func TestTheFirstShotIsFiveKeysFromTheMenu(t *testing.T) {
	p := play(t, openMenu)
	p.press("enter enter s enter enter")
	p.expect("Player 1 fired at A1", "Computer is aiming")
}

func TestScattersDoNotChangeTheComputer(t *testing.T) {
	var ends []string
	for _, keys := range []string{"", "s s u u"} {
		p := play(t, against(Hard, "classic"), still)
		p.press(keys + " " + rowsAToE + " . enter")
		p.sweep()
		ends = append(ends, p.screen())
	}
	if ends[0] != ends[1] {
		t.Errorf("the games differ:\n%s\n%s", ends[0], ends[1])
	}
}

func TestHardLearnsAcrossPlayAgain(t *testing.T) {
	p := play(t, against(Hard, "classic"), still)
	shots := 0
	for range 4 {
		p.press("b2 enter d6 enter f2 enter h7 enter j3 enter . enter")
		p.sweep()
		shots, _ = p.saved().Tally(engine.Two)
		p.press(". y .")
	}
	if shots > 20 {
		t.Errorf("took %d shots for a fleet that it had seen three times", shots)
	}
}

func TestHardAndMasterLearnFromSavedGames(t *testing.T) {
	for _, level := range []Opponent{Hard, Master} {
		library, shots := newFakeLibrary(t), 0
		for _, opponent := range []Opponent{Easy, Easy, Easy, level} {
			p := play(t, against(opponent, "classic"), library.use, still)
			p.press("b2 enter d6 enter f2 enter h7 enter j3 enter . enter")
			p.sweep()
			shots, _ = p.saved().Tally(engine.Two)
		}
		if shots > 20 {
			t.Errorf("%s took %d shots for a fleet that is in three saved games", level, shots)
		}
	}
}

func TestMarkingASalvo(t *testing.T) {
	p := play(t, against(Friend, "salvo")).toFirstShot("s", rowsAToE)
	p.press("e1 enter e2 space j9 enter enter a1 enter g5 enter g6 enter")
	p.expect("salvo is ready")
	p.press("space")
	p.expect("mark shot 5 of 5")
	p.press("g7 enter g8 space")
	p.expect("Every shot is marked")
	p.press("enter")
	p.expect("E1 hit, E2 sunk the Destroyer, A1 hit, G5 miss, G7 miss")
	p.press(pass)
	p.expect("mark shot 1 of 4")
}

func TestAHitInAStreakStaysInAiming(t *testing.T) {
	p := play(t, against(Friend, "streak")).toFirstShot("s", rowsAToE)
	p.press("a1 enter a2 enter")
	p.expectState(aiming)
	p.press("j1 enter")
	p.expectState(result)
}

func TestAFleetWithNoRoomLeftIsTold(t *testing.T) {
	fleet := append(slices.Repeat([]battleship.Class{{Name: "Boat", Size: 1}}, 7), battleship.Class{Name: "Carrier", Size: 5})
	p := play(t, battleshipOf(BattleshipSetup{Opponent: Friend, Rules: battleship.Rules{Fleet: fleet}}))
	p.press("b5 enter e5 enter h5 enter j5 enter e2 enter e8 enter e10 enter")
	p.expect("no room left for the Carrier")
	p.press("s")
	p.expectState(confirming)
}

var sharedScreen = battleshipOf(BattleshipSetup{Names: annAndBob, Opponent: Friend, Rules: battleship.Classic(), SharedScreen: true})

func TestASharedScreenShowsNoShipsAndNeverStops(t *testing.T) {
	var frames []string
	for _, ann := range []string{rowsFToJ, strings.ReplaceAll(rowsFToJ, "1", "4")} {
		p := play(t, sharedScreen)
		p.press(ann + " . enter")
		p.expect("Pass the keyboard to Bob")
		p.press(". enter . " + rowsAToE + " . enter .")
		p.hold("enter", 500*time.Millisecond)
		p.press("right")
		p.expect("Ann fired at A1: hit", "Bob, take your shot", "Ann's waters", "Bob's waters")
		p.press("c3 enter")
		p.expect("Ann, take your shot")
		frames = append(frames, p.app.View())
	}
	if frames[0] != frames[1] {
		t.Errorf("the frames depend on Ann's fleet:\n%s\n%s", frames[0], frames[1])
	}
}

func TestTheSetUpScreensOfferTheVariants(t *testing.T) {
	p := play(t, openBattleshipSetup)
	p.press("right down left left left enter ?")
	p.expect("russian rules", "4 Boats (1)", "may not touch", "until you miss")
	if level := p.library.settings.Opponent; level != Hard {
		t.Errorf("level %q", level)
	}

	p = play(t, openWarSetup)
	p.press("j j j l j l j l")
	p.click("kept in order")
	p.press("enter")
	p.expect("round 1 of 25")
	if got, want := p.savedWar().Rules, (war.Rules{FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder, Rounds: 25}); got != want {
		t.Errorf("rules %+v", got)
	}
}
