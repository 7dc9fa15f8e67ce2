package model

import (
	"strings"

	"example.com/warroom/internal/viewdata/display"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// View implements tea.Model.
func (a *app) View() string { return a.frame().String() }

// Display implements display.Model.
func (a *app) Display() display.State {
	frame := a.frame()
	releaser, ok := a.screen.(screen.MouseReleaser)
	released := ok && a.overlay == nil && releaser.ReleasesMouse()
	state := display.State{Text: frame.String(), Mouse: !a.env.Display().NoMouse && !released}
	state.CursorX, state.CursorY = frame.Cursor()
	state.Title = "warroom"
	if titler, ok := a.base().(screen.Titler); ok && titler.Title() != "" {
		state.Title = a.theme.Redraw(titler.Title()) + " - warroom"
	}
	return state
}

func (a *app) page() views.Page {
	page := views.Page{Theme: a.theme, Width: a.width, Height: a.height, Notice: a.notice}
	switch {
	case a.loading != nil && a.loading.slow:
		page.Notice = "Reading saved games…"
	case a.env.SaveError != nil:
		page.Notice = "Games are not being saved: " + a.env.SaveError.Error()
	}
	if game, ok := a.covered.(screen.Noticer); ok {
		page.Notice = strings.TrimSpace(game.Notice() + " " + page.Notice)
	}
	return page
}

func (a *app) frame() views.Frame {
	page := a.page()
	if !page.Fits() {
		return page.TooSmall()
	}
	page.Keys = a.top().Keys().Short
	return a.top().View(page)
}
