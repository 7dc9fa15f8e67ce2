package input

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func runes(text string, alt bool) tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Alt: alt}
}

// The messages are those that Bubble Tea's key_windows.go makes of console events.
func TestWindowsConsoleEvents(t *testing.T) {
	for name, c := range map[string]struct {
		key  tea.KeyMsg
		want string
	}{
		"Alt or AltGr alone":      {runes("\x00", true), ""},
		"Ctrl or Caps Lock alone": {runes("\x00", false), ""},
		"Alt+Tab":                 {tea.KeyMsg{Type: tea.KeyTab, Alt: true}, ""},
		"Alt+Enter":               {tea.KeyMsg{Type: tea.KeyEnter, Alt: true}, ""},
		"Alt+Esc":                 {tea.KeyMsg{Type: tea.KeyEsc, Alt: true}, ""},
		"Alt and a command":       {runes("qQй1 ?,", true), ""},
		"AltGr":                   {runes("@ł€Ó", true), "@ ł € Ó"},
		"Space":                   {runes(" ", false), "space"},
		"half a surrogate pair":   {tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{0xd83d}}, ""},
	} {
		if got := describe(presses(c.key, true)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestPressesElsewhere(t *testing.T) {
	for want, key := range map[string]tea.KeyMsg{
		"b 7":   runes("b7", false),
		"":      runes("ł", true),
		"[b 7]": {Type: tea.KeyRunes, Runes: []rune("b 7"), Paste: true},
	} {
		if got := describe(presses(key, false)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCommandsAreTheSameOnEveryKeyboard(t *testing.T) {
	for want, typed := range map[string]string{
		"q": "qQｑＱйЙضㅂ", "r": "RкКρΡרقㄱ", "s": "ыіΣσדسㄴ", "m": "ьμצةㅡ",
		"7": "7７", "?": "?？", " ": "\u3000", "É": "É", "李": "李",
	} {
		for _, r := range typed {
			if got := Command(character(r)).String(); got != want {
				t.Errorf("%c is %q, want %q", r, got, want)
			}
		}
	}
	for _, layout := range layouts {
		if len(layout) != len(qwerty) {
			t.Errorf("%s has %d keys", string(layout), len(layout))
		}
	}
	if got := Command(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("Q"), Paste: true}).String(); got != "[Q]" {
		t.Errorf("a paste became %q", got)
	}
}
