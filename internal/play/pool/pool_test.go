package pool

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestNoMoreWorkRunsAtOnceThanThereAreWorkers(t *testing.T) {
	var running, done atomic.Int64
	work := func() {
		defer running.Add(-1)
		if n := running.Add(1); n > int64(cap(workers)) {
			t.Errorf("%d at once", n)
		}
		runtime.Gosched()
		done.Add(1)
	}
	var callers sync.WaitGroup
	for range 50 {
		callers.Go(func() { _ = Move(t.Context(), work) })
		callers.Go(func() { _ = Review(t.Context(), work) })
	}
	if callers.Wait(); done.Load() != 100 {
		t.Errorf("%d of 100 were done", done.Load())
	}
}

// withOneBusyWorker runs a test while a piece of a review holds the only worker, until finish is called.
func withOneBusyWorker(t *testing.T, test func(t *testing.T, finish func())) {
	oldWorkers, oldReviewers := workers, reviewers
	defer func() { workers, reviewers = oldWorkers, oldReviewers }()
	synctest.Test(t, func(t *testing.T) {
		workers, reviewers = make(semaphore, 1), make(semaphore, 1)
		finished := make(chan struct{})
		go func() { _ = Review(t.Context(), func() { <-finished }) }()
		synctest.Wait()
		test(t, func() {
			close(finished)
			synctest.Wait()
		})
	})
}

func TestAMoveGoesBeforeTheReviewsThatWait(t *testing.T) {
	withOneBusyWorker(t, func(t *testing.T, finish func()) {
		var order []string
		for range 3 {
			go func() { _ = Review(t.Context(), func() { order = append(order, "review") }) }()
		}
		synctest.Wait()
		go func() { _ = Move(t.Context(), func() { order = append(order, "move") }) }()
		synctest.Wait()
		if finish(); !slices.Equal(order, []string{"move", "review", "review", "review"}) {
			t.Error(order)
		}
	})
}

func TestWorkThatWaitsEndsWithItsContext(t *testing.T) {
	for _, do := range []func(context.Context, func()) error{Move, Review} {
		withOneBusyWorker(t, func(t *testing.T, finish func()) {
			ctx, cancel := context.WithCancel(t.Context())
			unwanted := func() { t.Error("cancelled work was done") }
			result := make(chan error)
			go func() { result <- do(ctx, unwanted) }()
			synctest.Wait()
			cancel()
			if err := <-result; !errors.Is(err, ErrCancelled) {
				t.Errorf("while the worker is busy: %v", err)
			}
			finish()
			for range 50 {
				if err := do(ctx, unwanted); !errors.Is(err, ErrCancelled) {
					t.Errorf("while the worker is free: %v", err)
				}
			}
			if err := do(t.Context(), func() {}); err != nil {
				t.Errorf("afterwards: %v", err)
			}
		})
	}
}
