package views

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/stats"
)

// eachPage runs test on pages of every scale with no usable theme of their own.
func eachPage(t *testing.T, test func(t *testing.T, page Page)) {
	themes := map[string]*Theme{
		"nil": nil, "zero": {}, "nil renderer": NewTheme(nil, true), "zero renderer": NewTheme(&lipgloss.Renderer{}, false),
	}
	for name, theme := range themes {
		for _, size := range [][2]int{{-1, -1}, {0, 0}, {40, 18}, {80, 24}, {160, 48}} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) { test(t, Page{Theme: theme, Width: size[0], Height: size[1]}) })
		}
	}
}

func checkFrame(t *testing.T, name string, page Page, frame Frame) {
	t.Helper()
	if lipgloss.Height(frame.String()) > max(page.Height, 1) || page.Fits() && strings.TrimSpace(frame.String()) == "" {
		t.Errorf("%s is empty or taller than the window:\n%s", name, frame)
	}
}

func TestEveryMethodAcceptsZeroArguments(t *testing.T) {
	eachPage(t, func(t *testing.T, page Page) {
		for method, call := range reflect.ValueOf(page).Methods() {
			var arguments []reflect.Value
			for argument := range call.Type().Ins() {
				arguments = append(arguments, reflect.Zero(argument))
			}
			frame, ok := call.Call(arguments)[0].Interface().(Frame)
			if ok {
				checkFrame(t, method.Name, page, frame)
			}
		}
	})
}

func TestInconsistentDataIsDrawn(t *testing.T) {
	var rules battleship.Rules
	for size := -2; size < 12; size++ {
		rules.Fleet = append(rules.Fleet, battleship.Class{Size: size})
	}
	ship := battleship.Ship{Class: battleship.Class{Size: 30}, Head: 98, Orientation: 7}
	shots := []battleship.Shot{{Square: 255, Result: battleship.Sunk, Ship: ship}}
	log := []battleship.Volley{{Seat: 9, Shots: shots}, {Seat: 9}}
	boards := [2]Board{
		{Owner: 9, Ships: battleship.Fleet{ship}, Active: true, Cursor: 255, Last: shots, Impact: 0.1},
		{Heat: &[battleship.Squares]float64{-1, math.NaN(), math.Inf(1)}},
	}
	contest := Contest{Rules: rules}
	players := []*stats.Player{nil, {Opponents: []*stats.Opponent{nil}, ShotsToWin: []int{0, -1}}}
	eachPage(t, func(t *testing.T, p Page) {
		for name, frame := range map[string]Frame{
			"battle":         p.Battle(Battle{Contest: contest, Boards: boards, Log: log}),
			"handoff":        p.Handoff(Handoff{To: 9, Log: log}),
			"empty volley":   p.Aftermath(Aftermath{Boards: boards, Game: battleship.Public{Volleys: log}, Progress: math.NaN()}),
			"no ghost":       p.Placing(Placing{Rules: rules, Board: boards[0]}),
			"too many ships": p.Placing(Placing{Board: boards[0], Ghost: &ship}),
			"late step":      p.Review(Review{Boards: boards, Step: 9, Steps: 2, Shooter: 9}),
			"three verdicts": p.Review(Review{Step: -1, Steps: -1, Verdicts: make([]Verdict, 3)}),
			"bad verdict":    p.ReviewVerdict(ReviewVerdict{Review: Review{Steps: 3, Mistakes: []Mistake{{Step: 9}}}, Worst: []Mistake{{Step: -1, Seat: 9}, {}, {}, {}}}),
			"empty trial":    p.ReviewTrial(ReviewTrial{TriedOdds: &Odds{}}),
			"caret":          p.Form(Form{Title: "é?", Focus: -1, Rows: []Row{{Typing: true, Caret: 9}, {Typing: true, Caret: -1}}}),
			"saved games":    p.Shelf(Shelf{Total: -1, Selected: 9}),
			"no players":     p.Statistics(Statistics{Stats: stats.Stats{Games: 1}}),
			"nil players":    p.Statistics(Statistics{Stats: stats.Stats{Games: 1, Players: players}, First: -1, Selected: 9}),
			"no card played": p.War(War{Speed: -5, Felt: Felt{Motion: Playing, Piles: [2]int{-1, 99}}, Lead: []int{-1, 99}}),
			"bad card":       p.War(War{Felt: Felt{Motion: Sweeping, Mover: 9, Laid: [2][]Laid{{{Card: 255, FaceUp: true}}}}}),
			"bad progress":   p.War(War{Felt: Felt{Motion: Shuffling, Progress: math.NaN()}}),
			"war over":       p.WarOver(WarOver{Outcome: 9, Piles: [2]int{99, -99}}),
		} {
			checkFrame(t, name, p, frame)
		}
	})
}
