package views

import (
	"slices"
	"testing"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/views/draw"
)

func TestHelpSkipsDisabledKeys(t *testing.T) {
	page := plainPage(80, 24)
	on := key.NewBinding(key.WithKeys("a"), key.WithHelp("a", "shown"))
	off := key.NewBinding(key.WithKeys("b"), key.WithHelp("b", "hidden"), key.WithDisabled())
	got, want := page.Help(Help{Keys: []key.Binding{on, on, off, off}}), page.Help(Help{Keys: []key.Binding{on, on}})
	if got.String() != want.String() {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestHelpScrollsToKeysThatCanBeClicked(t *testing.T) {
	help := Help{Rules: slices.Repeat([]string{"A rule."}, 30), Keys: []key.Binding{key.NewBinding(key.WithKeys("d", "D"), key.WithHelp("d", "delete"))}}
	inEveryWindow(t, func(t *testing.T, p Page) {
		p.Keys = []key.Binding{key.NewBinding(key.WithKeys("esc"), key.WithHelp("esc", "close help"))}
		help.Scroll = p.HelpScrollLimit(help)
		frame := p.Help(help)
		text, targets := uncut(t, frame), targetsOf(p, frame)
		for _, name := range []string{"d", "esc"} {
			if !slices.Contains(targets, draw.Target{Kind: draw.OnKey, Key: name}) {
				t.Errorf("%s cannot be clicked:\n%s", name, text)
			}
		}
	})
}
