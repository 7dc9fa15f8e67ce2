package match

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/config"
)

// PreviousFleet returns the seat's own fleet from the previous game of this
// match, or nil.
func (s *Seat) PreviousFleet() battleship.Fleet {
	m := s.match
	defer m.lock()()
	return refit(m.game.Public().Rules, m.previous[s.seat])
}

// SavedFleet returns a search for the player's fleet in the latest finished game
// where it fits these rules. The search may wait for the disk, and returns nil
// if there is none. A guest can give any name, so a guest's search finds
// nothing, and nobody's finds a guest's fleet.
func (s *Seat) SavedFleet(library config.Library) (search func() battleship.Fleet) {
	m := s.match
	defer m.lock()()
	player, rules := m.header.Players[s.seat], m.game.Public().Rules
	return func() battleship.Fleet {
		if player.Kind != record.Person {
			return nil
		}
		for game := range config.Finished(library) {
			for seat, owner := range game.Players {
				if owner != player {
					continue
				}
				if fleet := refit(rules, game.Fleets[seat]); fleet != nil {
					return fleet
				}
			}
		}
		return nil
	}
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
