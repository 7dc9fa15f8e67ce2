// Package coach judges finished games of Battleship, and finds what their
// players could do better. All of it takes a moment, so a screen calls it only
// in a command. A function that takes a context stops when that ends, returns
// pool.ErrCancelled, and caches nothing unfinished.
package coach

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/play/pool"
)

// Review judges a game's shots by what is known of how its players hide their fleets.
func Review(ctx context.Context, game battleship.Public, players [2]record.Player) (ai.Analysis, error) {
	hiding := [2]ai.Hiding{hidingOf(players[0]), hidingOf(players[1])}
	return ai.Analyse(game, hiding, asReview(ctx))
}

// Study works out the chances in one sea. A player is waiting to shoot at it,
// so it has priority over reviews.
func Study(ctx context.Context, rules battleship.Rules, sea battleship.Sea, owner record.Player) (*ai.Position, error) {
	var position *ai.Position
	err := pool.Move(ctx, func() { position = ai.Study(rules, sea, hidingOf(owner)) })
	return position, err
}

func hidingOf(owner record.Player) ai.Hiding { return ai.HidingOf(string(owner.Kind)) }

// asReview returns a function that runs each piece of a job in the pool, at a lower priority than moves.
func asReview(ctx context.Context) func(piece func()) error {
	return func(piece func()) error { return pool.Review(ctx, piece) }
}

// sink returns the shots that a level needs to sink a legal fleet.
func sink(
	ctx context.Context, level ai.Level, rules battleship.Rules, fleet battleship.Fleet, rng *rand.Rand,
) (float64, error) {
	shooter := &player.Level{Player: ai.Player{Level: level}, Schedule: asReview(ctx)}
	shots, err := player.SinkAlone(rules, fleet, player.Side{Player: shooter, Rand: rng})
	return float64(shots), err
}

// cached returns the figure that was kept under a key, or works it out and keeps it.
func cached(cache library.Cache, key string, workOut func() (float64, error)) (float64, error) {
	key = fmt.Sprint(notesVersion, " ", key)
	if figure, err := strconv.ParseFloat(string(cache.Cached(key)), 64); err == nil {
		return figure, nil
	}
	figure, err := workOut()
	if err == nil {
		cache.KeepCached(key, fmt.Append(nil, figure))
	}
	return figure, err
}

// Finished returns the game in a record of Battleship, or says why it cannot be reviewed.
func Finished(saved record.Record) (battleship.Public, error) {
	played, err := saved.Battleship.Replay()
	if err != nil {
		return battleship.Public{}, err
	}
	if !played.Public().Outcome.Over() {
		return battleship.Public{}, errors.New("an unfinished game of Battleship has no replay: it would show the fleets")
	}
	return played.Public(), nil
}
