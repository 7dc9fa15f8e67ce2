package screen

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/tournament"
)

// ClubDestination is a destination that only a club's member has.
type ClubDestination interface {
	Destination
	inClub()
}

type club struct{}

func (club) destination() {}
func (club) inClub()      {}

// The destinations in a club. There, ToMenu leads to the lobby.
type (
	// ToLadder opens the members' ratings, with the cursor on a name or else on the member.
	ToLadder struct {
		club
		Name string
	}
	// ToDailyBoard opens the results of a day's sea, by default today's.
	ToDailyBoard struct {
		club
		Date     daily.Date
		Selected int
	}
	// ToTournament opens the latest league or cup.
	ToTournament struct {
		club
		Selected [2]tournament.Seed // the players of a game, or zeros
		Problem  error
	}
	// ToCard opens a member's card, with the cursor on a game or else on Challenge.
	ToCard struct {
		club
		Name string
		Game membership.GameNumber
	}
	// ToNews opens an item of news, to be read whole.
	ToNews struct {
		club
		News membership.News
	}
	// ToKeys opens the member's keys.
	ToKeys struct{ club }
	// RemoveKey removes one of them, and opens the rest.
	RemoveKey struct {
		club
		Fingerprint string
	}
	// ToLink makes the line that adds a key.
	ToLink struct{ club }
	// ToName asks for the member's name, and then goes on.
	ToName struct {
		club
		Next Destination
	}
	// ToChallengeSetup opens the choice of an opponent, with the cursor on a name if there is one.
	ToChallengeSetup struct {
		club
		Name string
	}
	// ToChallengeRules opens the rules of a challenge to a member, or to anybody if there is no name.
	ToChallengeRules struct {
		club
		Name string
	}

	// NewChallenge challenges a member, or anybody if there is no name.
	NewChallenge struct {
		club
		Name  string
		Rules battleship.Rules
	}
	// PlayMember opens the game with a member, or else accepts their challenge, or else challenges them.
	PlayMember struct {
		club
		Name  string
		Rules battleship.Rules
	}
	// ClubGame opens one of the member's games or challenges.
	ClubGame struct {
		club
		ID     membership.GameNumber
		Accept bool // it is another's challenge
	}
	// WatchGame watches a game or, if there is a name, that member's.
	WatchGame struct {
		club
		ID   membership.GameNumber
		Name string
	}
	// NextGame opens the game that needs the member soonest, other than the one that they are leaving.
	NextGame struct {
		club
		After membership.GameNumber
	}
	// ReplayGame opens the replay of a finished game between members.
	ReplayGame struct {
		club
		ID membership.GameNumber
	}
	// ReplayDaily opens the replay of a member's daily sea.
	ReplayDaily struct {
		club
		Date daily.Date
		Name string
	}
)
