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
	return start(newDependencies(config), to)
}

// NewInClub returns the app of a club's member, with the lobby in place of the menu.
func NewInClub(config screen.Config, member membership.Member, to screen.Destination) tea.Model {
	deps := newDependencies(config)
	deps.enterClub(member)
	if to == nil {
		to = deps.firstStop()
	}
	app, err := start(deps, to)
	if err != nil {
		return newApp(deps, deps.home(screen.ToMenu{Problem: err}))
	}
	return app
}

func start(deps *dependencies, to screen.Destination) (tea.Model, error) {
	_, arena := to.(screen.WatchArena)
	if arena {
		deps.env.Back = screen.Described(deps.env.Back, "quit")
	}
	first, err := deps.open(to)
	if err != nil {
		return nil, err
	}
	setup.Remember(deps.env, to)
	a := newApp(deps, first)
	a.noMenu = arena
	return a, nil
}
