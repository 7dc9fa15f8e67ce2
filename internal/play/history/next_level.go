package history

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// SuggestLevel returns a sentence that suggests the next level, if the named person's latest
// three games against the computer were wins against this level, or else "". It may wait for a disk.
func SuggestLevel(games library.Summaries, name string, level record.Kind) string {
	levels, wins := []record.Kind{record.Easy, record.Normal, record.Hard, record.Master}, 0
	for part := range PartsOf(games, name) {
		against := part.Players[part.Seat.Other()].Kind
		if !against.Computer() {
			continue
		}
		if against != level || level == record.Master || part.Outcome != engine.WinFor(part.Seat) {
			break
		}
		if wins++; wins == 3 {
			return "Three wins running! Try " + string(levels[slices.Index(levels, level)+1]) + " next."
		}
	}
	return ""
}
