package replay

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

// verdict sums up the game. Every key of stepping works here, and leads there.
type verdict struct {
	shots *stepping // as it was left
}

func (v *verdict) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.Pressed(msg, keyShots) {
		return choseShots, nil
	}
	return v.shots.act(msg)
}

func (v *verdict) View(page views.Page) views.Frame {
	g := v.shots.game
	return page.ReviewVerdict(views.ReviewVerdict{Review: g.viewOf(0), Volleys: g.Volleys, Tips: g.tips, Worst: g.worst})
}

func (v *verdict) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: []key.Binding{
			keyShots, onlyIf(len(v.shots.worst) > 0, screen.Hint("1 2 3", "mistakes")), screen.Hint("←→", "step"),
			v.shots.env.Back, widget.KeyPlay, screen.KeyHelp,
		},
		Full: v.shots.allKeys(keyShots),
	}
}
