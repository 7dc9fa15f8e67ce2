package model_test

import (
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

// scene brings a new player to one screen.
type scene struct {
	name  string
	open  screen.Destination
	reach func(*apptest.Player)
}

func keys(script string) func(*apptest.Player) { return func(p *apptest.Player) { p.Press(script) } }

var scenes = []scene{
	{"menu", apptest.OpenMenu, keys("")},
	{"battleship-setup", apptest.OpenBattleshipSetup, keys("")},
	{"war-setup", apptest.OpenWarSetup, keys("")},
	{"placing", apptest.HotSeat, keys("b2 enter r d8 enter r e7")},
	{"placing-valid", apptest.HotSeat, keys("b2 enter r d8 enter r down down down down down")},
	{"moving", apptest.HotSeat, keys(apptest.RowsAToE + " tab tab down down down down r right")},
	{"confirming", apptest.HotSeat, keys("s")},
	{"switching", apptest.HotSeat, keys("s enter")},
	{"aiming", apptest.HotSeat, apptest.MidGame},
	{"result", apptest.HotSeat, func(p *apptest.Player) { apptest.MidGame(p); p.Press("enter"); p.Wait(200 * time.Millisecond) }},
	{"battleship-over", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". .") }},
	{"battleship-help", apptest.HotSeat, keys("?")},
	{"friend-setup", apptest.OpenBattleshipSetup, keys("right right right down down left left left down down Ann")},
	{"custom-setup", apptest.OpenBattleshipSetup, keys("down left down right right")},
	{"tip", apptest.Against(library.Hard, "classic"), keys("s enter e5 enter . m t")},
	{"resigning", apptest.Against(library.Easy, "classic"), keys("s enter x")},
	{"russian-placing", apptest.Against(library.Easy, "russian"), keys("a1 enter c1 enter e1 enter down")},
	{"russian-help", apptest.Against(library.Easy, "russian"), keys("?")},
	{"salvo", apptest.Against(library.Hard, "salvo"), keys("s enter a1 enter b2 enter c3 enter d4 enter e5 enter enter . . f6 enter g7 enter right")},
	{"defeat", apptest.Against(library.Hard, "russian"), func(p *apptest.Player) { p.Sweep(); p.Press(". .") }},
	{"continue", apptest.HotSeat, apptest.WithHistory},
	{"saved-games", apptest.HotSeat, func(p *apptest.Player) { apptest.WithHistory(p); p.Click("Saved games") }},
	{"statistics", apptest.HotSeat, func(p *apptest.Player) { apptest.WithHistory(p); p.Click("Statistics") }},
	{"heat-map", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". r right right right m .") }},
	{"review", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". r end") }},
	{"review-verdict", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". r") }},
	{"review-trying", apptest.HotSeat, func(p *apptest.Player) { p.ToAnnsWin().Press(". r 1 t e5 enter") }},
	{"war-replay", apptest.StandardWar, keys("e . r right right .")},
	{"host-setup", apptest.OpenBattleshipSetup, keys("left left")},
	{"inviting", apptest.HostOf("classic"), keys("")},
	{"guest-away", apptest.HostOf("classic"), func(p *apptest.Player) {
		p.Connect().Press("Bob enter s enter")
		p.Press("s enter e5 enter .")
		p.Disconnect()
	}},
	{"war-replay-end", apptest.StandardWar, keys("e . r end")},
	{"host-help", apptest.HostOf("russian"), keys("?")},
	{"shuffling", apptest.StandardWar, func(p *apptest.Player) { p.Wait(500 * time.Millisecond) }},
	{"war", apptest.StandardWar, keys("w w space right right right right right right right right .")},
	{"war-by-hand", apptest.WarByHand(2), keys("w y . l .")},
	{"war-over", apptest.StandardWar, keys("e . .")},
	{"daily", screen.Daily{}, func(p *apptest.Player) {
		p.Press("a1 enter j10 enter")
		p.FireAt(apptest.DailySquares(apptest.DailyToday)[:7])
		p.Press(".")
	}},
	{"daily-over", screen.Daily{}, func(p *apptest.Player) { p.SinkDaily() }},
	{"calendar", screen.Daily{}, func(p *apptest.Player) {
		p.SinkDaily()
		p.Press("tab")
	}},
	{"practice", apptest.HotSeat, func(p *apptest.Player) {
		p.ToAnnsWin().Press(". n")
		p.Click("Practice")
		p.Press("enter . e5 enter") // the first answers whose
	}},
	{"war-help", apptest.StandardWar, keys("?")},
}

func (s scene) stage(t testing.TB) *apptest.Player {
	p := apptest.Play(t, s.open)
	s.reach(p)
	return p
}

// show swaps the theme, to see the same moment on another terminal.
func show(p *apptest.Player, theme *draw.Theme) *apptest.Player {
	model.SetTheme(p.App, theme)
	return p
}
