// Package input turns what a terminal sends into what the player meant. Input
// that is not understood is dropped, so that it never leaves a game, answers a
// question or spends a shot.
package input

import (
	"runtime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"
)

// altGrSymbols are the ASCII characters that common layouts type with AltGr.
const altGrSymbols = "#$&*;<>@[\\]^`{|}~"

// Presses returns the keys that a message stands for, one message for each.
// A paste stays whole. Keys with Alt and bare modifiers stand for nothing.
func Presses(key tea.KeyMsg) []tea.KeyMsg { return presses(key, runtime.GOOS == "windows") }

// presses is Presses for either platform. The Windows console reports AltGr as Alt.
func presses(key tea.KeyMsg, windows bool) []tea.KeyMsg {
	switch {
	case key.Paste:
		return []tea.KeyMsg{key}
	case key.Type == tea.KeyRunes:
		var keys []tea.KeyMsg
		for _, r := range key.Runes {
			if printable(r) && (!key.Alt || windows && typedWithAltGr(r)) {
				keys = append(keys, character(r))
			}
		}
		return keys
	case key.Alt, key.Type == tea.KeyNull:
		return nil
	case key.Type == tea.KeyCtrlJ:
		key.Type = tea.KeyEnter
	case key.Type == tea.KeyCtrlH:
		key.Type = tea.KeyBackspace
	}
	return []tea.KeyMsg{key}
}

// printable is false for rune 0, which is how Windows reports a bare modifier.
func printable(r rune) bool {
	return utf8.ValidRune(r) && r != utf8.RuneError && !unicode.IsControl(r)
}

// typedWithAltGr tells AltGr from Alt by the character: one that could be a
// command is taken to have come with Alt.
func typedWithAltGr(r rune) bool {
	return latin(r) >= utf8.RuneSelf || strings.ContainsRune(altGrSymbols, r)
}

// character returns the press that types r.
func character(r rune) tea.KeyMsg {
	if r == ' ' {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
}

// qwerty lists the letter keys in the order that layouts use.
const qwerty = "qwertyuiopasdfghjklzxcvbnm"

// layouts holds what each key of qwerty types, or a space where that is not one letter.
var layouts = [][]rune{
	[]rune("йцукенгшщзфывапролдячсмить"), // Russian
	[]rune("йцукенгшщзфівапролдячсмить"), // Ukrainian
	[]rune(" ςερτυθιοπασδφγηξκλζχψωβνμ"), // Greek
	[]rune("  קראטוןםפשדגכעיחלךזסבהנמצ"), // Hebrew
	[]rune("ضصثقفغعهخحشسيبلاتنمئءؤر ىة"), // Arabic
	[]rune("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"), // Korean
}

// Command returns what a press means outside a text field, where Caps Lock,
// full-width forms and the keyboard's layout make no difference.
func Command(key tea.KeyMsg) tea.KeyMsg {
	if key.Type != tea.KeyRunes || len(key.Runes) != 1 || key.Paste || key.Alt {
		return key
	}
	return character(latin(key.Runes[0]))
}

// latin returns the lower-case character on the key that typed r, or r if that is not known.
func latin(r rune) rune {
	lower := unicode.ToLower(r)
	if form := width.LookupRune(lower); form.Kind() == width.EastAsianFullwidth {
		lower = form.Narrow()
	}
	if lower <= unicode.MaxASCII {
		return lower
	}
	for _, layout := range layouts {
		if i := slices.Index(layout, lower); i >= 0 {
			return rune(qwerty[i])
		}
	}
	return r
}
