// Package model is what happens in warroom: one Elm-style model for each
// screen, under an app that switches between them. The game-select screen is in
// package menu, and the games are in battleship and war. screens.go says which
// screen follows which.
//
// A model turns keys and clicks into moves for the engine, and hands views
// plain data to draw. Update never blocks, and commands never change a model.
package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/club"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
)

// New returns the app at a destination, such as screen.ToMenu, or says why that cannot be opened.
func New(config screen.Config, to screen.Destination) (tea.Model, error) {
	a := newApp(config)
	if _, arena := to.(screen.WatchArena); arena {
		a.noMenu, a.env.Back = true, screen.Described(a.env.Back, "quit")
	}
	first, err := a.open(to)
	if err != nil {
		a.end()
		return nil, err
	}
	setup.Remember(a.env, to)
	return a.start(first), nil
}

// NewInClub returns the app of a club's member, where their ssh command asks to begin.
// Its home is the lobby, which also says why if that beginning cannot be opened.
func NewInClub(config screen.Config, member membership.Member) tea.Model {
	a := newApp(config)
	visit := club.Enter(a.life, a.env, member)
	a.home, a.calls = visit.Home, member.Calls()
	to := visit.Start()
	first, err := a.open(to)
	if err != nil {
		return a.start(visit.Home(screen.ToMenu{Problem: err}))
	}
	setup.Remember(a.env, to)
	return a.start(first)
}
