package library

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Part is one seat's part in a finished game of Battleship.
type Part struct {
	SavedGame
	Seat engine.Seat
}

// PersonNamed returns the name that a record gives a person who typed this one, or none.
func PersonNamed(name string) string { return engine.Names(name, "")[engine.One] }

// PartsOf yields the named person's parts in their latest games, newest first. It may wait for a disk.
func PartsOf(games Summaries, name string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for game := range Finished(games) {
			for _, seat := range engine.Seats() {
				player := game.Players[seat]
				theirs := !player.Kind.Program() && player.Kind != record.Nobody && strings.EqualFold(player.Name, name)
				if game.Game == record.BattleshipGame && theirs && !yield(Part{game, seat}) {
					return
				}
			}
		}
	}
}

// GamesToLearnFrom returns the parts, newest first, from which a level learns the named person's habits.
func GamesToLearnFrom(games Summaries, name string) (parts []Part) {
	const memory = 100 // games; habits fade long before that
	for part := range PartsOf(games, name) {
		if part.Fleets[part.Seat] != nil {
			parts = append(parts, part)
		}
		if len(parts) == memory {
			break
		}
	}
	return parts
}

// FleetsOf returns the named person's fleets in their GamesToLearnFrom.
func FleetsOf(games Summaries, name string) (fleets []battleship.Fleet) {
	for _, part := range GamesToLearnFrom(games, name) {
		fleets = append(fleets, part.Fleets[part.Seat])
	}
	return fleets
}

// NameTag stands for a name, in any letter case, in the name of a file.
func NameTag(name string) string {
	digest := sha256.Sum256([]byte(strings.ToLower(name)))
	return hex.EncodeToString(digest[:6])
}
