package history

import (
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// PreviousFleet returns a player's fleet from the latest finished game where it
// fits the rules, or nil. It may wait for the disk. A guest can give any name,
// so a guest is offered no fleet, and a guest's fleet is offered to nobody.
func PreviousFleet(games library.Summaries, player record.Player, rules battleship.Rules) battleship.Fleet {
	if player.Kind != record.Person {
		return nil
	}
	for game := range games.Finished() {
		for seat, owner := range game.Players {
			theirs := owner.Kind == player.Kind && strings.EqualFold(owner.Name, player.Name)
			if fleet := refit(rules, game.Fleets[seat]); theirs && fleet != nil {
				return fleet
			}
		}
	}
	return nil
}

// refit returns an old fleet with the ships' names in these rules, or nil if it
// is not a whole and legal fleet under them.
func refit(rules battleship.Rules, old battleship.Fleet) battleship.Fleet {
	if len(old) != len(rules.Fleet) {
		return nil
	}
	var fleet battleship.Fleet
	for i, ship := range old {
		ship.Name = rules.Fleet[i].Name
		if rules.CheckPlacement(fleet, ship) != nil {
			return nil
		}
		fleet = append(fleet, ship)
	}
	return fleet
}
