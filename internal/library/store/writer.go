package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/warroom/internal/library"
)

// hungAfter is how long one job may take before play goes on without the disk.
const hungAfter = 2 * time.Second

var errHung = errors.New("the disk is not responding")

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

// writer does jobs in order on one goroutine, so that an older save can never land
// last. A job that fails is tried again along with the next, and ahead of it.
type writer struct {
	mu          sync.Mutex
	progress    *sync.Cond // signals a change of done or hung
	queue       []job
	failed      []job
	added, done int           // counts of jobs; the goroutine runs while they differ
	hung        error         // errHung from when a job overruns until the queue is empty
	disabled    error         // why nothing can be written at all
	changed     chan struct{} // closed when the failure changes
}

func newWriter() *writer {
	w := &writer{changed: make(chan struct{})}
	w.progress = sync.NewCond(&w.mu)
	return w
}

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
	if w.added++; w.added == w.done+1 {
		go w.work()
	}
}

func (w *writer) work() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.done < w.added {
		retries := slices.DeleteFunc(slices.Clone(w.failed), func(old job) bool {
			return slices.ContainsFunc(w.queue, func(j job) bool { return j.key == old.key })
		})
		jobs, added := slices.Concat(retries, w.queue), w.added
		w.queue = nil

		w.mu.Unlock()
		for i := range jobs {
			overrun := time.AfterFunc(hungAfter, func() { w.reportHung(added) })
			jobs[i].err = runJob(jobs[i].do)
			overrun.Stop()
		}
		w.mu.Lock()

		w.update(func() {
			w.failed = slices.DeleteFunc(jobs, func(j job) bool { return j.err == nil })
			if w.done = added; w.done == w.added {
				w.hung = nil
			}
		})
	}
}

// reportHung does nothing if that many jobs have been done meanwhile.
func (w *writer) reportHung(jobs int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.done < jobs {
		w.update(func() { w.hung = errHung })
	}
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

// update makes a change, and wakes whatever waits for it. It needs the lock.
func (w *writer) update(change func()) {
	before := fmt.Sprint(w.failure())
	change()
	w.progress.Broadcast()
	if fmt.Sprint(w.failure()) != before {
		w.notifyTrouble()
	}
}

func (w *writer) notifyTrouble() {
	close(w.changed)
	w.changed = make(chan struct{})
}

func (w *writer) failure() error {
	if len(w.failed) > 0 {
		return w.failed[len(w.failed)-1].err
	}
	return cmp.Or(w.hung, w.disabled)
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
	w.update(func() { w.failed = slices.DeleteFunc(w.failed, func(j job) bool { return j.key.id == id }) })
}

// flush waits for the jobs queued so far.
func (w *writer) flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for added := w.added; w.done < added; {
		w.progress.Wait()
	}
}

// await is flush, except that it does not wait for a disk that is hung.
func (w *writer) await() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for added := w.added; w.done < added && w.hung == nil; {
		w.progress.Wait()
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
