package club

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// textPage is a screen that is only read, such as an item of news.
type textPage struct {
	screen.Base
	draw       func(views.Page) layout.Frame
	help       screen.Help
	selectable bool // it has a line to select, and so leaves the mouse to the terminal
}

func (t *textPage) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	t.Resize(msg)
	return t, nil
}

func (t *textPage) View() string                      { return screen.Frame(t).String() }
func (t *textPage) Draw(page views.Page) layout.Frame { return t.draw(page) }
func (t *textPage) Keys() screen.KeyMap               { return screen.FooterKeys(t.Env.Back) }
func (t *textPage) Help() screen.Help                 { return t.help }
func (t *textPage) Status() screen.Status             { return screen.Status{ReleasesMouse: t.selectable} }
