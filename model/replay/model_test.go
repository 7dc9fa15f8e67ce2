package replay_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/replay"
	"example.com/warroom/model/screen"
)

// tinyGame returns a game on a sea of 6 in which each fleet lies at A1-A3 and
// C1-C2. The volleys have commas between them.
func tinyGame(t *testing.T, volleys string, change func(*record.Record)) screen.Replay {
	t.Helper()
	classes, err := battleship.ParseFleet("3, 2")
	if err != nil {
		t.Fatal(err)
	}
	fleet := battleship.Fleet{{Class: classes[0]}, {Class: classes[1], Head: battleship.At(2, 0)}}
	game := record.Record{
		Header: record.Header{Players: [2]record.Player{{Name: "Ann", Kind: record.Person}, {Name: "Bob", Kind: record.Person}}},
		Battleship: &record.Battleship{
			Rules:  battleship.Rules{Name: "custom", Fleet: classes, MayTouch: true, Size: 6},
			Fleets: [2]battleship.Fleet{fleet, fleet}, Confirmed: [2]bool{true, true},
		},
	}
	for volley := range strings.FieldsFuncSeq(volleys, func(r rune) bool { return r == ',' }) {
		var squares []battleship.Square
		for name := range strings.FieldsSeq(volley) {
			square, err := battleship.ParseSquare(name)
			if err != nil {
				t.Fatal(err)
			}
			squares = append(squares, square)
		}
		game.Battleship.Volleys = append(game.Battleship.Volleys, squares)
	}
	if change != nil {
		change(&game)
	}
	return screen.Replay{Game: game}
}

// Ann leaves a wounded ship at shot 3, and Bob at shots 4 to 10.
const annWinsTiny = "a1, a2, f6, f6, a2, f1, a3, e5, c1, d6, c2"

func TestTheReplayStepsPlaysAndJudges(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, annWinsTiny, nil))
	p.Expect("Ann wins", " aim ", " luck ", " 5 hits", " 1 hit", "Worst mistakes")
	p.ExpectNo("tips")
	p.Press("left")
	p.Expect("shot 0 of 6")
	p.Press("right")
	p.Expect("Ann fired at A1: hit.", "Chance of a hit")
	p.Press("m")
	p.Expect("◂", "in percent")
	p.Press("space")
	p.Wait(3*replay.StepTime + time.Millisecond)
	p.Expect("Ann · playing · shot 3 of 6")
	p.Press("space")
	p.ExpectRest()
	p.Press("end")
	p.Expect("Ann wins", "Ann  aim", "luck +", "Bob  aim")
	p.Send(tea.KeyMsg{Type: tea.KeyPgUp})
	p.Expect("Ann · shot 1 of 6")
	p.Send(tea.KeyMsg{Type: tea.KeyPgDown})
	p.Press("left enter")
	p.Expect("Worst mistakes")
	p.Press("enter")
	p.Expect("Bob · shot 5 of 5")
	p.Click("━")
	p.Expect("shot 0 of 6")
	p.Expect("■")
	p.Click("hide ships")
	p.ExpectNo("■")
}

func TestTheReplayGoesFromMistakeToMistake(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, annWinsTiny, nil))
	listed := regexp.MustCompile(`\[(\d)\] (\w+)'s shot (\d+)`).FindAllStringSubmatch(p.Screen(), -1)
	if len(listed) != 2 {
		t.Fatalf("not one mistake for each cause:\n%s", p.Screen())
	}
	for _, mistake := range listed {
		p.Press(mistake[1])
		p.Expect(mistake[2]+" · shot "+mistake[3]+" of", "istake: ")
		p.Press("enter")
		p.Click(mistake[0])
		p.Expect(mistake[2] + " · shot " + mistake[3] + " of")
		p.Press("enter")
	}
	p.Press("home right right n")
	p.Expect("Ann · shot 2 of 6", "left a wounded ship")
	p.Press("n")
	p.Expect("Bob · shot 2 of 5")
	p.Press("n") // Bob's later shots leave the same ship, so this goes round
	p.Expect("Ann · shot 2 of 6")
	p.Press("n")
	p.Expect("Bob · shot 2 of 5")
	p.Press("p tab right")
	p.Expect("Ann only · shot 3 of 6")
	p.Press("tab right")
	p.Expect("Bob only · shot 3 of 5")
	p.Press("p")
	p.Expect("Bob only · shot 2 of 5")
	p.Press("end tab right")
	p.Expect("Ann · shot 6 of 6")
}

func TestTheWorstMistakesAreAPersonsFirst(t *testing.T) {
	for seat, name := range [2]string{"Bob", "Ann"} {
		p := apptest.Play(t, tinyGame(t, annWinsTiny, func(r *record.Record) { r.Players[seat].Kind = record.Easy }))
		p.Press("1")
		p.Expect(name + " fired at")
	}
}

func TestTryingAPositionLeavesTheGameAlone(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, annWinsTiny, nil))
	p.Press("right right right .")
	before := p.Screen()
	p.Press("t")
	p.Expect("trying shot 2", "Bob's waters", "Where would you fire?")
	p.ExpectNo("■")
	p.ExpectNo("Best")
	p.Press("enter")
	p.Expect("F6 is the shot played", "left a wounded ship", "Best")
	p.Press("a1 enter")
	p.Expect("lready fired")
	p.Press("a2 enter")
	p.Expect("A2 is among the best", "Played F6")
	p.Press("b esc")
	p.Expect("trying shot 2")
	p.Press("esc")
	if p.Screen() != before || p.Library.Saves != 0 {
		t.Errorf("after %d saves:\n%s", p.Library.Saves, p.Screen())
	}
}

func TestTheReplaySuitsEveryKindOfGame(t *testing.T) {
	solo := func(r *record.Record) {
		r.Players[1], r.Battleship.Daily = record.Player{Kind: record.Nobody}, "2026-12-25"
		r.Battleship.Fleets[0] = nil
	}
	resigned := func(r *record.Record) { r.Battleship.Resigned, r.Battleship.Resigner = true, engine.Two }
	for _, test := range []struct {
		name, volleys string
		change        func(*record.Record)
		verdict       []string
		keys, then    string
	}{
		{"solo", "a1, f6, a2, a3, c1, c2", solo, []string{"Sunk in 6 shots"}, "tab right", "The daily sea"},
		{"no shots", "", resigned, []string{"Bob resigned", "No shot was fired"}, "t n 1 m space tab end", "shot 0 of 0"},
		{"one shot", "a1", resigned, []string{"Bob fired no shot"}, "tab tab t", "trying shot 1"},
		{"tips", annWinsTiny, func(r *record.Record) { r.Battleship.Tips[1] = 2 }, []string{"Bob used 2 tips"}, "enter t", "trying shot 1"},
		{"long names", annWinsTiny, func(r *record.Record) {
			r.Players = [2]record.Player{{Name: "Bartholomew Wynn", Kind: record.Bot}, {Name: "山田太郎山田太郎", Kind: record.Hard}}
		}, []string{"Wynn wins", "[3]"}, "tab end", "shot 6 of 6"},
		{"salvo", "a1 a2, f6 f5, a3 c1, e1, c2 d4", func(r *record.Record) { r.Battleship.Rules.Salvo = true }, []string{"Ann wins"}, "enter t a2 enter", "already in this salvo"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := apptest.Play(t, tinyGame(t, test.volleys, test.change))
			atEachSize := func(want ...string) {
				for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
					p.Resize(size[0], size[1])
					p.Expect(want...)
					p.ExpectNo("more in a larger window")
				}
			}
			atEachSize(test.verdict...)
			p.Press(test.keys)
			atEachSize(test.then)
		})
	}
}

func TestAKeyForAMistakeWaitsForTheAnalysis(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	analysis := p.PressSlowly(". r 1")
	p.Expect("Ann wins", "Looking for mistakes")
	analysis()
	p.Expect("Mistake: ")
}

func TestTheOddsOfAnEarlierReplayAreDropped(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	earlier := p.PressSlowly(". r")
	p.Press("esc . n enter enter .")
	p.ToAnnsWin()
	current := p.PressSlowly(". r right")
	earlier()
	p.Expect("Working out the odds")
	current()
	p.Expect("Chance of a hit")
}

func TestTheWorstMistakesTeachDifferentThings(t *testing.T) {
	// Ann finds A1 and leaves A2 three times, then finds C1 and leaves it too.
	p := apptest.Play(t, tinyGame(t, wanders, againstEasy))
	shots := regexp.MustCompile(`Shot (\d): left`).FindAllStringSubmatch(p.Screen(), 2)
	if len(shots) != 2 || (shots[0][1] == "8") == (shots[1][1] == "8") {
		t.Errorf("the two worst mistakes are not about two squares:\n%s", p.Screen())
	}
}

func TestTheCursorFollowsASmallReplay(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Press("s . enter . a1 enter . . x y . r . home right")
	p.Resize(40, 18)
	if _, y := p.Find("fired at A1"); p.App.Display().CursorY != y {
		t.Errorf("the cursor is on row %d, not on the shot:\n%s", p.App.Display().CursorY, p.Screen())
	}
}
