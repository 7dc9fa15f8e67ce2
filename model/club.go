package model

import (
	"context"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	battleshipui "example.com/warroom/model/battleship"
	"example.com/warroom/model/club"
	"example.com/warroom/model/menu"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	"example.com/warroom/model/watch"
)

// enterClub gives the screens all that differs for a club's member.
func (s *dependencies) enterClub(member membership.Member) {
	s.member = member
	s.opponents = slices.DeleteFunc(s.opponents, func(o library.Opponent) bool { return !record.Kind(o).Computer() })
	s.calendarHelp = "Tab opens the calendar. The club's fleet is its own, and its board shows everybody's result."
	s.env.Back = screen.Described(s.env.Back, "lobby")
	s.env.NoShell, s.env.SavesWait = true, true
	s.env.FixedName = func() string {
		name, _ := member.Name()
		return name
	}
}

// home returns the menu or, for a club's member, the lobby.
func (s *dependencies) home(to screen.ToMenu) screen.Screen {
	if s.member == nil {
		return menu.Load(s.env, s.kept, to)
	}
	if _, joined := s.member.Name(); !joined {
		return club.NewName(s.env, s.member, to)
	}
	return club.LoadLobby(s.life, s.env, s.member, &s.away, to)
}

// firstStop returns where an app begins: at home, unless a member's ssh command says otherwise.
func (s *dependencies) firstStop() screen.Destination {
	if s.member == nil {
		return screen.ToMenu{}
	}
	var to screen.Destination = screen.ToMenu{}
	name, joined := s.member.Name()
	switch start := s.member.StartCommand(); {
	case record.Kind(strings.ToLower(start.Play)).Computer():
		to = screen.NewBattleship{
			Setup: match.Setup{Names: [2]string{name}, Opponent: library.Opponent(strings.ToLower(start.Play))},
		}
	case start.Play != "":
		to = screen.PlayMember{Name: start.Play, Rules: battleship.Classic()}
	case start.Watch != "":
		to = screen.WatchGame{Name: start.Watch}
	case start.Next:
		to = screen.NextGame{}
	case start.Daily:
		to = screen.Daily{}
	}
	if !joined {
		return screen.ToName{Next: to}
	}
	return to
}

// openInClub returns the screen for a destination that only a member has.
func (s *dependencies) openInClub(to screen.ClubDestination) (screen.Screen, error) {
	env, member := s.env, s.member
	switch to := to.(type) {
	case screen.ToLadder:
		return club.LoadLadder(env, member, to)
	case screen.ToDailyBoard:
		return club.LoadDailyBoard(env, member, to)
	case screen.ToTournament:
		return s.orHome(club.LoadTournament(s.life, env, member, to))
	case screen.ToCard:
		return club.LoadCard(env, member, to)
	case screen.ToNews:
		return club.NewArticle(env, to.News), nil
	case screen.ToKeys:
		return club.LoadKeys(env, member)
	case screen.RemoveKey:
		if err := member.RemoveKey(to.Fingerprint); err != nil {
			return nil, err
		}
		return club.LoadKeys(env, member)
	case screen.ToLink:
		return club.LoadLink(env, member)
	case screen.ToName:
		return club.NewName(env, member, to.Next), nil
	case screen.ToChallengeSetup:
		return club.LoadOpponents(env, member, to)
	case screen.ToChallengeRules:
		return setup.LoadChallenge(env, member, to.Name)
	case screen.NewChallenge:
		return s.sit(member.Challenge(to.Name, to.Rules))
	case screen.PlayMember:
		return s.orHome(s.sit(member.Play(to.Name, to.Rules)))
	case screen.NextGame:
		return s.orHome(s.sit(member.Next(to.After)))
	case screen.ClubGame:
		if to.Accept {
			return s.sit(to.ID, member.Accept(to.ID))
		}
		return s.sit(to.ID, nil)
	case screen.WatchGame:
		if to.Name != "" {
			return s.watch(member.GameOf(to.Name))
		}
		return s.watch(to.ID, nil)
	case screen.ReplayDaily:
		return s.replayOf(member.DailyRecord(to.Date, to.Name))
	case screen.ReplayGame:
		return s.replayOf(member.Record(to.ID))
	default:
		return nil, fmt.Errorf("there is no screen for %T", to)
	}
}

// orHome returns a screen, or else the lobby saying why there is none. It is for
// a game that leads to another, and so is closed before it could say why.
func (s *dependencies) orHome(next screen.Screen, err error) (screen.Screen, error) {
	if err != nil {
		return s.home(screen.ToMenu{Problem: err}), nil
	}
	return next, nil
}

// replayOf returns the replay of a game, unless err says why there is none.
func (s *dependencies) replayOf(game record.Record, err error) (screen.Screen, error) {
	if err != nil {
		return nil, err
	}
	return s.openReplay(game)
}

// sit returns the screen for the member's seat in a game, unless err says why there is none.
func (s *dependencies) sit(id membership.GameNumber, err error) (screen.Screen, error) {
	if err != nil {
		return nil, err
	}
	ctx, leave := context.WithCancel(s.life)
	seat, err := s.member.Sit(ctx, id)
	if err != nil {
		leave()
		return nil, err
	}
	return battleshipui.New(s.env, battleshipui.Sitting{
		Seat: seat, Resumed: true, Next: screen.NextGame{After: id},
		Close: func() {
			seat.Leave()
			leave()
		},
		Stakes: func() membership.Stakes {
			stakes, _ := s.member.Stakes(id) // if this fails the game goes on, and its next move asks again
			return stakes
		},
		Rematch: func(opponent string, rules battleship.Rules) screen.Destination {
			return screen.PlayMember{Name: opponent, Rules: rules}
		},
	}), nil
}

// watch returns the screen for a spectator of a game, unless err says why there is none.
func (s *dependencies) watch(id membership.GameNumber, err error) (screen.Screen, error) {
	if err != nil {
		return nil, err
	}
	ctx, leave := context.WithCancel(s.life)
	watching, err := s.member.Watch(ctx, id)
	if err != nil {
		leave()
		return nil, err
	}
	return watch.NewSpectator(s.env, watching, leave), nil
}

// calledMsg says that a game or a challenge needs the member. The library's notice says which.
type calledMsg struct{}

func (a *app) awaitCall() tea.Cmd {
	if a.member == nil {
		return nil
	}
	return a.env.Clock.When(a.member.Calls(), calledMsg{})
}
