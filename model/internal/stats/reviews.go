package stats

import (
	"encoding/json"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/review"
	"example.com/warroom/model/internal/screen"
)

// aimVersion must go up whenever review.Of gives a game another aim, so that
// cached results are worked out again.
const aimVersion = 1

// gameAim is each seat's aim in one game, or nil where it is not known.
type gameAim [2]*float64

// measured is the aim in the game of a stats.Game.Index.
type measured struct {
	index int
	aim   gameAim
}

// aims works out aim one game at a time. Only an answer leads to the next
// command, so the work stops when the screen is left.
type aims struct {
	kept    library.Library
	games   []library.SavedGame // newest first
	known   map[int]gameAim     // by stats.Game.Index, with the games that could not be read
	request screen.Request[measured]
}

func newAims(kept library.Library, games []library.SavedGame) aims {
	return aims{kept: kept, games: games, known: map[int]gameAim{}}
}

func (a *aims) id(index int) library.GameID { return a.games[len(a.games)-1-index].ID }

func (a *aims) working() bool { return a.request.Waiting() }

func (a *aims) receive(msg tea.Msg) {
	if answer, ok := a.request.Answer(msg); ok {
		a.known[answer.index] = answer.aim
	}
}

// next fills in a set's aim as far as it is known, and starts on the newest
// game that lacks it, unless a command is running.
func (a *aims) next(set *stats.RuleSet) tea.Cmd {
	if set == nil {
		return nil
	}
	var cmd tea.Cmd
	for i, game := range slices.Backward(set.Latest) {
		aim, known := a.known[game.Index]
		set.Latest[i].Aim = aim[game.Seat]
		if !known && !a.working() {
			kept, id := a.kept, a.id(game.Index)
			cmd = a.request.Ask(func() measured { return measured{game.Index, aimOf(kept, id)} })
		}
	}
	return cmd
}

// WithCachedAim is Of with the aim of the games that the library has cached.
func WithCachedAim(kept library.Library, games []library.SavedGame) stats.Stats {
	all, a := Of(games), newAims(kept, games)
	for _, player := range all.Players {
		for _, set := range player.RuleSets {
			for i, game := range set.Latest {
				if _, known := a.known[game.Index]; !known {
					_, key := readWithKey(kept, a.id(game.Index))
					a.known[game.Index] = cachedAim(kept, key)
				}
				set.Latest[i].Aim = a.known[game.Index][game.Seat]
			}
		}
	}
	return all
}

// aimOf returns a saved game's aim from the cache, or works it out and keeps it.
func aimOf(kept library.Library, id library.GameID) gameAim {
	game, key := readWithKey(kept, id)
	aim := cachedAim(kept, key)
	if key == "" || aim != (gameAim{}) {
		return aim
	}
	aim = measureAim(game)
	data, err := json.Marshal(aim)
	if err == nil {
		library.CacheOf(kept).KeepCached(key, data)
	}
	return aim
}

// readWithKey returns a game of Battleship and its key in the cache, which is
// "" if the game cannot be read. The key holds the whole record.
func readWithKey(kept library.Library, id library.GameID) (record.Record, string) {
	game, err := kept.Read(id)
	if err != nil || game.Battleship == nil {
		return game, ""
	}
	data, err := game.Encode()
	if err != nil {
		return game, ""
	}
	return game, fmt.Sprintf("aim %d\n%s", aimVersion, data)
}

func cachedAim(kept library.Library, key string) gameAim {
	var aim gameAim
	if key == "" || json.Unmarshal(library.CacheOf(kept).Cached(key), &aim) != nil {
		return gameAim{}
	}
	return aim
}

func measureAim(saved record.Record) gameAim {
	game, err := saved.Battleship.Replay()
	if err != nil {
		return gameAim{}
	}
	verdicts := review.Of(game.Public(), saved.Players).Verdicts
	return gameAim{&verdicts[0].Aim, &verdicts[1].Aim}
}
