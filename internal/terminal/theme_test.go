package terminal

import (
	"strings"
	"testing"

	"example.com/warroom/views"
)

func TestGlyphsFollowTheLocaleAndTerminal(t *testing.T) {
	for environment, want := range map[string]views.Glyphs{
		"":                                 views.Unicode,
		"LANG=C.UTF-8 TERM=vte-256color":   views.Unicode,
		"LANG=sr_RS.utf8@latin":            views.Unicode,
		"LC_CTYPE=UTF-8 LANG=C":            views.Unicode,
		"RUNEWIDTH_EASTASIAN=0":            views.Unicode,
		"LC_ALL=C LC_CTYPE=en_GB.UTF-8":    views.ASCII,
		"LANG=POSIX":                       views.ASCII,
		"LANG=en_US.ISO-8859-1":            views.ASCII,
		"LANG=ja_JP.eucJP":                 views.ASCII,
		"TERM=vt100 LANG=en_GB.UTF-8":      views.ASCII,
		"TERM=vt220":                       views.ASCII,
		"RUNEWIDTH_EASTASIAN=1":            views.ASCII,
		"TERM=linux LANG=C":                views.ASCII,
		"TERM=linux":                       views.CodePage437,
		"TERM=linux-16color LANG=de.UTF-8": views.CodePage437,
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
