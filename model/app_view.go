package model

import (
	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// View implements tea.Model.
func (a *app) View() string { return a.frame().String() }

func (a *app) page() views.Page {
	page := views.Page{Theme: a.env.Theme, Width: a.width, Height: a.height}
	switch {
	case a.loading != nil && a.loading.slow:
		page.Notice = "Reading saved games…"
	case a.env.SaveError != nil:
		page.Notice = "Games are not being saved: " + a.env.SaveError.Error()
	}
	return page
}

func (a *app) frame() views.Frame {
	page := a.page()
	switch {
	case !page.Fits():
		return page.TooSmall()
	case a.helping:
		text := a.screen.Help()
		page.Keys = []key.Binding{appKeys.closeHelp}
		return page.Help(views.Help{Topic: text.Topic, Rules: text.Paragraphs, Keys: append(a.screen.Keys().Full, screen.KeyQuit, a.suspendKey())})
	case a.asking != nil:
		verb := "Leave"
		if _, quits := a.asking.(screen.Quit); quits {
			verb = "Quit"
		}
		page.Keys = []key.Binding{appKeys.yes, appKeys.no}
		return page.Question(views.Question{
			Title:   verb + " this game?",
			Text:    a.leaveWarning(),
			Buttons: []views.Button{{Label: verb, Key: "y"}, {Label: "Keep playing", Key: "n"}},
		})
	default:
		page.Keys = a.screen.Keys().ShortHelp()
		return a.screen.View(page)
	}
}
