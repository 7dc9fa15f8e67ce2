package match

import (
	"reflect"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
)

func TestOnePersonPlaysWarAgainstTheComputer(t *testing.T) {
	for people, want := range map[int]record.Player{
		0: {Name: "Bob", Kind: record.Person},
		1: {Name: "Computer", Kind: record.Normal},
		2: {Name: "Bob", Kind: record.Person},
	} {
		players := WarPlayers([2]string{"Ann", "Bob"}, people)
		if players[engine.Two] != want {
			t.Errorf("%d people: %v", people, players)
		}
	}
}

func TestLeavingAGameOfWarChangesNothing(t *testing.T) {
	play := func(seed engine.Seed, roundsAtASitting int) record.War {
		moves := DealWar(war.Standard(), seed)
		for range 20 / roundsAtASitting {
			game, err := moves.Replay()
			if err != nil {
				t.Fatal(err)
			}
			for range roundsAtASitting {
				PlayWarRound(game, &moves)
			}
		}
		return moves
	}
	whole := play(1, 20)
	if len(whole.Pickups) != 20 || !reflect.DeepEqual(play(1, 1), whole) || reflect.DeepEqual(play(2, 20), whole) {
		t.Errorf("the game does not follow from its seed alone: %+v", whole)
	}
}
