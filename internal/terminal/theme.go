package terminal

import (
	"cmp"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
)

// NewTheme returns the theme for the terminal that getenv describes.
func NewTheme(getenv func(name string) string) *draw.Theme {
	return draw.NewTheme(NewRenderer(getenv), glyphs(getenv), false)
}

// beforeUnicode matches the names of terminals that have no UTF-8.
var beforeUnicode = regexp.MustCompile(`^(vt\d|wy\d|ansi|dumb)`)

// glyphs returns the largest set that the terminal can show.
func glyphs(getenv func(name string) string) display.Glyphs {
	term := getenv("TERM")
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"))
	// Such a terminal draws lines and blocks two columns wide.
	eastAsian, _ := strconv.ParseBool(getenv("RUNEWIDTH_EASTASIAN"))
	switch {
	case eastAsian, !isUTF8(locale), beforeUnicode.MatchString(term):
		return display.ASCII
	case term == "linux", strings.HasPrefix(term, "linux-"):
		return display.CodePage437
	default:
		return display.Unicode
	}
}

// isUTF8 assumes UTF-8 unless a locale is C or POSIX, or names another charset.
func isUTF8(locale string) bool {
	locale, _, _ = strings.Cut(locale, "@")
	_, charset, named := strings.Cut(locale, ".")
	if !named {
		return locale != "C" && locale != "POSIX"
	}
	return strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "utf8")
}

// NewRenderer returns a renderer for the terminal that getenv describes. It
// never queries the terminal.
func NewRenderer(getenv func(name string) string) *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile(getenv))
	renderer.SetHasDarkBackground(true) // no style depends on it; unset, it would be asked for
	return renderer
}

// profile assumes colour unless told otherwise. termenv's own guess leaves
// tmux, screen, foot and anything run with CI=true without any.
func profile(getenv func(name string) string) termenv.Profile {
	term := getenv("TERM")
	named := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(term, part) })
	}
	switch colorterm := getenv("COLORTERM"); {
	case getenv("NO_COLOR") != "", strings.HasPrefix(term, "vt1"), strings.HasPrefix(term, "vt2"), named("-mono"):
		return termenv.Ascii
	case getenv("STY") != "": // GNU screen garbles full colour, whatever it has inherited from the terminal outside
		return termenv.ANSI256
	case colorterm == "truecolor", colorterm == "24bit", getenv("WT_SESSION") != "",
		named("direct", "kitty", "foot", "alacritty", "wezterm", "ghostty"):
		return termenv.TrueColor
	case named("256color", "tmux"):
		return termenv.ANSI256
	default:
		return termenv.ANSI
	}
}
