package store

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAMoveWaitsForItsSaveButNotForASlowDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Open("nowhere")
		waited := func(disk time.Duration) time.Duration {
			began := time.Now()
			s.writer.add(jobKey{}, func() error { time.Sleep(disk); return nil })
			_ = s.Await("")
			return time.Since(began)
		}
		quick, slow, stillSlow := waited(time.Millisecond), waited(time.Minute), waited(time.Minute)
		s.writer.flush()
		if again := waited(time.Millisecond); quick != time.Millisecond || slow != maxAwait || stillSlow != 0 || again != quick {
			t.Errorf("waited %v, %v, %v and %v", quick, slow, stillSlow, again)
		}
	})
}
