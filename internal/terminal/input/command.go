package input

import (
	"slices"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"
)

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
