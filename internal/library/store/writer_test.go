package store

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// waitedFor returns how long a move waits when each of its writes takes the given time.
func waitedFor(t *testing.T, s *Store, writes ...time.Duration) time.Duration {
	t.Helper()
	began := time.Now()
	for _, write := range writes {
		s.writer.add(jobKey{task: write.String()}, func() error { time.Sleep(write); return nil })
	}
	check(t, s.Await("game"))
	return time.Since(began)
}

func TestAMoveWaitsForASlowDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Open("nowhere")
		for range 3 {
			if waited := waitedFor(t, s, time.Second, 1500*time.Millisecond); waited != 2500*time.Millisecond {
				t.Errorf("waited %v", waited)
			}
		}
		_, trouble := s.Trouble()
		check(t, trouble)
	})
}

func TestAHungDiskDelaysOneMoveAndIsReportedUntilItCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Open("nowhere")
		changed, _ := s.Trouble()
		if first, second := waitedFor(t, s, time.Minute), waitedFor(t, s, time.Second); first != 2*time.Second || second != 0 {
			t.Errorf("waited %v and %v", first, second)
		}
		<-changed
		changed, trouble := s.Trouble()
		if !errors.Is(trouble, errHung) {
			t.Errorf("the trouble is %v", trouble)
		}
		began := time.Now()
		<-changed
		if _, trouble := s.Trouble(); trouble != nil || time.Since(began) != 59*time.Second {
			t.Errorf("after %v the trouble is %v", time.Since(began), trouble)
		}
		if waited := waitedFor(t, s, time.Second); waited != time.Second {
			t.Errorf("then waited %v", waited)
		}
	})
}
