// Package stats works out statistics from the summaries of saved games.
// Nothing is stored, so nothing can be counted twice or go out of date.
package stats

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
)

// trendLength is how many of a player's latest wins the trend holds.
const trendLength = 40

// Stats covers finished games, apart from Unfinished itself. A finished daily
// sea is no game against an opponent, and counts only in its player's RuleSets,
// unless it was practice.
type Stats struct {
	Games           int         `json:"games"`
	BattleshipGames int         `json:"battleship_games"`
	WarGames        int         `json:"war_games"`
	Unfinished      int         `json:"unfinished"`
	Players         []*Player   `json:"players"` // people first, then by games played
	LongestWar      *LongestWar `json:"longest_war"`
}

// Tally counts somebody's games.
type Tally struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
	Draws int `json:"draws"`
}

// Player is a person, known by name, or a program: one of the computer's levels,
// a baseline, or a bot, which is known by name too.
type Player struct {
	Name     string `json:"name"`
	Computer bool   `json:"computer"`
	Tally
	Opponents []*Opponent `json:"opponents"` // by games played

	// Of Battleship.
	Shots      int       `json:"shots"`
	Hits       int       `json:"hits"`
	Accuracy   float64   `json:"accuracy"` // hits over shots
	BestGame   *BestGame `json:"best_game"`
	ShotsToWin []int     `json:"shots_to_win"` // of the latest wins, oldest first

	RuleSets []*RuleSet `json:"rule_sets"` // by games played

	// Daily depends on today's date, so Of leaves it for the caller to fill in.
	Daily Daily `json:"daily"`
}

// Daily counts a person's finished attempts at the daily sea, and their runs of consecutive days.
type Daily struct {
	Played     int `json:"played"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

// Opponent is a player's tally against one other in one game.
type Opponent struct {
	Name string      `json:"name"`
	Game record.Game `json:"game"`
	Tally
}

// BestGame is a player's win in the fewest shots, without tips or a resignation.
type BestGame struct {
	Shots    int       `json:"shots"`
	Rules    string    `json:"rules"`
	Opponent string    `json:"opponent"`
	Played   time.Time `json:"played"`
}

// LongestWar is the game of War with the most rounds.
type LongestWar struct {
	Rounds  int       `json:"rounds"`
	Players [2]string `json:"players"`
	Played  time.Time `json:"played"`
}

// identity tells players apart. A name is the same in any letter case.
type identity struct {
	name          string
	computer, bot bool
}

type rivalry struct {
	player, opponent *Player
	game             record.Game
}

// Of returns the statistics of games, which must be given oldest first. A game
// that is neither Battleship nor War counts only in the totals and the tallies.
func Of(games []record.Summary) Stats {
	stats := Stats{Players: []*Player{}}
	players, rivalries := map[identity]*Player{}, map[rivalry]*Opponent{}
	find := func(who record.Player) *Player {
		if who.Kind.Program() && who.Kind != record.Bot {
			who.Name = "Computer (" + string(who.Kind) + ")"
		}
		id := identity{strings.ToLower(who.Name), who.Kind.Program(), who.Kind == record.Bot}
		if players[id] == nil {
			players[id] = &Player{
				Name:       who.Name,
				Computer:   id.computer,
				Opponents:  []*Opponent{},
				ShotsToWin: []int{},
				RuleSets:   []*RuleSet{},
			}
			stats.Players = append(stats.Players, players[id])
		}
		return players[id]
	}
	var customs customRules
	for i := range games {
		game := &games[i]
		if game.Daily != "" && !game.Practice && game.Outcome.Over() {
			find(game.Players[engine.One]).countUnder(customs.nameOf(game), i, game, engine.One, "")
		}
		if !stats.count(game) {
			continue
		}
		for _, seat := range engine.Seats() {
			pair := rivalry{find(game.Players[seat]), find(game.Players[seat.Other()]), game.Game}
			if rivalries[pair] == nil {
				rivalries[pair] = &Opponent{Name: pair.opponent.Name, Game: game.Game}
				pair.player.Opponents = append(pair.player.Opponents, rivalries[pair])
			}
			rivalries[pair].add(game.Outcome, seat)
			pair.player.count(game, seat, pair.opponent.Name)
			if game.Game == record.BattleshipGame {
				pair.player.countUnder(customs.nameOf(game), i, game, seat, pair.opponent.Name)
			}
		}
	}
	stats.sort()
	return stats
}

// count adds a game to the totals, and reports whether it counts for its players.
func (s *Stats) count(game *record.Summary) bool {
	switch {
	case !game.Outcome.Over():
		s.Unfinished++
		return false
	case game.Daily != "":
		return false
	case game.Game == record.BattleshipGame:
		s.BattleshipGames++
	case game.Game == record.WarGame:
		s.WarGames++
		if s.LongestWar == nil || game.Rounds > s.LongestWar.Rounds {
			s.LongestWar = &LongestWar{Rounds: game.Rounds, Players: game.Names(), Played: game.Played}
		}
	}
	s.Games++
	return true
}

func (t *Tally) add(outcome engine.Outcome, seat engine.Seat) {
	t.Games++
	switch outcome {
	case engine.WinFor(seat):
		t.Wins++
	case engine.Draw:
		t.Draws++
	}
}

func (p *Player) count(game *record.Summary, seat engine.Seat, opponent string) {
	p.add(game.Outcome, seat)
	if game.Game != record.BattleshipGame {
		return
	}
	p.Shots += game.Shots[seat]
	p.Hits += game.Hits[seat]
	p.Accuracy = float64(p.Hits) / float64(max(p.Shots, 1))
	p.ShotsToWin, p.BestGame = withWin(p.ShotsToWin, p.BestGame, game, seat, opponent)
}

func (s *Stats) sort() {
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(s.Players, func(a, b *Player) int {
		return cmp.Or(rank[a.Computer]-rank[b.Computer], b.Games-a.Games)
	})
	for _, player := range s.Players {
		slices.SortStableFunc(player.Opponents, func(a, b *Opponent) int { return b.Games - a.Games })
		slices.SortStableFunc(player.RuleSets, func(a, b *RuleSet) int { return b.Games - a.Games })
	}
}
