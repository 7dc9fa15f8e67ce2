package model

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/display"
	"example.com/warroom/views"
)

func isASCII(frame string) bool {
	return !strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII })
}

func TestSettingsShowAtOnceAndAreRemembered(t *testing.T) {
	p := play(t, standardWar)
	p.press(", left down down right down right")
	p.expect("SETTINGS", "[ASCII]")
	p.expectRest()
	p.press("esc")
	p.expect("Shuffling deck")
	p = p.restart()
	if want := (Display{Glyphs: views.ASCII, NoAnimation: true, NoMouse: true}); p.library.settings.Display != want || !isASCII(p.screen()) || p.app.Display().Mouse {
		t.Errorf("saved %+v, and shows:\n%s", p.library.settings.Display, p.screen())
	}
}

func TestAFlagOverridesASettingForOneRun(t *testing.T) {
	p := play(t, openMenu, func(c *Config) { c.Override = Display{Glyphs: views.ASCII, NoMouse: true} })
	p.press(", down right")
	if got := p.library.settings.Display; !isASCII(p.screen()) || got != (Display{HighContrast: true}) {
		t.Errorf("saved %+v, and shows:\n%s", got, p.screen())
	}
}

func TestAGuestHasSettingsOfTheirOwn(t *testing.T) {
	host := play(t, hostOf("classic"))
	guest := host.connect()
	guest.press("Bob enter , left esc")
	if !isASCII(guest.screen()) || isASCII(host.screen()) || host.library.settings.Display != (Display{}) {
		t.Errorf("the guest sees:\n%s\nand the host:\n%s", guest.screen(), host.screen())
	}
}

func TestTheInvitationIsCopiedAndLeavesTheMouseAlone(t *testing.T) {
	host := play(t, hostOf("classic"))
	host.press("c")
	if want := []tea.Msg{display.Copy{Text: "ssh -p 2222 K7M-Q4X-TP9@192.0.2.7"}}; !slices.Equal(host.effects, want) || host.app.Display().Mouse {
		t.Errorf("sent %v, with the mouse %v", host.effects, host.app.Display().Mouse)
	}
	if host.connect(); !host.app.Display().Mouse {
		t.Error("the mouse stays off")
	}
}

func TestAGuestIsToldWhileTheHostIsSuspended(t *testing.T) {
	host := play(t, hostOf("classic"))
	guest := host.connect()
	guest.press("Bob enter")
	host.press("ctrl+z")
	guest.notice()
	guest.expect("Ann has suspended the game")
	host.press(".")
	guest.notice()
	guest.expectNo("suspended")
}
