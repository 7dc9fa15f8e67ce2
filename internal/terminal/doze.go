package terminal

import (
	"runtime"
	"sync"
	"time"
)

// dozer keeps the process on one processor while nothing happens. Bubble Tea's
// renderer never stops ticking, and each tick would also wake a second thread
// to look for work, which is a quarter of the cost of idling.
type dozer struct {
	quiet time.Duration
	timer *time.Timer

	mu         sync.Mutex
	processors int // to go back to; zero while awake
}

func newDozer(quiet time.Duration) *dozer {
	d := &dozer{quiet: quiet}
	d.timer = time.AfterFunc(quiet, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.processors = max(d.processors, runtime.GOMAXPROCS(1))
	})
	return d
}

// wake gives the processors back, and starts the wait for quiet again.
func (d *dozer) wake() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.timer.Reset(d.quiet)
	if d.processors > 0 {
		runtime.GOMAXPROCS(d.processors)
		d.processors = 0
	}
}

func (d *dozer) stop() {
	d.wake()
	d.timer.Stop()
}
