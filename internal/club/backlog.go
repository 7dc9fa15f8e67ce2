package club

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"example.com/warroom/internal/library"
)

// backlog is one visit's queue of writes that have not reached the database. Each
// game is written in order and apart from the others, so that a move never queues
// behind another write's wait for a locked database.
type backlog struct {
	mu      sync.Mutex
	tried   *sync.Cond // a write has ended
	entries map[library.GameID]*entry
	trouble error
	changed chan struct{} // closed when trouble changes
}

// settingsEntry is the backlog's key for the settings. No game has this id.
const settingsEntry library.GameID = ""

// entry is the latest unwritten state of one game. It has a goroutine while done < asked.
type entry struct {
	write       func() error // nil once it has been refused
	asked, done int          // how many writes have been requested, and how many of those are over
	err         error        // of the latest try
}

func newBacklog() *backlog {
	b := &backlog{entries: map[library.GameID]*entry{}, changed: make(chan struct{})}
	b.tried = sync.NewCond(&b.mu)
	return b
}

// add starts a write, in place of any for the same game that has not begun.
func (b *backlog) add(id library.GameID, write func() error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	e := b.entries[id]
	if e == nil {
		e = new(entry)
		b.entries[id] = e
	}
	e.write = write
	if e.asked++; e.asked == e.done+1 {
		go b.work(id, e)
	}
}

func (b *backlog) work(id library.GameID, e *entry) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for e.done < e.asked {
		write, asked := e.write, e.asked
		b.mu.Unlock()
		err := write()
		b.mu.Lock()
		e.done, e.err = asked, err
		b.updateTrouble()
		b.tried.Broadcast()
	}
	if e.err == nil {
		delete(b.entries, id)
	}
}

// updateTrouble needs the lock. Unwritten settings are not reported, as they still apply until the visit ends.
func (b *backlog) updateTrouble() {
	var trouble error
	for _, id := range slices.Sorted(maps.Keys(b.entries)) {
		if err := b.entries[id].err; err != nil && id != settingsEntry {
			trouble = err
		}
	}
	if fmt.Sprint(trouble) != fmt.Sprint(b.trouble) {
		close(b.changed)
		b.trouble, b.changed = trouble, make(chan struct{})
	}
}

// retry starts again the writes that have failed, but for those that were refused.
func (b *backlog) retry() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for id, e := range b.entries {
		if e.write != nil && e.done == e.asked {
			e.asked++
			go b.work(id, e)
		}
	}
}

// flush waits for the writes that have been started, and returns why each that is left has failed.
func (b *backlog) flush() map[library.GameID]error {
	b.mu.Lock()
	defer b.mu.Unlock()
	asked := map[*entry]int{} // later saves are not waited for, or a fast game of War could starve a reader
	for _, e := range b.entries {
		asked[e] = e.asked
	}
	for e, count := range asked {
		for e.done < count {
			b.tried.Wait()
		}
	}
	left := map[library.GameID]error{}
	for id, e := range b.entries {
		if e.err != nil && e.write != nil {
			left[id] = e.err
		}
	}
	return left
}

// await waits for a game's write. If that fails, it is refused: it is never tried again.
func (b *backlog) await(id library.GameID) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	e := b.entries[id]
	if e == nil {
		return nil
	}
	for e.done < e.asked {
		b.tried.Wait()
	}
	e.write = nil
	return e.err
}

// forgetRefused ends the trouble that a game's refused write has caused.
func (b *backlog) forgetRefused(id library.GameID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if e := b.entries[id]; e != nil && e.write == nil {
		delete(b.entries, id)
		b.updateTrouble()
	}
}

// Trouble implements library.Library.
func (m *Member) Trouble() (<-chan struct{}, error) {
	m.backlog.mu.Lock()
	defer m.backlog.mu.Unlock()
	return m.backlog.changed, m.backlog.trouble
}

// backlogs returns those of all a member's windows.
func (c *Club) backlogs(member MemberID) (all []*backlog) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, visit := range c.visits[member] {
		all = append(all, visit.backlog)
	}
	return all
}

// retry is backlog.retry for all a member's windows.
func (c *Club) retry(member MemberID) {
	for _, b := range c.backlogs(member) {
		b.retry()
	}
}

// flush is backlog.flush for all a member's windows.
func (c *Club) flush(member MemberID) map[library.GameID]error {
	left := map[library.GameID]error{}
	for _, b := range c.backlogs(member) {
		maps.Copy(left, b.flush())
	}
	return left
}

// flushAtClose gives the visit's writes a last try, and logs those that are lost.
func (m *Member) flushAtClose() {
	m.backlog.retry()
	if err := errors.Join(slices.Collect(maps.Values(m.backlog.flush()))...); err != nil {
		m.club.options.Log.Error("a member's last save is lost", "member", m.ID(), "error", err)
	}
}
