package coach

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
)

// Par returns how many shots the level hard needs to sink a legal classic
// fleet. Its seed is fixed, and it sees only what the player saw.
func Par(ctx context.Context, cache library.Cache, fleet battleship.Fleet) (int, error) {
	shots, err := cached(cache, fmt.Sprint("par ", fleet), func() (float64, error) {
		return sink(ctx, ai.Hard, battleship.Classic(), fleet, engine.Seed(0).Rand())
	})
	return int(shots), err
}

// DailyVerdict is a finished daily sea.
type DailyVerdict struct {
	Date     daily.Date
	Game     battleship.Public
	Practice bool
	Aim      float64 // from 0 to 1
	Par      int
	Streak   int // days in a row, up to this date
}

// JudgeDaily judges a finished daily sea, given its player's history. It may take a second.
func JudgeDaily(
	ctx context.Context, history daily.History, date daily.Date, game battleship.Public, practice bool,
) (DailyVerdict, error) {
	review, err := Review(ctx, game, [2]record.Player{engine.Two: {Kind: record.Nobody}})
	if err != nil {
		return DailyVerdict{}, err
	}
	par, err := Par(ctx, library.None, game.Revealed[engine.Two])
	return DailyVerdict{
		Date: date, Game: game, Practice: practice,
		Aim: review.Verdicts[engine.One].Aim, Par: par, Streak: maps.Collect(history.Streaks)[date],
	}, err
}

// Strip returns a character for each shot, in order. It gives away no square.
func Strip(game battleship.Public) string {
	marks := map[battleship.Mark]rune{battleship.Miss: '·', battleship.Hit: '✕', battleship.Sunk: '▓'}
	var strip strings.Builder
	for _, volley := range game.Volleys {
		for _, shot := range volley.Shots {
			strip.WriteRune(marks[shot.Result])
		}
	}
	return strip.String()
}

// ShareText returns the three lines that tell of the result, with no final newline.
func (r DailyVerdict) ShareText() string {
	shots, _ := r.Game.Tally(engine.One)
	standing := fmt.Sprint("streak ", r.Streak)
	if r.Practice {
		standing = "practice"
	}
	return fmt.Sprintf("warroom daily %s: %s, aim %.0f%%\n%s\npar %d, %s",
		r.Date, words.Count(shots, "shot"), 100*r.Aim, Strip(r.Game), r.Par, standing)
}
