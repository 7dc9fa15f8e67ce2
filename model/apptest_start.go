package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
)

// Start returns a new app at a destination, so that package apptest can supply
// the clock. It is a method to keep it out of the exported API.
func (*app) Start(config Config, clock screen.Clock, to screen.Destination) (tea.Model, error) {
	return start(surround(config, clock), to)
}
