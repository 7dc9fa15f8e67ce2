package model_test

import (
	"strings"
	"testing"
	"unicode"

	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func isASCII(frame string) bool {
	return !strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII })
}

func TestSettingsShowAtOnceAndAreRemembered(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Press(", left down down right down right")
	p.Expect("SETTINGS", "[ASCII]")
	p.ExpectRest()
	p.Press("esc")
	p.Expect("Shuffling deck")
	p = p.Restart()
	if want := (library.Display{Glyphs: display.ASCII, NoAnimation: true, NoMouse: true}); p.Library.Settings.Display != want || !isASCII(p.Screen()) || p.App.Display().Mouse {
		t.Errorf("saved %+v, and shows:\n%s", p.Library.Settings.Display, p.Screen())
	}
}

func TestAFlagOverridesASettingForOneRun(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu, func(c *screen.Config) { c.Override = library.Display{Glyphs: display.ASCII, NoMouse: true} })
	p.Press(", down right")
	if got := p.Library.Settings.Display; !isASCII(p.Screen()) || got != (library.Display{HighContrast: true}) {
		t.Errorf("saved %+v, and shows:\n%s", got, p.Screen())
	}
}

func TestAGuestHasSettingsOfTheirOwn(t *testing.T) {
	host := apptest.Play(t, apptest.HostOf("classic"))
	guest := host.Connect()
	guest.Press("Bob enter , left esc")
	if !isASCII(guest.Screen()) || isASCII(host.Screen()) || host.Library.Settings.Display != (library.Display{}) {
		t.Errorf("the guest sees:\n%s\nand the host:\n%s", guest.Screen(), host.Screen())
	}
}
