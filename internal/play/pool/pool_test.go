package pool

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

func TestNoMoreWorkRunsAtOnceThanThereAreWorkers(t *testing.T) {
	var running atomic.Int64
	var callers sync.WaitGroup
	for range 50 * cap(workers) {
		callers.Go(func() {
			Do(func() {
				defer running.Add(-1)
				if n := running.Add(1); n > int64(cap(workers)) {
					t.Errorf("%d at once", n)
				}
				runtime.Gosched()
			})
		})
	}
	callers.Wait()
}
