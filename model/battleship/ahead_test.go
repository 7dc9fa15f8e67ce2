package battleship_test

import (
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/apptest"
	battleshipui "example.com/warroom/model/battleship"
	"example.com/warroom/model/screen"
)

// noSaver saves nothing, and refuses every move if it has an error.
type noSaver struct{ err error }

func (k noSaver) Save(table.Game) error { return k.err }
func (noSaver) Release()                {}

var clubFleet = daily.Fleet("2026-03-14")

// clubTable returns a table at which Ann is to shoot first, and both have clubFleet.
func clubTable(t *testing.T, rules string) *table.Table { return clubTableSavedBy(t, rules, noSaver{}) }

func clubTableSavedBy(t *testing.T, rules string, saver noSaver) *table.Table {
	fleets := [2]battleship.Fleet{clubFleet, clubFleet}
	return tableFor(t, record.Battleship{Rules: library.Preset(rules), Fleets: fleets, Confirmed: [2]bool{true, true}}, saver)
}

func member(t *testing.T, at *table.Table, seat engine.Seat) *apptest.Player {
	occupant := at.Sit(t.Context(), seat)
	options := battleshipui.Options{Seat: occupant, Leave: occupant.Leave, Resumed: true}
	options.Correspondence = &battleshipui.Correspondence{
		Stakes: func(table.State) battleshipui.Stakes { return battleshipui.Stakes{} },
	}
	p := apptest.Show(t, library.None, func(env *screen.Env) screen.Open { return screen.Opened(battleshipui.New(env, options)) })
	p.Press(".")
	return p
}

func TestAMemberHuntsAloneAndTheOtherThenPlaysAnOrdinaryGame(t *testing.T) {
	at := clubTable(t, "classic")
	bob := member(t, at, engine.Two)
	bob.Expect("Ann is away", "take your shot")
	bob.ExpectNo("next game")
	for _, ship := range clubFleet {
		for _, square := range ship.Squares() {
			bob.Press(square.String() + " enter")
		}
	}
	bob.Expect("Sunk in 17 shots", "n next game")
	bob.ExpectNo("type a square")
	bob.Press("esc")

	ann := member(t, at, engine.One)
	ann.ExpectNo("Bob fired")
	ann.Press("a1 enter")
	ann.Expect("Bob fired this shot earlier")
	ann.ExpectNo("Bob fired at")
	ann.ExpectNo("next game")
	ann.Press(".")
	ann.Expect("Bob fired at B6: hit", "take your shot")
	for square := range battleship.Square(16) {
		ann.ExpectNo("wins")
		ann.Expect("Bob is away, and fired earlier. Ann, take your shot")
		ann.Press((square + 1).String() + " enter .")
	}
	ann.Expect("Bob wins")
}

func TestAMemberWaitsHalfAMinuteAtMostAndNotForSomebodyWhoHasLeft(t *testing.T) {
	at := clubTable(t, "classic")
	ann, bob := member(t, at, engine.One), member(t, at, engine.Two)
	bob.Wait(28 * time.Second)
	bob.Expect("Ann is aiming")
	bob.ExpectNo("next game")
	bob.Wait(2 * time.Second)
	bob.Expect("firing ahead", "take your shot")
	bob.Press("a1 enter b")
	ann.Press("a1 enter .")
	bob.Notice()
	bob.Expect("Square: b", "Ann fired at A1")
	ann.Expect("Bob fired earlier. Ann, take your shot")
	bob.ExpectNo("earlier")
	bob.Press("esc")
	bob.Expect("Ann is aiming") // they are level again
	ann.Press("esc")
	bob.Notice()
	bob.Expect("Ann is away", "take your shot")
}

func TestASalvoWaitsForAMemberWhoIsAway(t *testing.T) {
	bob := member(t, clubTable(t, "salvo"), engine.Two)
	bob.Wait(time.Minute)
	bob.Expect("Ann is away", "cannot be fired ahead", "n next game")
}

func TestKeysWaitForASlowSaveAndNoShotIsLost(t *testing.T) {
	ann := member(t, clubTable(t, "classic"), engine.One)
	ann.Press("right")
	saved := ann.PressSlowly("enter")
	ann.Press("down")
	ann.Expect("take your shot: E6")
	ann.Wait(time.Second)
	ann.Expect("take your shot: E6", "Saving your move")
	ann.Press("enter")
	saved()
	ann.Expect("Ann fired at E6", "Ann fired at F6")
	ann.ExpectNo("Saving")
}

func TestASquareTypedDuringASlowSaveTakesTheNextShip(t *testing.T) {
	at := tableFor(t, record.Battleship{Rules: battleship.Classic()}, noSaver{})
	ann := member(t, at, engine.One)
	saved := ann.PressSlowly("enter")
	ann.Wait(time.Second)
	ann.Press("h5")
	ann.ExpectNo("Square: h5") // it would be thrown away with the state that is ending
	ann.Press("enter")
	saved()
	if fleet := at.Sit(t.Context(), engine.One).State().Fleet; len(fleet) != 2 || fleet[1].Squares()[0].String() != "H5" {
		t.Errorf("the fleet is %v, want its second ship at H5", fleet)
	}
}

func TestAMemberHasNoTipAgainstAnother(t *testing.T) {
	ann := member(t, clubTable(t, "classic"), engine.One)
	ann.Press("t")
	ann.Expect("You have no tips")
	ann.ExpectNo("Tip:")
}

func TestANarrowWindowTellsOfEarlierShotsAndThenShowsTheLogAgain(t *testing.T) {
	at := clubTable(t, "classic")
	member(t, at, engine.Two).Press("a1 enter a2 enter esc")
	ann := member(t, at, engine.One)
	ann.Resize(40, 18)
	ann.Press("a1 enter .")
	ann.Expect("fired earlier", "take your shot")
	ann.Press("a2 enter .")
	ann.Expect("Bob fired at A2", "Bob is away. Ann, take your shot")
}

func TestTheNextGameIsOfferedOnceTheFleetIsSunkAheadEvenIfTheOtherIsHere(t *testing.T) {
	at := clubTable(t, "classic")
	bob := member(t, at, engine.Two)
	for _, ship := range clubFleet {
		bob.FireAt(ship.Squares())
	}
	member(t, at, engine.One)
	bob.Press(".")
	bob.Expect("Sunk in 17 shots", "n next game")
}
