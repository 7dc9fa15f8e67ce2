// Package club holds the screens of a club, such as the lobby, the ladder and
// the tournaments, and the ways from them into a game.
package club

import (
	"context"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/screen"
)

// Visit is one member's connection. Its methods that return a screen.Open say
// how a screen is opened, which may wait for the database.
type Visit struct {
	life   context.Context // every seat ends with it
	env    *screen.Env
	member membership.Member
	away   awayNews // outlives each lobby that the visit opens
}

// Enter begins a visit, and gives the screens all that differs for a member.
func Enter(life context.Context, env *screen.Env, member membership.Member) *Visit {
	env.Back = screen.Described(env.Back, "lobby")
	env.Venue = screen.Venue{
		FixedName: func() string {
			name, _ := member.Name()
			return name
		},
		Opponents:    []library.Opponent{library.Easy, library.Normal, library.Hard, library.Master},
		CalendarHelp: "Tab opens the calendar. The club's fleet is its own, and its board shows everybody's result.",
	}
	return &Visit{life: life, env: env, member: member}
}

// Home returns the lobby or, until the member has joined, the form that asks for a name.
func (v *Visit) Home(to screen.ToMenu) screen.Screen {
	if _, joined := v.member.Name(); !joined {
		return newNameForm(v.env, v.member, to)
	}
	return v.loadLobby(to)
}

// Start returns where the member's ssh command asks to begin.
func (v *Visit) Start() screen.Destination {
	var to screen.Destination = screen.ToMenu{}
	name, joined := v.member.Name()
	switch command := v.member.StartCommand(); {
	case record.Kind(strings.ToLower(command.Play)).Computer():
		level := library.Opponent(strings.ToLower(command.Play))
		to = screen.NewBattleship{Setup: match.Setup{Names: [2]string{name}, Opponent: level}}
	case command.Play != "":
		to = v.toOpponent(command.Play, battleship.Classic())
	case command.Watch != "":
		to = v.toWatchMember(command.Watch)
	case command.Next:
		to = v.toNextGame(0)
	case command.Daily:
		to = screen.Daily{}
	}
	if !joined {
		return screen.Opened(newNameForm(v.env, v.member, to))
	}
	return to
}

// orHome opens a screen, or else the lobby saying why there is none. It is for
// a screen that is closed before it could say why.
func (v *Visit) orHome(open screen.Open) screen.Open {
	return func() (screen.Screen, error) {
		next, err := open()
		if err != nil {
			return v.Home(screen.ToMenu{Problem: err}), nil
		}
		return next, nil
	}
}
