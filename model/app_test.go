package model

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"pgregory.net/rapid"

	"example.com/warroom/model/internal/overlay"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// scene brings a new player to one screen.
type scene struct {
	name  string
	open  screen.Destination
	reach func(*player)
}

func keys(script string) func(*player) { return func(p *player) { p.press(script) } }

func midGame(p *player) {
	p.toFirstShot("s", rowsAToE)
	for _, shots := range [][2]string{{"e1", "e5"}, {"e2", "f6"}, {"g7", "c3"}, {"b2", "h8"}} {
		p.press(shots[0] + " enter" + pass + shots[1] + " enter" + pass)
	}
	p.press("right")
}

var scenes = []scene{
	{"menu", openMenu, keys("")},
	{"battleship-setup", openBattleshipSetup, keys("")},
	{"war-setup", openWarSetup, keys("")},
	{"placing", hotSeat, keys("b2 enter r d8 enter r e7")},
	{"placing-valid", hotSeat, keys("b2 enter r d8 enter r down down down down down")},
	{"moving", hotSeat, keys(rowsAToE + " tab tab down down down down r right")},
	{"confirming", hotSeat, keys("s")},
	{"handoff", hotSeat, keys("s enter")},
	{"aiming", hotSeat, midGame},
	{"result", hotSeat, func(p *player) { midGame(p); p.press("enter"); p.wait(200 * time.Millisecond) }},
	{"battleship-over", hotSeat, func(p *player) { p.toAnnsWin().press(". .") }},
	{"battleship-help", hotSeat, keys("?")},
	{"friend-setup", openBattleshipSetup, keys("right right right down down left left left down down Ann")},
	{"custom-setup", openBattleshipSetup, keys("down left down right right")},
	{"tip", against(Hard, "classic"), keys("s enter e5 enter . m t")},
	{"resigning", against(Easy, "classic"), keys("s enter x")},
	{"russian-placing", against(Easy, "russian"), keys("a1 enter c1 enter e1 enter down")},
	{"russian-help", against(Easy, "russian"), keys("?")},
	{"salvo", against(Hard, "salvo"), keys("s enter a1 enter b2 enter c3 enter d4 enter e5 enter enter . . f6 enter g7 enter right")},
	{"defeat", against(Hard, "russian"), func(p *player) { p.sweep(); p.press(". .") }},
	{"continue", hotSeat, withHistory},
	{"saved-games", hotSeat, func(p *player) { withHistory(p); p.click("Saved games") }},
	{"statistics", hotSeat, func(p *player) { withHistory(p); p.click("Statistics") }},
	{"heat-map", hotSeat, func(p *player) { p.toAnnsWin().press(". r right right right m .") }},
	{"review", hotSeat, func(p *player) { p.toAnnsWin().press(". r end") }},
	{"review-verdict", hotSeat, func(p *player) { p.toAnnsWin().press(". r") }},
	{"review-trying", hotSeat, func(p *player) { p.toAnnsWin().press(". r 1 t e5 enter") }},
	{"war-replay", standardWar, keys("e . r right right .")},
	{"host-setup", openBattleshipSetup, keys("left left")},
	{"inviting", hostOf("classic"), keys("")},
	{"guest-away", hostOf("classic"), func(p *player) { p.connect().press("Bob enter s enter"); p.press("s enter e5 enter ."); p.disconnect() }},
	{"war-replay-end", standardWar, keys("e . r end")},
	{"host-help", hostOf("russian"), keys("?")},
	{"shuffling", standardWar, func(p *player) { p.wait(500 * time.Millisecond) }},
	{"war", standardWar, keys("w w space right right right right right right right right .")},
	{"war-by-hand", warByHand(2), keys("w . l .")},
	{"war-over", standardWar, keys("e . .")},
	{"daily", screen.Daily{}, func(p *player) { p.press("a1 enter j10 enter"); p.fireAt(dailySquares(dailyToday)[:7]); p.press(".") }},
	{"daily-over", screen.Daily{}, func(p *player) { p.sinkDaily() }},
	{"war-help", standardWar, keys("?")},
}

// show swaps the theme, to see the same moment on another terminal.
func (p *player) show(theme *views.Theme) *player {
	p.app.theme = theme
	return p
}

func (s scene) stage(t testing.TB) *player {
	p := play(t, s.open)
	s.reach(p)
	return p
}

func expectToFit(t rapid.TB, frame string, width, height int) {
	t.Helper()
	lines := strings.Split(frame, "\n")
	if len(lines) > height {
		t.Fatalf("%d lines at %d×%d:\n%s", len(lines), width, height, frame)
	}
	for _, line := range lines {
		if ansi.StringWidth(line) > width {
			t.Fatalf("too wide at %d×%d:\n%s", width, height, frame)
		}
	}
}

func TestEveryScreenFitsEveryWindowWithItsFooter(t *testing.T) {
	for _, s := range scenes {
		p := s.stage(t)
		for _, size := range [][2]int{{1, 1}, {9, 2}, {39, 18}, {40, 17}, {40, 18}, {45, 30}, {60, 18}, {70, 20}, {80, 18}, {120, 20}, {79, 24}, {80, 23}, {80, 24}, {119, 35}, {120, 36}, {156, 46}, {160, 48}, {300, 90}} {
			p.resize(size[0], size[1])
			expectToFit(t, p.app.View(), size[0], size[1])
			if size[0] >= 40 && size[1] >= 18 {
				p.expect(p.app.footerEnd())
				if p.shows("more in a larger window") {
					t.Errorf("%s is cut at %d×%d:\n%s", s.name, size[0], size[1], p.screen())
				}
			} else if size[0] >= 9 {
				p.expect("too small")
			}
		}
	}
}

// footerEnd returns the last words of the footer, which are the last of a frame.
func (a *app) footerEnd() string {
	if _, helping := a.overlay.(*overlay.Help); helping {
		return "close help"
	}
	footer := a.screen.Keys().Short
	last := footer[len(footer)-1].Help()
	return last.Key + " " + last.Desc
}

func TestASCIIHasAStandInForEveryGlyph(t *testing.T) {
	for _, s := range scenes {
		p := s.stage(t)
		for _, size := range [][2]int{{40, 18}, {80, 24}, {120, 36}, {160, 48}} {
			p.resize(size[0], size[1])
			questions := strings.Count(p.show(theme(termenv.ANSI, false)).screen(), "?")
			foreign := strings.ContainsFunc(p.show(theme(termenv.ANSI, true)).app.View(), func(r rune) bool { return r > unicode.MaxASCII })
			if foreign || strings.Count(p.screen(), "?") != questions {
				t.Errorf("%s at %v:\n%s", s.name, size, p.screen())
			}
		}
	}
}

func TestNoKeysOrNamesBreakTheLayout(t *testing.T) {
	words := strings.Fields("enter enter enter space . . . . . esc tab up down left right s s r u a1 j10 5 e w ? y n backspace home end m ctrl+z")
	rapid.Check(t, func(rt *rapid.T) {
		name := rapid.SampledFrom([]string{"WWWWWWWWWWWWWWWW", "一二三四五六七八", "\x1b[2Jé\u202e", "مرحبا", ""})
		p := play(t, openMenu, func(c *Config) { c.Settings.Names = [2]string{name.Draw(rt, "one"), name.Draw(rt, "two")} })
		p.press(rapid.SampledFrom([]string{"", "enter up enter", "down enter up enter"}).Draw(rt, "start"))
		for _, word := range rapid.SliceOfN(rapid.SampledFrom(words), 30, 60).Draw(rt, "keys") {
			p.press(word)
			expectToFit(rt, p.app.View(), 80, 24)
			if strings.Contains(p.app.View(), "\x1b[2J") || p.shows("\u202e") || !p.shows("? help") && !p.shows("esc") && !p.shows("n no") {
				rt.Fatalf("broken frame:\n%s", p.screen())
			}
		}
	})
}

func TestTypingAName(t *testing.T) {
	p := play(t, openWarSetup)
	p.click("Player 1")
	p.press("qj?")
	p.resize(1, 1)
	p.press("q")
	p.resize(80, 24)
	p.paste("\x1b]0;x\x07 一二三四五六七八")
	p.expect("qj? 一二三四五六▏", "at most 16 columns")
	p.press("esc")
	p.expect("set-up")
	p.click("[ Start ]")
	if p.expect("qj? 一二三四五六 ·", "Player 2 ·"); p.quit {
		t.Error("q quit while typing")
	}
}

func TestAPasteIsNeverACommand(t *testing.T) {
	p := play(t, hotSeat)
	p.paste("s")
	p.expect("Square: s", "ship 1 of 5")
	p.press("esc esc")
	before := p.screen()
	if p.paste("q"); p.quit || p.screen() != before {
		t.Errorf("a paste changed the menu:\n%s", p.screen())
	}
}

func TestTheMenuTakesSpaceAndTheMouse(t *testing.T) {
	p := play(t, openMenu)
	p.expectRest()
	p.press("j space")
	p.expect("WAR · set-up")
	p.press("esc esc")
	p.click("Quit")
	if !p.quit {
		t.Error("did not quit")
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, s := range scenes {
		b.Run(s.name, func(b *testing.B) {
			p := s.stage(b)
			b.ReportAllocs()
			for b.Loop() {
				_ = p.app.View()
			}
		})
	}
}
