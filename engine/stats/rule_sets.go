package stats

import (
	"fmt"
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// latestLength is how many games RuleSet.Latest holds.
const latestLength = 30

// RuleSet is a player's finished games of Battleship under one set of rules.
// Rules that play alike are one set whatever they are called, and the daily sea
// is a set of its own.
type RuleSet struct {
	Name  string           `json:"name"` // a preset's, "daily", or "custom 1" and so on
	Rules battleship.Rules `json:"rules"`
	Tally
	Shots      int       `json:"shots"`
	Hits       int       `json:"hits"`
	BestGame   *BestGame `json:"best_game"`
	ShotsToWin []int     `json:"shots_to_win"` // of the latest wins, oldest first
	// Latest holds the latest games in which the player fired and took no tip,
	// oldest first.
	Latest []Game `json:"latest"`

	Fleets int                     `json:"-"` // how many the player has placed
	Ships  [battleship.Squares]int `json:"-"` // how many of them covered each square
}

// Game is one player's part in a game of Battleship.
type Game struct {
	Index  int         `json:"-"` // among the games given to Of
	Seat   engine.Seat `json:"-"`
	Played time.Time   `json:"played"`
	Won    bool        `json:"won"`
	Shots  int         `json:"shots"`
	// Aim is from 0 to 1. It takes long to work out, so Of leaves it nil for the
	// caller to fill in.
	Aim *float64 `json:"aim"`
}

// RuleSet returns the player's set of that name, or else the one that they have
// played most, or nil if they have none or p is nil.
func (p *Player) RuleSet(name string) *RuleSet {
	if p == nil || len(p.RuleSets) == 0 {
		return nil
	}
	named := slices.IndexFunc(p.RuleSets, func(set *RuleSet) bool { return set.Name == name })
	return p.RuleSets[max(named, 0)]
}

// customRules holds the sets of rules that are no preset, in the order that they were met.
type customRules []battleship.Rules

// nameOf returns the name of a game's set of rules, and numbers a custom one that is new.
func (c *customRules) nameOf(game *record.Summary) string {
	if game.Daily != "" {
		return "daily"
	}
	if name := game.Rules.Named().Name; name != "custom" {
		return name
	}
	if !slices.ContainsFunc(*c, game.Rules.PlaysLike) {
		*c = append(*c, game.Rules)
	}
	return fmt.Sprint("custom ", slices.IndexFunc(*c, game.Rules.PlaysLike)+1)
}

// countUnder adds a game to the player's set of that name.
func (p *Player) countUnder(name string, index int, game *record.Summary, seat engine.Seat, opponent string) {
	set := p.RuleSet(name)
	if set == nil || set.Name != name {
		set = &RuleSet{Name: name, Rules: game.Rules, ShotsToWin: []int{}, Latest: []Game{}}
		p.RuleSets = append(p.RuleSets, set)
	}
	shots := game.Shots[seat]
	set.add(game.Outcome, seat)
	set.Shots += shots
	set.Hits += game.Hits[seat]
	set.ShotsToWin, set.BestGame = withWin(set.ShotsToWin, set.BestGame, game, seat, opponent)
	if shots > 0 && game.Tips[seat] == 0 {
		part := Game{Index: index, Seat: seat, Played: game.Played, Won: game.Outcome == engine.WinFor(seat), Shots: shots}
		set.Latest = appendLatest(set.Latest, part, latestLength)
	}
	set.addFleet(game.Fleets[seat])
}

func (s *RuleSet) addFleet(fleet battleship.Fleet) {
	s.Fleets += min(len(fleet), 1)
	for _, ship := range fleet {
		for _, square := range ship.Squares() {
			s.Ships[square]++
		}
	}
}

// withWin returns the latest wins and the best game once game is counted.
func withWin(wins []int, best *BestGame, game *record.Summary, seat engine.Seat, opponent string) ([]int, *BestGame) {
	if game.Outcome != engine.WinFor(seat) || game.Resigned {
		return wins, best
	}
	shots := game.Shots[seat]
	if game.Tips == [2]int{} && (best == nil || shots < best.Shots) {
		best = &BestGame{Shots: shots, Rules: game.Rules.Name, Opponent: opponent, Played: game.Played}
	}
	return appendLatest(wins, shots, trendLength), best
}

// appendLatest appends an item, and drops the oldest beyond most.
func appendLatest[T any](items []T, item T, most int) []T {
	return append(items[max(len(items)+1-most, 0):], item)
}
