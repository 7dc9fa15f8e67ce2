package match

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
)

// WarPlayers returns the players of a game of War in which 0, 1 or 2 people turn their own cards.
func WarPlayers(names [2]string, people int) [2]record.Player {
	if people == 1 {
		return library.Players([2]string{names[engine.One], "Computer"}, record.Normal)
	}
	return library.Players(names, record.Person)
}

// DealWar returns a game of War with a shuffled deck and no rounds.
func DealWar(rules war.Rules, seed engine.Seed) record.War {
	deck := war.NewDeck()
	deck.Shuffle(seed.Rand())
	return record.War{Rules: rules, Deck: deck}
}

// PlayWarRound decides a game's next round, and adds it to its moves. The deal
// is the seed, so leaving and coming back changes nothing.
func PlayWarRound(game *war.Game, moves *record.War) []war.Event {
	var seed engine.Seed
	for _, card := range moves.Deck {
		seed = seed.Branch(int(card))
	}
	round := game.Play(seed.Branch(game.Story().Rounds).Rand())
	moves.Pickups = append(moves.Pickups, round.Pickup)
	return round.Events
}
