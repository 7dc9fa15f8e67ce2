package battleship

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/warroom/engine"
)

func Example() {
	rules := Classic()
	game := New(rules, engine.One)
	for _, seat := range engine.Seats() {
		var fleet Fleet
		for row, class := range rules.Fleet {
			fleet = append(fleet, Ship{Class: class, Head: At(row, 0)})
		}
		if err := errors.Join(game.Arrange(seat, fleet), game.Confirm(seat)); err != nil {
			fmt.Println(err)
		}
	}
	square, _ := ParseSquare("b2")
	volley, _ := game.Fire(engine.One, square)
	fmt.Println(square, "hit:", volley.Hits() == 1)

	_, err := game.Fire(engine.One, At(0, 0))
	fmt.Println(err)
	// Output:
	// B2 hit: true
	// it is not your turn
}

func preset(name string) Rules {
	return Presets()[slices.IndexFunc(Presets(), func(r Rules) bool { return r.Name == name })]
}

func squares(names string) []Square {
	var list []Square
	for _, name := range strings.Fields(names) {
		square, err := ParseSquare(name)
		if err != nil {
			panic(err)
		}
		list = append(list, square)
	}
	return list
}

// across lays the rules' ships horizontally from the given heads.
func across(rules Rules, heads string) Fleet {
	var fleet Fleet
	for i, head := range squares(heads) {
		fleet = append(fleet, Ship{Class: rules.Fleet[i], Head: head})
	}
	return fleet
}

const (
	classicHeads = "A1 B1 C1 D1 E1"
	russianHeads = "A1 C1 E1 G1 I1 A7 C7 E7 G7 I7"
)

func begun(t rapid.TB, rules Rules, one, two Fleet) *Game {
	game := New(rules, engine.One)
	err := errors.Join(game.Arrange(engine.One, one), game.Confirm(engine.One), game.Arrange(engine.Two, two), game.Confirm(engine.Two))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func fire(t *testing.T, game *Game, names string) Volley {
	t.Helper()
	volley, err := game.Fire(game.Public().Turn, squares(names)...)
	if err != nil {
		t.Fatal(err)
	}
	return volley
}

func TestParseSquare(t *testing.T) {
	for _, text := range []string{"b7", "B7", "B 7", "b-7", "b07", "7b", "7 B", " b7 "} {
		if got, err := ParseSquare(text); err != nil || got != At(1, 6) {
			t.Errorf("ParseSquare(%q) = %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"7": "needs a row", "b": "needs a column", "B11": "no column 11", "b0": "no column 0",
		"k3": "no row K", "": "like B7", "bb7": "like B7", "b+7": "like B7", "b1 0": "like B7",
	} {
		if _, err := ParseSquare(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseSquare(%q): %v, want %q", text, err, want)
		}
	}
}

func FuzzParseSquare(f *testing.F) {
	for _, seed := range []string{"b7", "10j", "J-10", "\x1b[A", "99999999999a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		square, err := ParseSquare(text)
		if err != nil {
			if engine.PlainText(err.Error()) != err.Error() {
				t.Fatalf("unsafe message %q", err)
			}
			return
		}
		if again, err := ParseSquare(square.String()); err != nil || again != square {
			t.Fatalf("%q gave %v, which reads back as %v, %v", text, square, again, err)
		}
	})
}

func TestEverySpotThatFitsIsAcceptedAndNothingWraps(t *testing.T) {
	for _, class := range Classic().Fleet {
		rules := Rules{Fleet: []Class{class}}
		for head := range Square(Squares) {
			for orientation, start := range map[Orientation]int{Horizontal: head.Col(), Vertical: head.Row()} {
				ship := Ship{Class: class, Head: head, Orientation: orientation}
				if err := rules.CheckPlacement(nil, ship); (err == nil) != (start+class.Size <= Side) {
					t.Errorf("%v: %v", ship, err)
				}
				for _, square := range ship.Squares() {
					if square >= Squares || square.Row() != head.Row() && square.Col() != head.Col() {
						t.Errorf("%v wraps to %v", ship, square)
					}
				}
			}
		}
	}
}

func TestRefusedPlacementsSayWhy(t *testing.T) {
	for _, c := range []struct{ rules, heads, want string }{
		{"classic", "A1 A5", "the Battleship would overlap the Carrier"},
		{"classic", "A7", "the Carrier would run off the board"},
		{"russian", "A1 B5", "the Cruiser would touch the Battleship"},
	} {
		rules := preset(c.rules)
		if err := New(rules, engine.One).Arrange(engine.One, across(rules, c.heads)); err == nil || err.Error() != c.want {
			t.Errorf("%s: %v, want %q", c.heads, err, c.want)
		}
	}
}

func TestScatterIsUniform(t *testing.T) {
	const fleets = 200_000
	rules, rng := Classic(), engine.Seed(1).Rand()
	var occupied [Squares]float64
	for range fleets {
		for _, ship := range rules.Scatter(rng, nil) {
			for _, square := range ship.Squares() {
				occupied[square]++
			}
		}
	}
	for names, want := range map[string]float64{"A1 A10 J1 J10": 0.0800, "E5 E6 F5 F6": 0.2136} {
		for _, square := range squares(names) {
			if got := occupied[square] / fleets; math.Abs(got-want) > 3.5*math.Sqrt(want*(1-want)/fleets) {
				t.Errorf("%v holds a ship in %.4f of fleets, want %.4f", square, got, want)
			}
		}
	}
}

func TestScatterKeepsThePlacedShips(t *testing.T) {
	for _, rules := range Presets() {
		placed := across(rules, "A1 C1")
		fleet := rules.Scatter(engine.Seed(2).Rand(), placed)
		begun(t, rules, fleet, fleet)
		if !slices.Equal(fleet[:2], placed) {
			t.Errorf("%s: moved the placed ships: %v", rules.Name, fleet)
		}
	}
}

func TestNoRoomIsNoticedAndScatterStartsAfresh(t *testing.T) {
	rules := Rules{Fleet: append(slices.Repeat([]Class{{"Boat", 1}}, 7), Class{"Carrier", 5})}
	if !rules.HasRoom(across(rules, "B5 E5 H5 J5 E2 E8 A1")) {
		t.Fatal("there is room in column 10")
	}
	placed := across(rules, "B5 E5 H5 J5 E2 E8 E10")
	if rules.HasRoom(placed) {
		t.Fatal("found room for the Carrier")
	}
	fleet := rules.Scatter(engine.Seed(3).Rand(), placed)
	begun(t, rules, fleet, fleet)
}

func TestAHitIsAnonymousUntilItSinks(t *testing.T) {
	fleet := across(Classic(), classicHeads)
	game := begun(t, Classic(), fleet, fleet)
	if got := fire(t, game, "E1").Shots[0]; got != (Shot{Square: At(4, 0), Result: Hit}) {
		t.Errorf("first hit = %+v", got)
	}
	fire(t, game, "J10")
	if got := fire(t, game, "E2").Shots[0]; got.Result != Sunk || got.Ship.Name != "Destroyer" {
		t.Errorf("second hit = %+v", got)
	}
	if marks := game.Public().Seas[engine.Two].Marks; marks[At(4, 0)] != Sunk || marks[At(5, 0)] != Unknown {
		t.Errorf("marks = %v", marks)
	}
}

func TestARepeatShotCostsNothing(t *testing.T) {
	fleet := across(Classic(), classicHeads)
	game := begun(t, Classic(), fleet, fleet)
	fire(t, game, "A1")
	fire(t, game, "A1")
	_, err := game.Fire(engine.One, At(0, 0))
	if shots, _ := game.Public().Tally(engine.One); !errors.Is(err, ErrAlreadyFired) || shots != 1 || game.Public().Turn != engine.One {
		t.Errorf("err %v, %d shots, turn %v", err, shots, game.Public().Turn)
	}
}

func TestSalvoShrinksWithTheFleet(t *testing.T) {
	rules := preset("salvo")
	game := begun(t, rules, across(rules, classicHeads), across(rules, classicHeads))
	for _, wrong := range []string{"A1", "A1 A1 A2 A3 A4"} {
		if _, err := game.Fire(engine.One, squares(wrong)...); err == nil {
			t.Errorf("accepted %s", wrong)
		}
	}
	fire(t, game, "E1 E2 J1 J2 J3")
	if got := game.Public(); got.Turn != engine.Two || got.ShotsDue() != 4 {
		t.Errorf("turn %v with %d shots", got.Turn, got.ShotsDue())
	}
}

func TestRussianKeepsTheTurnAndClearsTheRing(t *testing.T) {
	rules := preset("russian")
	game := begun(t, rules, across(rules, russianHeads), across(rules, russianHeads))
	fire(t, game, "E7")
	for _, square := range squares("D6 D7 D8 E6 E8 F6 F7 F8") {
		if _, err := game.Fire(engine.One, square); !errors.Is(err, errKnownWater) {
			t.Errorf("%v: %v", square, err)
		}
	}
	fire(t, game, "J10")
	if shots, _ := game.Public().Tally(engine.One); shots != 2 || game.Public().Turn != engine.Two {
		t.Errorf("%d shots, turn %v", shots, game.Public().Turn)
	}
}

func TestUnseenShipsLeaveNoTraceInAView(t *testing.T) {
	rules := Classic()
	own := across(rules, classicHeads)
	var views []View
	for _, hidden := range []string{"A1 G1 H1 I1 E1", "A2 C6 D6 F6 E1"} {
		game := begun(t, rules, own, across(rules, hidden))
		for _, name := range strings.Fields("A3 A1 E1 A2 E2 J1 J10 J2") {
			fire(t, game, name)
		}
		views = append(views, game.View(engine.One))
	}
	if !reflect.DeepEqual(views[0], views[1]) {
		t.Errorf("views differ:\n%+v\n%+v", views[0], views[1])
	}
}

func TestAnyGameEndsAndRefusalsChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(Presets()).Draw(t, "rules")
		rng := engine.Seed(rapid.Uint64().Draw(t, "seed")).Rand()
		fleets := [2]Fleet{rules.Scatter(rng, nil), rules.Scatter(rng, nil)}
		game := begun(t, rules, fleets[0], fleets[1])
		for game.Public().Firing() {
			before := game.Public()
			var open, closed []Square
			for _, n := range rng.Perm(Squares + 1) {
				if rules.CheckTarget(before.Seas[before.Turn.Other()], Square(n)) == nil {
					open = append(open, Square(n))
				} else {
					closed = append(closed, Square(n))
				}
			}
			good := open[:before.ShotsDue()]
			_, outOfTurn := game.Fire(before.Turn.Other(), good...)
			_, repeated := game.Fire(before.Turn, append(slices.Clone(good[1:]), closed[0])...)
			if outOfTurn == nil || repeated == nil || !reflect.DeepEqual(before, game.Public()) {
				t.Fatalf("refusals %v and %v, or the game changed", outOfTurn, repeated)
			}
			if _, err := game.Fire(before.Turn, good...); err != nil {
				t.Fatal(err)
			}
		}
		end := game.Public()
		winner, _ := end.Outcome.Winner()
		if len(end.Seas[winner.Other()].Afloat(rules)) != 0 || !reflect.DeepEqual(end.Revealed, fleets) {
			t.Fatalf("ended as %+v", end)
		}
	})
}
