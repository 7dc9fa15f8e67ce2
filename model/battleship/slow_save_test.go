package battleship_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/apptest"
)

// tableFor opens a game of Ann against Bob.
func tableFor(t *testing.T, moves record.Battleship, saver noSaver) *table.Table {
	game := record.Record{
		Header:     record.Header{Players: library.Players([2]string{"Ann", "Bob"}, record.Person)},
		Battleship: &moves,
	}
	at, err := table.Open(table.Game{Record: game}, table.Options{Saver: saver, Now: time.Now, FiresAhead: true})
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func TestPickingUpAShipWaitsForASlowSave(t *testing.T) {
	at := tableFor(t, record.Battleship{Rules: battleship.Classic()}, noSaver{})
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
		ann := member(t, tableFor(t, moves, noSaver{err}), engine.One)
		before := ann.Screen()
		ann.Press("m right left")
		if shown := strings.Count(ann.Screen(), "·") < strings.Count(before, "·"); shown != (err == nil) {
			t.Errorf("when saving gives %v:\n%s", err, ann.Screen())
		}
	}
}

func TestARefusalStaysOnShowUntilTheNextMoveAndDropsTheKeysBehindIt(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Library.Refusal = errors.New("the database is locked")
	refused := p.PressSlowly("a1 enter b1 enter c1 enter")
	p.Library.Refusal = nil
	refused()
	p.Press("right")
	p.Expect("could not be saved", "the database is locked", "place your Carrier")
	p.Press("a1 enter")
	p.Expect("place your Battleship")
	p.ExpectNo("could not be saved")
}

func TestAMoveIsShownOnlyOnceItIsSaved(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	_, save := p.App.Update(tea.KeyMsg{Type: tea.KeyEnter})
	if p.ExpectNo("fired at"); len(p.Saved().Volleys) > 0 {
		t.Fatal("the shot was saved in Update")
	}
	p.Run(save)
	p.Expect("Ann fired at")
}

func TestAQueuedKeyIsTimedFromWhenItCame(t *testing.T) {
	for pause, want := range map[time.Duration]apptest.State{800 * time.Millisecond: apptest.Switching, 0: apptest.Confirming} {
		p := apptest.Play(t, apptest.HotSeat)
		p.Press("a1 enter b1 enter c1 enter")
		saved := p.PressSlowly("d1 enter e1 enter")
		p.Wait(pause)
		p.Press("enter")
		p.Wait(time.Second)
		saved()
		p.ExpectState(want)
	}
}

func TestAShipThatIsDraggedDuringASlowSaveIsMoved(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("a1 enter")
	x, y := p.Find("◄■")
	saved := p.PressSlowly("j1 enter")
	p.Mouse(x, y, tea.MouseButtonLeft)
	p.Mouse(x, y+2, tea.MouseButtonNone)
	p.Send(tea.MouseMsg{X: x, Y: y + 2, Action: tea.MouseActionRelease})
	saved()
	if head := p.Saved().Fleet[0].Head.String(); head != "C1" {
		t.Errorf("the Carrier is at %s:\n%s", head, p.Screen())
	}
}

func TestInputPastTheQueuesLimitIsDroppedInWords(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	saved := p.PressSlowly("a1 enter")
	p.Press(strings.Repeat("right left ", 4999) + "s u s")
	saved()
	p.Expect("Too much was typed ahead", "place your Battleship")
	p.Press("s")
	p.ExpectState(apptest.Confirming)
}

func TestQuittingWaitsForMovesTypedAheadButNotForASlowSave(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	saved := p.PressSlowly("a1 enter b1 enter q")
	if p.Quit {
		t.Fatal("q overtook the moves before it")
	}
	if saved(); !p.Quit || len(p.Saved().Fleet) != 2 {
		t.Errorf("quit: %v, with the fleet %v", p.Quit, p.Saved().Fleet)
	}

	p = apptest.Play(t, apptest.HotSeat)
	p.PressSlowly("a1 enter b1")
	p.Wait(time.Second)
	if p.Press("q"); !p.Quit {
		t.Error("q waited for a slow save")
	}
}

func TestAShotThatCannotBeSavedIsRefusedInWords(t *testing.T) {
	ann := member(t, clubTableSavedBy(t, "classic", noSaver{errors.New("the disk is full")}), engine.One)
	ann.Press("a1 enter")
	ann.Expect("could not be saved", "take your shot")
	ann.ExpectNo("Ann fired")
}
