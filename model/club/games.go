package club

import (
	"context"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
	battleshipui "example.com/warroom/model/battleship"
	"example.com/warroom/model/replay"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	"example.com/warroom/model/watch"
)

// toChallenge asks for the rules of a challenge to a member, or to anybody if the name is "".
func (v *Visit) toChallenge(name string) screen.Open {
	return func() (_ screen.Screen, err error) {
		var opponent membership.Profile
		if name != "" {
			opponent, err = v.member.Profile(name)
		}
		send := func(rules battleship.Rules) screen.Destination {
			challenge := func() (membership.GameNumber, error) { return v.member.Challenge(opponent.Name, rules) }
			return screen.FromHome{To: v.sitIn(challenge)}
		}
		return setup.NewChallenge(v.env, name, opponent.UnratedNotice, send), err
	}
}

// toGame opens one of the member's games or challenges.
func (v *Visit) toGame(id membership.GameNumber) screen.Open {
	return v.sitIn(func() (membership.GameNumber, error) { return id, nil })
}

// toAccept accepts a challenge, and opens its game.
func (v *Visit) toAccept(id membership.GameNumber) screen.Open {
	return v.sitIn(func() (membership.GameNumber, error) { return id, v.member.Accept(id) })
}

// toOpponent opens the game with a member, or else accepts their challenge, or else challenges them.
func (v *Visit) toOpponent(name string, rules battleship.Rules) screen.Destination {
	return v.orHome(v.sitIn(func() (membership.GameNumber, error) { return v.member.Play(name, rules) }))
}

// toNextGame opens the game that needs the member soonest, other than the one that they are leaving.
func (v *Visit) toNextGame(after membership.GameNumber) screen.Open {
	return v.orHome(v.sitIn(func() (membership.GameNumber, error) { return v.member.Next(after) }))
}

// sitIn opens the member's seat in the game that find returns.
func (v *Visit) sitIn(find func() (membership.GameNumber, error)) screen.Open {
	return func() (screen.Screen, error) {
		id, err := find()
		if err != nil {
			return nil, err
		}
		ctx, cancel := context.WithCancel(v.life)
		seat, err := v.member.Sit(ctx, id)
		if err != nil {
			cancel()
			return nil, err
		}
		leave := func() {
			seat.Leave()
			cancel()
		}
		options := battleshipui.Options{Seat: seat, Leave: leave, Resumed: true, Correspondence: v.correspondence(id, seat.State())}
		return battleshipui.New(v.env, options), nil
	}
}

func (v *Visit) correspondence(id membership.GameNumber, seen table.State) *battleshipui.Correspondence {
	c := &battleshipui.Correspondence{
		Next: v.toNextGame(id), Stakes: func(seen table.State) battleshipui.Stakes { return v.stakes(id, seen) },
	}
	if stakes, _ := v.member.Stakes(id); !stakes.InTournament {
		c.Rematch = v.toOpponent
	}
	if !seen.Ready[seen.Seat] {
		c.UsedFleets = v.member.UsedFleets()
	}
	return c
}

func (v *Visit) stakes(id membership.GameNumber, seen table.State) battleshipui.Stakes {
	read, _ := v.member.Stakes(id) // if this fails the game goes on, and its next move asks again
	stakes := battleshipui.Stakes{
		Unrated: read.Unrated != "", Score: read.Score,
		Ratings:      read.RatingNews(seen.Seat, seen.Names[seen.Seat], seen.Names[seen.Seat.Other()]),
		BriefRatings: read.RatingNews(seen.Seat, "You", "they"),
	}
	stakes.Warning, stakes.WarningUntil = read.Warning(v.env.Clock.Now())
	return stakes
}

// toWatch opens a battle for a spectator.
func (v *Visit) toWatch(id membership.GameNumber) screen.Open {
	return func() (screen.Screen, error) {
		ctx, leave := context.WithCancel(v.life)
		watching, err := v.member.Watch(ctx, id)
		if err != nil {
			leave()
			return nil, err
		}
		return watch.NewSpectator(v.env, watching, leave), nil
	}
}

// toWatchMember is toWatch for the battle that a member is playing.
func (v *Visit) toWatchMember(name string) screen.Open {
	return func() (screen.Screen, error) {
		id, err := v.member.GameOf(name)
		if err != nil {
			return nil, err
		}
		return v.toWatch(id)()
	}
}

// toReplay opens the replay of a finished game between members.
func (v *Visit) toReplay(id membership.GameNumber) screen.Open {
	return v.replayOf(func() (record.Record, error) { return v.member.Record(id) })
}

func (v *Visit) replayOf(read func() (record.Record, error)) screen.Open {
	return func() (screen.Screen, error) {
		game, err := read()
		if err != nil {
			return nil, err
		}
		return replay.New(v.env, v.member, game)
	}
}
