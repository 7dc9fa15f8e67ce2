package awake

import (
	"testing"
	"testing/synctest"
	"time"
)

// Real pauses are tested where they matter, in the packages sshd and e2e.

func TestWithNoPauseTheLimitIsExact(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, limit := range []time.Duration{0, time.Millisecond, step, 1234 * time.Millisecond} {
			began := time.Now()
			over, _ := After(limit)
			<-over
			if took := time.Since(began); took != limit {
				t.Errorf("%v took %v", limit, took)
			}
		}
	})
}

func TestAStoppedTimerCallsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		timer := AfterFunc(time.Second, func() { t.Error("it was called") })
		time.Sleep(3 * step)
		timer.Stop()
		time.Sleep(time.Minute)
	})
}
