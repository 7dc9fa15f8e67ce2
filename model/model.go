// Package model is what happens in warroom: one Elm-style model for each
// screen, under an app that switches between them.
//
// A model turns keys and clicks into moves for the engine, and hands views
// plain data to draw. Update never blocks, and commands never change a model.
package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
)

// New returns the app at a destination, such as screen.ToMenu, or says why that cannot be opened.
func New(config screen.Config, to screen.Destination) (tea.Model, error) {
	return start(surround(config), to)
}

// NewInClub returns the app of a club's member, with the lobby in place of the menu.
func NewInClub(config screen.Config, member membership.Member, to screen.Destination) tea.Model {
	around := surround(config)
	around.enterClub(member)
	if to == nil {
		to = around.firstStop()
	}
	app, err := start(around, to)
	if err != nil {
		return newApp(around, around.home(screen.ToMenu{Problem: err}))
	}
	return app
}

func start(around *surroundings, to screen.Destination) (tea.Model, error) {
	_, arena := to.(screen.WatchArena)
	if arena {
		around.env.Back = screen.Described(around.env.Back, "quit")
	}
	first, err := around.open(to)
	if err != nil {
		return nil, err
	}
	setup.Remember(around.env, to)
	a := newApp(around, first)
	a.noMenu = arena
	return a, nil
}
