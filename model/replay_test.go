package model

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/replay"
	"example.com/warroom/model/internal/screen"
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
	p := play(t, tinyGame(t, annWinsTiny, nil))
	p.expect("Ann wins", "No tips were used", " aim ", " luck, ", "than expected", "hits so far", "5 of 5", "1 of 5", "Worst mistakes")
	p.press("left")
	p.expect("shot 0 of 11")
	p.press("right")
	p.expect("Ann fired at A1: hit.", "Chance of a hit")
	p.press("m")
	p.expect("◂", "in percent")
	p.press("space")
	p.wait(3*replay.StepTime + time.Millisecond)
	p.expect("shot 5 of 11")
	p.press("space")
	p.expectRest()
	p.press("end")
	p.expect("Ann wins", "Ann  aim", "luck +", "Bob  aim")
	p.send(tea.KeyMsg{Type: tea.KeyPgUp})
	p.expect("shot 1 of 11")
	p.send(tea.KeyMsg{Type: tea.KeyPgDown})
	p.press("left enter")
	p.expect("Worst mistakes")
	p.press("enter")
	p.expect("shot 10 of 11")
	p.click("━")
	p.expect("shot 0 of 11")
	p.expect("■")
	p.click("hide ships")
	p.expectNo("■")
}

func TestTheReplayGoesFromMistakeToMistake(t *testing.T) {
	p := play(t, tinyGame(t, annWinsTiny, nil))
	listed := regexp.MustCompile(`\[(\d)\] Shot (\d+)`).FindAllStringSubmatch(p.screen(), -1)
	if len(listed) != 3 {
		t.Fatalf("not three mistakes:\n%s", p.screen())
	}
	for _, mistake := range listed {
		p.press(mistake[1])
		p.expect("shot "+mistake[2]+" of 11", "Mistake: ")
		p.press("enter")
		p.click(mistake[0])
		p.expect("shot " + mistake[2] + " of 11")
		p.press("enter")
	}
	p.press("home right right n")
	p.expect("shot 3 of 11", "left a wounded ship")
	p.press("n")
	p.expect("shot 4 of 11")
	p.press("p tab right")
	p.expect("Ann only · shot 5 of 11")
	p.press("tab right")
	p.expect("Bob only · shot 6 of 11")
	p.press("p")
	p.expect("Bob only · shot 4 of 11")
	p.press("end tab right")
	p.expect("shot 11 of 11")
}

func TestTheWorstMistakesAreAPersonsFirst(t *testing.T) {
	for seat, name := range [2]string{"Bob", "Ann"} {
		p := play(t, tinyGame(t, annWinsTiny, func(r *record.Record) { r.Players[seat].Kind = record.Easy }))
		p.press("1")
		p.expect(name + " fired at")
	}
}

func TestTryingAPositionLeavesTheGameAlone(t *testing.T) {
	p := play(t, tinyGame(t, annWinsTiny, nil))
	p.press("right right right .")
	before := p.screen()
	p.press("t")
	p.expect("trying shot 3", "Bob's waters", "Where would you fire?")
	p.expectNo("■")
	p.expectNo("Best")
	p.press("enter")
	p.expect("F6 is the shot played", "left a wounded ship", "Best")
	p.press("a1 enter")
	p.expect("lready fired")
	p.press("a2 enter")
	p.expect("A2 is among the best", "Played F6")
	p.press("b esc")
	p.expect("trying shot 3")
	p.press("esc")
	if p.screen() != before || p.library.saves != 0 {
		t.Errorf("after %d saves:\n%s", p.library.saves, p.screen())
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
		{"tips", annWinsTiny, func(r *record.Record) { r.Battleship.Tips[1] = 2 }, []string{"Bob used 2 tips"}, "t", "trying shot 1"},
		{"long names", annWinsTiny, func(r *record.Record) {
			r.Players = [2]record.Player{{Name: "Bartholomew Wynn", Kind: record.Bot}, {Name: "山田太郎山田太郎", Kind: record.Hard}}
		}, []string{"Wynn wins", "[3]"}, "tab end", "shot 11 of 11"},
		{"salvo", "a1 a2, f6 f5, a3 c1, e1, c2 d4", func(r *record.Record) { r.Battleship.Rules.Salvo = true }, []string{"Ann wins"}, "t a2 enter", "already in this salvo"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := play(t, tinyGame(t, test.volleys, test.change))
			atEachSize := func(want ...string) {
				for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
					p.resize(size[0], size[1])
					p.expect(want...)
					p.expectNo("more in a larger window")
				}
			}
			atEachSize(test.verdict...)
			p.press(test.keys)
			atEachSize(test.then)
		})
	}
}

func TestAKeyForAMistakeWaitsForTheAnalysis(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	analysis := p.pressSlowly(". r 1")
	p.expect("Ann wins", "Looking for mistakes")
	analysis()
	p.expect("Mistake: ")
}

func TestTheOddsOfAnEarlierReplayAreDropped(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	earlier := p.pressSlowly(". r")
	p.press("esc enter enter .")
	p.toAnnsWin()
	current := p.pressSlowly(". r right")
	earlier()
	p.expect("Working out the odds")
	current()
	p.expect("Chance of a hit")
}
