package store

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/warroom/internal/library"
)

// jobKey says what a job does, and to which game if any.
type jobKey struct {
	task string
	id   library.GameID
}

// job is one piece of writing. A later job with the same key replaces it.
type job struct {
	key jobKey
	do  func() error
	err error
}

// writer does jobs in order on one goroutine, so that a slow disk need not delay
// a key and an older save can never land last. A job that fails is tried again along
// with the next, and ahead of it.
type writer struct {
	mu       sync.Mutex
	queue    []job
	failed   []job
	done     chan struct{} // closed when the queue has been worked off; nil while it is empty
	slow     bool          // an await has timed out, and the queue has not been empty since
	disabled error         // why nothing can be written at all
	changed  chan struct{} // closed when the trouble changes
}

func newWriter() *writer { return &writer{changed: make(chan struct{})} }

// add queues a job, replacing any with the same key.
func (w *writer) add(key jobKey, do func() error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.disabled != nil {
		return
	}
	if i := slices.IndexFunc(w.queue, func(j job) bool { return j.key == key }); i >= 0 {
		w.queue[i].do = do
	} else {
		w.queue = append(w.queue, job{key: key, do: do})
	}
	if w.done == nil {
		w.done = make(chan struct{})
		go w.work()
	}
}

func (w *writer) work() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) > 0 {
		retries := slices.DeleteFunc(slices.Clone(w.failed), func(old job) bool {
			return slices.ContainsFunc(w.queue, func(j job) bool { return j.key == old.key })
		})
		jobs := slices.Concat(retries, w.queue)
		w.queue = nil

		w.mu.Unlock()
		for i := range jobs {
			jobs[i].err = runJob(jobs[i].do)
		}
		w.mu.Lock()

		before := fmt.Sprint(w.failure())
		w.failed = slices.DeleteFunc(jobs, func(j job) bool { return j.err == nil })
		if fmt.Sprint(w.failure()) != before {
			w.notifyTrouble()
		}
	}
	close(w.done)
	w.done, w.slow = nil, false
}

// runJob reports a panic as a failure: on this goroutine it would end the
// program with the terminal still raw.
func runJob(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return do()
}

func (w *writer) notifyTrouble() {
	close(w.changed)
	w.changed = make(chan struct{})
}

func (w *writer) failure() error {
	if len(w.failed) > 0 {
		return w.failed[len(w.failed)-1].err
	}
	return w.disabled
}

func (w *writer) trouble() (<-chan struct{}, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.changed, w.failure()
}

// dropFailed discards the failed jobs of a game.
func (w *writer) dropFailed(id library.GameID) {
	w.flush()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failed = slices.DeleteFunc(w.failed, func(j job) bool { return j.key.id == id })
	w.notifyTrouble()
}

// flush waits for the jobs queued so far.
func (w *writer) flush() {
	w.mu.Lock()
	done := w.done
	w.mu.Unlock()
	if done != nil {
		<-done
	}
}

// await is flush with a limit. Once that has been reached, no await waits until
// the disk has caught up.
func (w *writer) await(limit time.Duration) {
	w.mu.Lock()
	done, slow := w.done, w.slow
	w.mu.Unlock()
	if done == nil || slow {
		return
	}
	select {
	case <-done:
	case <-time.After(limit):
		w.mu.Lock()
		w.slow = w.done == done
		w.mu.Unlock()
	}
}

// close gives failed jobs a last try, and closes the channel that trouble returns.
func (w *writer) close() error {
	w.add(jobKey{}, func() error { return nil })
	w.flush()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notifyTrouble()
	return w.failure()
}
