package club

import (
	"slices"
	"testing"

	"example.com/warroom/internal/tournament"
)

func TestTheBracketShowsWhoHasLostOrWithdrawnAsOut(t *testing.T) {
	rounds, _ := tournamentReading{Tournament: tournament.Tournament{
		Format:  tournament.Cup,
		Players: []tournament.Player{{}, {Name: "Ann"}, {Name: "Bob", Withdrawn: true}, {Name: "Cat"}, {Name: "Dara"}},
		Results: map[tournament.Pair]tournament.Result{{2, 3}: {Decided: true, Winner: 2}},
	}}.bracket()
	var out []string
	for _, round := range rounds {
		for _, place := range round.Places {
			if place.Out {
				out = append(out, round.Name+": "+place.Name)
			}
		}
	}
	if want := []string{"Semi-final: Cat", "Final: Bob"}; !slices.Equal(out, want) {
		t.Errorf("got %q, want %q", out, want)
	}
}

func TestOnlyTheMembersOwnPlaceIsMarkedAsTheirs(t *testing.T) {
	r := tournamentReading{Tournament: tournament.Tournament{Players: make([]tournament.Player, 3)}}
	if r.entrant(0, false).You {
		t.Error("an empty place is a spectator's")
	}
	if r.you = 2; r.entrant(1, false).You || !r.entrant(2, false).You {
		t.Error("the wrong place is theirs")
	}
}
