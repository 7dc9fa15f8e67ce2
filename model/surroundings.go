package model

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/lobby"
	"example.com/warroom/model/screen"
)

// surroundings is all that an app can reach. Screens get only env.
type surroundings struct {
	config Config
	kept   library.Library // config.Library, with every method
	env    *screen.Env
	life   context.Context // every wait and every seat ends with it
	end    context.CancelFunc

	// What enterClub changes.
	member       membership.Member // nil outside a club
	opponents    []Opponent        // those that Battleship's set-up offers
	calendarHelp string            // replaces what the daily sea's help says of the calendar

	away lobby.Away // outlives each lobby that a member's visit opens
}

// surround returns the surroundings of a new app. A nil clock is the real one.
func surround(config Config, clock screen.Clock) *surroundings {
	life, end := context.WithCancel(context.Background())
	if _, wall := clock.(screen.WallClock); wall || clock == nil {
		clock = screen.WallClock{Done: life.Done()}
	}
	kept := library.Whole(config.Library)
	s := &surroundings{config: config, kept: kept, env: screen.NewEnv(config, kept, clock), life: life, end: end}
	s.opponents = library.Opponents()
	if member := membership.Holder(config.Club); member != nil {
		s.enterClub(member)
	}
	return s
}

func (s *surroundings) matches() match.Opener {
	return match.Opener{
		Context: s.life, Library: s.kept, Bots: s.config.Bots,
		Now: s.env.Clock.Now, Run: s.env.Clock.Go, Seeds: s.env.NextSeeds(),
	}
}

// Start returns a new app at a destination, so that package apptest can supply
// the clock. It is a method to keep it out of the exported API.
func (*app) Start(config Config, clock screen.Clock, to screen.Destination) (tea.Model, error) {
	return start(surround(config, clock), to)
}
