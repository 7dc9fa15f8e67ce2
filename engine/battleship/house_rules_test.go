package battleship

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/grid"
)

// everyFleet lists every fleet within the limits.
func everyFleet() [][]Class {
	var fleets [][]Class
	var extend func(sizes []int, largest int)
	extend = func(sizes []int, largest int) {
		for size := 1; size <= largest; size++ {
			if fleet, err := fleetOf(append(sizes, size)...); err == nil {
				fleets = append(fleets, fleet)
				extend(append(sizes, size), size)
			}
		}
	}
	extend(nil, grid.MaxLength)
	return fleets
}

// fitsByTrial tries each ship on each spot, and shares nothing with the packing search.
func fitsByTrial(rules Rules, ships []Class, claimed grid.Set, from int) bool {
	if len(ships) == 0 {
		return true
	}
	spots := rules.sea().Spots(ships[0].Size)
	for i := from; i < len(spots); i++ {
		next := 0
		if len(ships) > 1 && ships[1].Size == ships[0].Size {
			next = i + 1
		}
		if !spots[i].Hull.Meets(claimed) && fitsByTrial(rules, ships[1:], claimed.Or(spots[i].Claim(rules.MayTouch)), next) {
			return true
		}
	}
	return false
}

func TestAFleetIsRefusedExactlyWhenItCannotFit(t *testing.T) {
	for i, fleet := range everyFleet() {
		for size := MinSide; size <= Side; size++ {
			for _, mayTouch := range []bool{true, false} {
				rules := Rules{Name: "custom", Fleet: fleet, Size: size, MayTouch: mayTouch}
				if err := rules.Validate(); err == nil {
					packed := rules.packedFleet(nil)
					begun(t, rules, packed, packed)
				} else if i%8 == 0 && fitsByTrial(rules, fleet, grid.Set{}, 0) { // a sample, as trying is slow
					t.Errorf("%+v: %v", rules, err)
				}
			}
		}
	}
}

func TestAFleetThatBarelyFitsIsScatteredAroundItsPlacedShips(t *testing.T) {
	for i, fleet := range everyFleet() {
		rules, rng := Rules{Name: "custom", Fleet: fleet, Size: MinSide}, engine.Seed(i).Rand()
		if rules.Validate() != nil {
			continue
		}
		first := rules.Scatter(rng, nil)
		second := rules.Scatter(rng, first[:1])
		begun(t, rules, first, second)
		if second[0] != first[0] {
			t.Errorf("%+v: moved %v to %v", rules, first[0], second[0])
		}
	}
}

func TestASmallerSeaEndsAtItsOwnEdge(t *testing.T) {
	rules := Rules{Name: "custom", Fleet: []Class{{"Destroyer", 2}, {"Boat", 1}}, Size: 6, Salvo: true}
	for text, want := range map[string]string{"G1": "A to F", "A7": "1 to 6", "c": "1-6, like B6", "?": "A-F"} {
		if _, err := rules.ParseSquare(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
	over := Ship{Class: rules.Fleet[0], Head: rules.At(9, 9)}
	if over.Head != At(5, 5) || rules.CheckPlacement(nil, over) == nil || rules.Nudge(over).Head != At(5, 4) {
		t.Errorf("%v is accepted, or nudged to %v", over, rules.Nudge(over))
	}
	game := begun(t, rules, across(rules, "F5 A1"), across(rules, "F5 A1"))
	if _, err := game.Fire(engine.One, squares("A2 G1")...); err == nil {
		t.Error("fired off the sea")
	}
	fire(t, game, "F5 F6")
	if marks := game.Public().Seas[engine.Two].Marks; marks[At(4, 5)] != Clear || marks[At(5, 6)] != Unknown || marks[At(6, 5)] != Unknown {
		t.Errorf("marks = %v", marks)
	}
}

func TestParseFleetNamesShipsOrSaysWhyNot(t *testing.T) {
	for text, want := range map[string]string{
		"2 3, 3,4  5": fmt.Sprint(Classic().Fleet), "3,3,3,1": "[{Cruiser 3} {Cruiser 3} {Cruiser 3} {Boat 1}]",
		" ": "like 4,3,3,2", "4,two": `"two"`, "0": "not 0", "5,5,5,5,1": "21 squares", strings.Repeat("1,", 11): "11 ships",
	} {
		if got := fmt.Sprint(ParseFleet(text)); !strings.Contains(got, want) {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestResigningOutOfTurnLosesAndShowsBothFleets(t *testing.T) {
	if New(Classic(), engine.One).Resign(engine.One) == nil {
		t.Error("resigned while placing")
	}
	fleet := across(Classic(), classicHeads)
	game := begun(t, Classic(), fleet, fleet)
	err := game.Resign(engine.Two)
	if end := game.Public(); err != nil || !end.Resigned || end.Outcome != engine.OneWins || !reflect.DeepEqual(end.Revealed, [2]Fleet{fleet, fleet}) {
		t.Errorf("%v, %+v", err, end)
	}
	if game.Resign(engine.One) == nil {
		t.Error("resigned after the end")
	}
}

func TestASoloGameKeepsTheTurnUntilItIsWon(t *testing.T) {
	fleet := across(Classic(), classicHeads)
	if _, err := NewSolo(Classic(), fleet[:4]); err == nil {
		t.Error("accepted four ships")
	}
	game, err := NewSolo(Classic(), fleet)
	if err != nil || game.Resign(engine.Two) == nil {
		t.Fatalf("%v, or nobody resigned", err)
	}
	targets := squares("J10")
	for _, ship := range fleet {
		targets = slices.Concat(targets, ship.Squares())
	}
	for _, square := range targets {
		if _, err := game.Fire(engine.One, square); err != nil {
			t.Fatal(err)
		}
	}
	if got := game.Public().Outcome; got != engine.OneWins {
		t.Errorf("outcome = %v", got)
	}
}

// BenchmarkSlowestFit reports the longest that Validate, with nothing
// remembered, and Scatter took over every fleet kept apart on every sea.
func BenchmarkSlowestFit(b *testing.B) {
	var validate, scatter time.Duration
	for rng := engine.Seed(1).Rand(); b.Loop(); {
		packings.Clear()
		for _, fleet := range everyFleet() {
			for size := MinSide; size <= Side; size++ {
				rules, start := Rules{Name: "custom", Fleet: fleet, Size: size}, time.Now()
				err := rules.Validate()
				validate = max(validate, time.Since(start))
				if err != nil {
					continue
				}
				start = time.Now()
				rules.Scatter(rng, Fleet{{Class: fleet[0], Head: At(1, 1)}})
				scatter = max(scatter, time.Since(start))
			}
		}
	}
	b.ReportMetric(validate.Seconds()*1000, "validate-ms")
	b.ReportMetric(scatter.Seconds()*1000, "scatter-ms")
}
