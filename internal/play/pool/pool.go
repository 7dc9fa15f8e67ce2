// Package pool bounds the heavy work of a process: the computer's thinking, tips
// and reviews. It leaves a core free, so that keys stay quick in a busy club.
//
// Work that has begun runs to its end, so a long job comes in small pieces.
package pool

import (
	"context"
	"errors"
	"runtime"
)

// ErrCancelled says that work was not done, because its context had ended.
var ErrCancelled = errors.New("the work was cancelled")

// semaphore serves its callers in the order in which they came.
type semaphore chan struct{}

var (
	workers = make(semaphore, max(runtime.GOMAXPROCS(0)-1, 1))
	// reviewers lets no more pieces of reviews queue for the workers than there
	// are workers. So a move waits for one piece at most, and reviews still advance.
	reviewers = make(semaphore, cap(workers))
)

// Move does work that holds up a game, such as choosing a shot or a tip, when a
// worker is free. The work must not call this package.
func Move(ctx context.Context, work func()) error {
	return workers.hold(ctx, func() error {
		work()
		return nil
	})
}

// Review is Move for one piece of a job that holds up no game.
func Review(ctx context.Context, piece func()) error {
	return reviewers.hold(ctx, func() error { return Move(ctx, piece) })
}

func (s semaphore) hold(ctx context.Context, work func() error) error {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
	case <-ctx.Done():
	}
	if ctx.Err() != nil { // select chooses at random if both cases are ready
		return ErrCancelled
	}
	return work()
}
