package model_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// smallGameSizes has a window for each layout of the boards.
var smallGameSizes = [][2]int{{40, 18}, {45, 30}, {60, 18}, {70, 20}, {80, 23}, {120, 20}, {40, 40}}

func eachSmallGameSize(t *testing.T, p *apptest.Player, check func(width, height int)) {
	for _, size := range smallGameSizes {
		t.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(t *testing.T) {
			p.T = t
			p.Resize(size[0], size[1])
			check(size[0], size[1])
		})
	}
}

func TestSmallGamesKeepTheirWords(t *testing.T) {
	const long, wide = "Bartholomew Wynn", "山田太郎山田太郎"
	named := func(rules string) match.Setup {
		return match.Setup{Names: [2]string{long, wide}, Opponent: library.Friend, Rules: library.Preset(rules)}
	}
	const placed, salvo = "s . enter . enter . s . enter . enter . ", "a1 enter b2 enter c3 enter d4 enter e5 enter enter ."
	for _, test := range []struct {
		scene
		want []string
	}{
		{scene{"placing", apptest.BattleshipOf(named("russian")), keys("")}, []string{"Your fleet", "place your", "horizontal", "ship 1 of 10", "away."}},
		{scene{"refused", apptest.HotSeat, keys("a1 enter . a2 enter")}, []string{"Not a valid placement"}},
		{scene{"confirming", apptest.BattleshipOf(named("russian")), keys("s")}, []string{"Confirm fleet", "your fleet is placed"}},
		{scene{"aiming", apptest.BattleshipOf(named("russian")), keys(placed)}, []string{"'s waters", "Your fleet", "10 afloat", long + ", take your shot"}},
		{scene{"result", apptest.BattleshipOf(named("classic")), keys(placed + "b7 enter .")}, []string{long + " fired at B7", "to switch players"}},
		{scene{"salvo", apptest.BattleshipOf(named("salvo")), keys(placed + salvo)}, []string{" fired", "to switch players"}},
		{scene{"repeat", apptest.Against(library.Easy, "classic"), keys("s enter a1 enter . . a1 enter")}, []string{"already fired"}},
		{scene{"over", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". .") }}, []string{"Ann wins", "Bob's waters", "17 shots", "Play again", "Review"}},
		{scene{"heat", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". r right m .") }}, []string{"Bob's waters", "Ann fired at", "Chance of a hit"}},
		{scene{"review", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". r end") }}, []string{"Ann wins", "aim", "luck"}},
		{scene{"shuffling", apptest.StandardWar, func(p *apptest.Player) { p.Wait(500 * time.Millisecond) }}, []string{"Shuffling deck", "on the table"}},
		{scene{"war", apptest.StandardWar, keys("w w space right right right right right right right right .")}, []string{"round", "cards", "W A R"}},
		{scene{"war-over", apptest.StandardWar, keys("e . .")}, []string{" wins", "round", "Wars in a row", "Play again", "Replay"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := test.stage(t)
			eachSmallGameSize(t, p, func(int, int) {
				p.Expect(test.want...)
			})
		})
	}
}

func TestMouseAndCursorMeetInSmallGames(t *testing.T) {
	for _, size := range smallGameSizes {
		page := views.Page{Theme: apptest.Theme(termenv.Ascii, false), Width: size[0], Height: size[1]}
		for square := range battleship.Square(battleship.Squares) {
			board := sea.Board{Title: "Target", Owner: 1, Active: true, Cursor: square}
			ghost := battleship.Ship{Class: battleship.Class{Size: 1}, Head: square}
			for _, frame := range []layout.Frame{
				page.Battle(views.Battle{Boards: [2]sea.Board{{}, board}}),
				page.Placing(views.Placing{Board: board, Ghost: &ghost, Fits: true}),
			} {
				x, y := frame.Cursor()
				drawn := ansi.Strip(ansi.Cut(strings.Split(frame.String(), "\n")[y], x-1, x+2))
				if at := frame.At(x, y); at.Kind != draw.OnSquare || at.Square != square || drawn != "[·]" && drawn != "[□]" {
					t.Fatalf("the cursor for %v is on %q, where the mouse finds %+v:\n%s", square, drawn, at, frame)
				}
			}
		}
	}
}

func TestClicksFireInSmallGames(t *testing.T) {
	for _, size := range smallGameSizes {
		p := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
		p.Resize(size[0], size[1])
		x, top := p.Find(" 10")
		p.Mouse(x+2, top+7, tea.MouseButtonLeft)
		p.Expect("Ann fired at G10")
	}
}

func TestOneBoardTurnsToTheOther(t *testing.T) {
	page := views.Page{Theme: apptest.Theme(termenv.Ascii, false), Width: 40, Height: 18}
	boards := [2]sea.Board{{Title: "Bob's waters", Owner: 1}, {Title: "Your fleet"}}
	byBob := []battleship.Volley{{Seat: 1, Shots: []battleship.Shot{{}}}}
	active := boards
	active[0].Active = true
	if frame := page.Battle(views.Battle{Boards: boards, Log: byBob}).String(); strings.Contains(frame, "tab:") || !strings.Contains(frame, "Bob's waters, ") {
		t.Errorf("a shot's result offers Tab, or hides the wrong board:\n%s", frame)
	}
	for i, test := range []struct {
		frame  layout.Frame
		hidden string
	}{
		{page.Battle(views.Battle{Boards: active, Log: byBob}), "Your fleet"},
		{page.Battle(views.Battle{Boards: active, OtherBoard: true}), "Bob's waters"},
		{page.GameOver(views.GameOver{Boards: boards, Game: battleship.Public{Volleys: byBob}}), "Bob's waters"},
		{page.GameOver(views.GameOver{Boards: boards, Game: battleship.Public{Volleys: byBob}, OtherBoard: true}), "Your fleet"},
	} {
		before, _, found := strings.Cut(ansi.Strip(test.frame.String()), "tab: "+test.hidden)
		if !found || test.frame.At(page.Width/2, strings.Count(before, "\n")).Key != "tab" {
			t.Errorf("frame %d has no hint to click for %s:\n%s", i, test.hidden, test.frame)
		}
	}
}

func TestWarningsLeaveRoomInSmallGames(t *testing.T) {
	const warning = "The game could not be saved, because the disk is full."
	page := views.Page{Theme: apptest.Theme(termenv.Ascii, false), Width: 40, Height: 18}
	noticed := page
	noticed.Notice = warning
	end := views.GameOver{GameHeader: views.GameHeader{Names: apptest.AnnAndBob}, Buttons: []layout.Button{{Label: "Play again"}}}
	failed := end
	failed.Problem = warning
	prompt := layout.Prompt{Text: "Ann, go on"}
	for _, test := range []struct {
		frame layout.Frame
		want  []string
	}{
		{page.GameOver(failed), []string{"Ann wins", "Play again"}},
		{noticed.GameOver(end), []string{"Ann wins", "Play again"}},
		{noticed.Battle(views.Battle{Prompt: prompt}), []string{prompt.Text}},
		{noticed.Placing(views.Placing{Prompt: prompt}), []string{prompt.Text}},
	} {
		for _, want := range append(test.want, "is full.", "│ J") {
			if !strings.Contains(ansi.Strip(test.frame.String()), want) {
				t.Errorf("no %q in:\n%s", want, test.frame)
			}
		}
	}
}
