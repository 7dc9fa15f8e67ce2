package coach

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// pupil plays as a child might, from the marks on the sea. It shares no code with the coach.
type pupil struct{ finishes, followsLines, checksFit, usesPattern, seeksWater, triesRim, keepsToChessboard bool }

var sound = pupil{true, true, true, true, true, true, false}

var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

// paper is a sea as a child would count on it.
type paper struct {
	battleship.Sea
	rules battleship.Rules
}

func (p paper) is(row, col int, marks ...battleship.Mark) bool {
	return min(row, col) >= 0 && max(row, col) < p.rules.Side() && slices.Contains(marks, p.Marks[row*10+col])
}

// run counts the squares with some marks that follow a square in one direction.
func (p paper) run(s battleship.Square, way [2]int, marks ...battleship.Mark) (n int) {
	for p.is(s.Row()+(n+1)*way[0], s.Col()+(n+1)*way[1], marks...) {
		n++
	}
	return n
}

// hitsBeside returns the longest run of hits that ends beside a square.
func (p paper) hitsBeside(s battleship.Square) (most int) {
	for _, way := range directions {
		most = max(most, p.run(s, way, battleship.Hit))
	}
	return most
}

func (p paper) sizes() (shortest, longest int) {
	shortest = battleship.Side
	for _, class := range p.Afloat(p.rules) {
		shortest, longest = min(shortest, class.Size), max(longest, class.Size)
	}
	return shortest, longest
}

// ways counts how the ships afloat can lie through a square, and how many of those ways cover a hit.
func (p paper) ways(s battleship.Square) (all, wounded int) {
	for _, class := range p.Afloat(p.rules) {
		for _, way := range [][2]int{{0, 1}, {1, 0}} {
			for back := range class.Size {
				top, left := s.Row()-back*way[0], s.Col()-back*way[1]
				if fits, hit := p.lay(top, left, top+(class.Size-1)*way[0], left+(class.Size-1)*way[1]); fits {
					all++
					if hit {
						wounded++
					}
				}
			}
		}
	}
	return all, wounded
}

func (p paper) lay(top, left, bottom, right int) (fits, hit bool) {
	for row := top - 1; row <= bottom+1; row++ {
		for col := left - 1; col <= right+1; col++ {
			under := row >= top && row <= bottom && col >= left && col <= right
			if under && !p.is(row, col, battleship.Unknown, battleship.Hit) || !under && !p.rules.MayTouch && p.is(row, col, battleship.Hit) {
				return false, false
			}
			hit = hit || under && p.is(row, col, battleship.Hit)
		}
	}
	return true, hit
}

func (p paper) onRim(s battleship.Square) bool {
	return min(s.Row(), s.Col()) == 0 || max(s.Row(), s.Col()) == p.rules.Side()-1
}

// choose narrows the open squares by each step that the pupil knows, and picks one of the rest at random.
func (p pupil) choose(sea paper, taken []battleship.Square, likesRim bool, rng *rand.Rand) battleship.Square {
	var squares []battleship.Square
	var all, wounded [battleship.Squares]int
	for s := range battleship.Square(battleship.Squares) {
		if sea.is(s.Row(), s.Col(), battleship.Unknown) && !slices.Contains(taken, s) {
			squares = append(squares, s)
			all[s], wounded[s] = sea.ways(s)
		}
	}
	prefer := func(keep func(battleship.Square) bool) bool {
		kept := slices.DeleteFunc(slices.Clone(squares), func(s battleship.Square) bool { return !keep(s) })
		if len(kept) > 0 {
			squares = kept
		}
		return len(kept) > 0
	}
	pick := func() battleship.Square { return squares[rng.IntN(len(squares))] }
	if (p.finishes || rng.IntN(2) == 0) && prefer(func(s battleship.Square) bool { return sea.hitsBeside(s) > 0 && (wounded[s] > 0 || !p.checksFit) }) {
		if p.followsLines {
			prefer(func(s battleship.Square) bool { return sea.hitsBeside(s) > 1 })
		}
		return pick()
	}
	shortest, _ := sea.sizes()
	if p.checksFit {
		prefer(func(s battleship.Square) bool { return all[s] > 0 })
	} else if rng.IntN(2) == 0 && prefer(func(s battleship.Square) bool { return all[s] == 0 }) {
		return pick() // it likes to fill in the gaps
	}
	if !p.usesPattern {
		return pick() // the later steps choose within a pattern
	}
	if p.keepsToChessboard {
		shortest = min(shortest, 2)
	}
	prefer(func(s battleship.Square) bool { return (s.Row()+s.Col())%shortest == 0 })
	if p.seeksWater {
		worth := func(s battleship.Square) int {
			if p.triesRim && likesRim && sea.onRim(s) {
				return 2 * all[s]
			}
			return all[s]
		}
		most := worth(slices.MaxFunc(squares, func(a, b battleship.Square) int { return worth(a) - worth(b) }))
		prefer(func(s battleship.Square) bool { return worth(s) == most })
	}
	return pick()
}

// play returns a game between Ann, with a fleet or a random one, and a level.
func (p pupil) play(t testing.TB, rules battleship.Rules, level ai.Player, fleet battleship.Fleet, seed engine.Seed) record.Record {
	t.Helper()
	rng, game := seed.Rand(), battleship.New(rules, engine.One)
	if fleet == nil {
		fleet = rules.Scatter(rng, nil)
	}
	err := errors.Join(game.Arrange(0, fleet), game.Confirm(0), game.Arrange(1, level.Fleet(rules, rng)), game.Confirm(1))
	for err == nil && game.Public().Firing() {
		view := game.View(game.Public().Turn)
		var shots []battleship.Square
		if view.Seat == engine.Two {
			shots = level.Shots(view, rng)
		}
		for len(shots) < view.ShotsDue() {
			shots = append(shots, p.choose(paper{view.Seas[1], rules}, shots, Learns(record.Kind(level.Level)), rng))
		}
		_, err = game.Fire(view.Seat, shots...)
	}
	if err != nil {
		t.Fatal(err)
	}
	saved := record.Record{Battleship: record.OfBattleship(game, engine.One)}
	saved.Players, saved.Played = library.Players([2]string{"Ann", "Computer"}, record.Kind(level.Level)), march(1)
	return saved
}

// shotsNeeded returns the mean of the shots in which a pupil sinks a level's classic fleets, if nobody fires back.
func (p pupil) shotsNeeded(t testing.TB, level ai.Level, fleets int) (mean float64) {
	t.Helper()
	for seed := range engine.Seed(fleets) {
		rules, rng := battleship.Classic(), seed.Rand()
		game, err := battleship.NewSolo(rules, ai.Player{Level: level}.Fleet(rules, rng))
		for ; err == nil && game.Public().Firing(); mean += 1 / float64(fleets) {
			_, err = game.Fire(0, p.choose(paper{game.Public().Seas[1], rules}, nil, Learns(record.Kind(level)), rng))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return mean
}
