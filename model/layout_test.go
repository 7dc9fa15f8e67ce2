// These tests are slow and use one goroutine, so the race detector is spared them.

//go:build !race

package model_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestEveryScreenFitsEveryWindowWithItsFooter(t *testing.T) {
	for _, s := range scenes {
		p := s.stage(t)
		for _, size := range [][2]int{{1, 1}, {9, 2}, {39, 18}, {40, 17}, {40, 18}, {45, 30}, {60, 18}, {70, 20}, {80, 18}, {120, 20}, {79, 24}, {80, 23}, {80, 24}, {119, 35}, {120, 36}, {156, 46}, {160, 48}, {300, 90}} {
			p.Resize(size[0], size[1])
			apptest.ExpectToFit(t, p.App.View(), size[0], size[1])
			if size[0] >= 40 && size[1] >= 18 {
				p.Expect(model.FooterEnd(p.App))
				if p.Shows("more in a larger window") {
					t.Errorf("%s is cut at %d×%d:\n%s", s.name, size[0], size[1], p.Screen())
				}
			} else if size[0] >= 9 {
				p.Expect("too small")
			}
		}
	}
}

func TestNoKeysOrNamesBreakTheLayout(t *testing.T) {
	words := strings.Fields("enter enter enter space . . . . . esc tab up down left right s s r u a1 j10 5 e w ? y n backspace home end m ctrl+z")
	rapid.Check(t, func(rt *rapid.T) {
		name := rapid.SampledFrom([]string{"WWWWWWWWWWWWWWWW", "一二三四五六七八", "\x1b[2Jé\u202e", "مرحبا", ""})
		p := apptest.Play(t, apptest.OpenMenu, func(c *screen.Config) { c.Settings.Names = [2]string{name.Draw(rt, "one"), name.Draw(rt, "two")} })
		p.Press(rapid.SampledFrom([]string{"", "enter up enter", "down enter up enter"}).Draw(rt, "start"))
		for _, word := range rapid.SliceOfN(rapid.SampledFrom(words), 30, 60).Draw(rt, "keys") {
			p.Press(word)
			apptest.ExpectToFit(rt, p.App.View(), 80, 24)
			if strings.Contains(p.App.View(), "\x1b[2J") || p.Shows("\u202e") || !p.Shows("? help") && !p.Shows("esc") && !p.Shows(" • n ") {
				rt.Fatalf("broken frame:\n%s", p.Screen())
			}
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	for _, s := range scenes {
		b.Run(s.name, func(b *testing.B) {
			p := s.stage(b)
			b.ReportAllocs()
			for b.Loop() {
				_ = p.App.View()
			}
		})
	}
}
