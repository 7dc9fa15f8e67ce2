package model

import (
	"context"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/club"
	"example.com/warroom/model/screen"
)

// dependencies is all that an app can reach. Screens get only env.
type dependencies struct {
	config screen.Config
	kept   library.Library // config.Library, with every method
	env    *screen.Env
	life   context.Context // every wait and every seat ends with it
	end    context.CancelFunc

	// What enterClub changes.
	member       membership.Member  // nil outside a club
	opponents    []library.Opponent // those that Battleship's set-up offers
	calendarHelp string             // replaces what the daily sea's help says of the calendar

	away club.Away // outlives each lobby that a member's visit opens
}

// newDependencies returns the dependencies of a new app.
func newDependencies(config screen.Config) *dependencies {
	life, end := context.WithCancel(context.Background())
	if _, wall := config.Clock.(screen.WallClock); wall || config.Clock == nil {
		config.Clock = screen.WallClock{Done: life.Done()}
	}
	return &dependencies{config: config, kept: config.Library, env: screen.NewEnv(config), life: life, end: end, opponents: library.Opponents()}
}

func (s *dependencies) matches() match.Opener {
	return match.Opener{
		Context: s.life, Library: s.kept, Bots: s.config.Bots,
		Now: s.env.Clock.Now, Run: s.env.Clock.Go, Seeds: s.env.NextSeeds(),
	}
}
