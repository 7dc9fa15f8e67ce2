package terminal

import (
	"strings"
	"testing"

	"example.com/warroom/internal/display"
)

func TestGlyphsFollowTheLocaleAndTerminal(t *testing.T) {
	for environment, want := range map[string]display.Glyphs{
		"":                                 display.Unicode,
		"LANG=C.UTF-8 TERM=vte-256color":   display.Unicode,
		"LANG=sr_RS.utf8@latin":            display.Unicode,
		"LC_CTYPE=UTF-8 LANG=C":            display.Unicode,
		"RUNEWIDTH_EASTASIAN=0":            display.Unicode,
		"LC_ALL=C LC_CTYPE=en_GB.UTF-8":    display.ASCII,
		"LANG=POSIX":                       display.ASCII,
		"LANG=en_US.ISO-8859-1":            display.ASCII,
		"LANG=ja_JP.eucJP":                 display.ASCII,
		"TERM=vt100 LANG=en_GB.UTF-8":      display.ASCII,
		"TERM=vt220":                       display.ASCII,
		"RUNEWIDTH_EASTASIAN=1":            display.ASCII,
		"TERM=linux LANG=C":                display.ASCII,
		"TERM=linux":                       display.CodePage437,
		"TERM=linux-16color LANG=de.UTF-8": display.CodePage437,
	} {
		variables := map[string]string{}
		for variable := range strings.FieldsSeq(environment) {
			name, value, _ := strings.Cut(variable, "=")
			variables[name] = value
		}
		if got := glyphs(func(name string) string { return variables[name] }); got != want {
			t.Errorf("%q gives %s, want %s", environment, got, want)
		}
	}
}
