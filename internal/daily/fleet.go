package daily

import (
	"crypto/sha256"
	"fmt"

	"example.com/warroom/engine/battleship"
)

// Fleet returns the classic fleet of a date. Each draw gives every fleet the
// same chance, and an illegal draw is thrown away whole, so the result is
// uniform. The method is published, and must never change.
func Fleet(date Date) battleship.Fleet { return SecretFleet("warroom", date) }

// SecretFleet is Fleet for those who share a secret, which takes the place of the word warroom.
func SecretFleet(secret string, date Date) battleship.Fleet {
	rules := battleship.Classic()
	for draw := 0; ; draw++ {
		if fleet, ok := fleetOf(rules, sha256.Sum256(fmt.Appendf(nil, "%s daily %s %d", secret, date, draw))); ok {
			return fleet
		}
	}
}

// fleetOf reads one byte for each ship. Its hundreds are the orientation, its
// tens the row and its units the column.
func fleetOf(rules battleship.Rules, hash [sha256.Size]byte) (battleship.Fleet, bool) {
	var fleet battleship.Fleet
	for i, class := range rules.Fleet {
		n := int(hash[i])
		ship := battleship.Ship{Class: class, Head: battleship.At(n/10%10, n%10)}
		if n >= 100 {
			ship.Orientation = battleship.Vertical
		}
		if n >= 200 || rules.CheckPlacement(fleet, ship) != nil {
			return nil, false
		}
		fleet = append(fleet, ship)
	}
	return fleet, true
}
