package battleship_test

import (
	"errors"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/table"
)

// tableFor opens a game of Ann against Bob.
func tableFor(t *testing.T, moves record.Battleship, keeper noKeeper) *table.Table {
	game := record.Record{
		Header:     record.Header{Players: library.Players([2]string{"Ann", "Bob"}, record.Person)},
		Battleship: &moves,
	}
	at, err := table.Open(table.Game{Record: game}, table.Options{Saver: keeper, Now: time.Now, FiresAhead: true})
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func TestPickingUpAShipWaitsForASlowSave(t *testing.T) {
	at := tableFor(t, record.Battleship{Rules: battleship.Classic()}, noKeeper{})
	ann := member(t, at, engine.One)
	ann.Press("s .")
	saved := ann.PressSlowly("s")
	ann.Wait(time.Second)
	ann.Press("tab")
	ann.ExpectNo("move your Carrier") // the save would end that, and Enter would then confirm the fleet
	saved()
	ann.Expect("move your Carrier")
	ann.Press("enter")
	if at.Sit(t.Context(), engine.One).State().Ready[engine.One] {
		t.Errorf("the fleet was confirmed:\n%s", ann.Screen())
	}
}

func TestResigningDuringASlowSaveIsNotLost(t *testing.T) {
	ann := member(t, clubTable(t, "classic"), engine.One)
	saved := ann.PressSlowly("enter")
	ann.Wait(time.Second)
	ann.Press("x y")
	saved()
	ann.Expect("Bob wins")
}

func TestTheHeatMapShowsOnlyOnceItsTipIsCounted(t *testing.T) {
	moves := record.Battleship{
		Rules: battleship.Classic(), Fleets: [2]battleship.Fleet{clubFleet, clubFleet},
		Confirmed: [2]bool{true, true}, TipsAllowed: [2]bool{true, true},
	}
	for _, err := range []error{nil, errors.New("the disk is full")} {
		ann := member(t, tableFor(t, moves, noKeeper{err}), engine.One)
		before := ann.Screen()
		ann.Press("m right left")
		if shown := ann.Screen() != before; shown != (err == nil) {
			t.Errorf("when saving gives %v:\n%s", err, ann.Screen())
		}
	}
}
