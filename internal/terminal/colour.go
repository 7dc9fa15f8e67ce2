package terminal

import (
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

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
	case colorterm == "truecolor", colorterm == "24bit", getenv("WT_SESSION") != "",
		named("direct", "kitty", "foot", "alacritty", "wezterm", "ghostty"):
		return termenv.TrueColor
	case named("256color", "tmux"):
		return termenv.ANSI256
	default:
		return termenv.ANSI
	}
}
