package club

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/remote/sshd"
)

// Visitor is somebody who has proved that they hold a key.
type Visitor struct {
	Fingerprint  string
	Certificate  string // the fingerprint of the certificate that held the key, or ""
	User         string // as given to ssh; it may be a code
	Open         bool   // the club lets anybody join
	Script       bool   // the visit only prints something, so nobody sees the member as here
	StartCommand membership.StartCommand
}

// Member is one connection of a member. Club.mu guards its mutable fields.
type Member struct {
	club    *Club
	visitor Visitor
	ctx     context.Context
	end     context.CancelCauseFunc
	calls   chan struct{}

	id      MemberID // zero until the key has joined
	name    string
	notices []string
	lobbies []chan struct{}

	settings        library.Settings // as last read or saved by this visit
	writtenSettings library.Settings // as last read or written; only writeSettings touches it
	backlog         *backlog
}

var _ membership.Member = (*Member)(nil)

// Why a visit is refused or ended.
var (
	ErrStranger = errors.New("this club does not know your key. Ask its owner for the line with the code, " +
		"or for a link if you are a member who has lost a key")
	ErrWrongCode = errors.New("that code is wrong, used or replaced. Ask the club's owner for the line again")
	ErrRemoved   = errors.New("this key is no longer a member's")
)

// Visit begins a visit, which must be closed. An unknown key uses up a link
// code, or else joins when it is given a name.
func (c *Club) Visit(ctx context.Context, visitor Visitor) (*Member, error) {
	// Older clubs kept a certificate's fingerprint, which a renewal changes. The key's replaces it if it can.
	if key, old := visitor.Fingerprint, visitor.Certificate; c.Knows(old) {
		if c.Knows(key) || c.exec(`UPDATE keys SET fingerprint = ? WHERE fingerprint = ?`, key, old) != nil {
			visitor.Fingerprint = old
		}
	}
	id, err := memberWithKey(c.reader, visitor.Fingerprint)
	if errors.Is(err, sql.ErrNoRows) {
		id, err = c.redeem(visitor)
	}
	m := &Member{club: c, visitor: visitor, calls: make(chan struct{}, 1), backlog: newBacklog()}
	switch stranger := errors.Is(err, sql.ErrNoRows); {
	case stranger && isCode(c.reader, visitor.User):
	case stranger && visitor.Open && sshd.ValidCode(strings.ToUpper(visitor.User)):
		// The user name looks like an expired link code, so they do not want to join as a new member.
		return nil, ErrWrongCode
	case stranger && visitor.Open:
		m.name = engine.CleanName(visitor.User)
	case stranger:
		return nil, ErrStranger
	case err != nil:
		return nil, err
	default:
		c.flush(id) // another window may have just changed the settings
		if err := m.readMember(id); err != nil {
			return nil, err
		}
	}
	m.writtenSettings = m.settings
	m.ctx, m.end = context.WithCancelCause(ctx)
	if id != 0 {
		c.arrive(m, id, m.name)
	}
	return m, nil
}

func (c *Club) arrive(m *Member, id MemberID, name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	m.id, m.name, c.visits[id] = id, name, append(c.visits[id], m)
	if !m.visitor.Script {
		c.refreshSoon()
	}
}

// Close ends the visit, and frees the games that it had open.
func (m *Member) Close() {
	m.end(nil)
	m.flushAtClose()
	c := m.club
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.claims, func(_ claim, holder *Member) bool { return holder == m })
	c.visits[m.id] = slices.DeleteFunc(c.visits[m.id], func(other *Member) bool { return other == m })
	if len(c.visits[m.id]) == 0 {
		delete(c.visits, m.id)
	}
	if !m.visitor.Script {
		c.refreshSoon()
	}
}

// change is Club.change, but refuses a key that has been removed: its visit
// lasts until the next sweep.
func (m *Member) change(work func(tx *transaction) error) error {
	id := m.ID()
	return m.club.change(func(tx *transaction) error {
		switch holder, err := memberWithKey(tx, m.visitor.Fingerprint); {
		case err != nil && !errors.Is(err, sql.ErrNoRows):
			return err
		case id != 0 && holder != id:
			return ErrRemoved
		default:
			return work(tx)
		}
	})
}

func (m *Member) exec(query string, args ...any) error {
	return m.change(func(tx *transaction) error { return run(tx, query, args...) })
}

// Context ends with the visit. Its cause is ErrRemoved if the member or the key has been removed.
func (m *Member) Context() context.Context { return m.ctx }

// ID returns the member's id, or zero if the key has not joined yet.
func (m *Member) ID() MemberID {
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	return m.id
}

// Name implements membership.Identity.
func (m *Member) Name() (string, bool) {
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	return m.name, m.id != 0
}

// StartCommand implements membership.Member.
func (m *Member) StartCommand() membership.StartCommand { return m.visitor.StartCommand }

// Calls implements membership.Member.
func (m *Member) Calls() <-chan struct{} { return m.calls }

// Notices implements library.Library.
func (m *Member) Notices() (notices []string) {
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	notices, m.notices = m.notices, nil
	return notices
}

// Changes implements membership.Member.
func (m *Member) Changes(ctx context.Context) <-chan struct{} {
	changes := make(chan struct{}, 1)
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	m.lobbies = append(m.lobbies, changes)
	context.AfterFunc(ctx, func() {
		m.club.mu.Lock()
		defer m.club.mu.Unlock()
		m.lobbies = slices.DeleteFunc(m.lobbies, func(other chan struct{}) bool { return other == changes })
		signal(changes) // wakes a command that is still waiting on the channel
	})
	return changes
}

func signal(channels ...chan struct{}) {
	for _, channel := range channels {
		select {
		case channel <- struct{}{}:
		default:
		}
	}
}

// tell refreshes a member's lobbies at once. It also gives them a notice,
// unless that is "" or they are sitting at the game already.
func (c *Club) tell(id MemberID, game membership.GameNumber, notice string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range c.visits[id] {
		signal(m.lobbies...)
		if notice != "" && c.sitting[memberGame{id, game}] == 0 {
			m.notices = []string{notice} // only the latest is kept, since the lobby shows the others
			signal(m.calls)
		}
	}
}

// tellEverybody refreshes every lobby soon.
func (c *Club) tellEverybody() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.refreshSoon()
}

// refreshSoon needs the lock. A refresh costs each lobby a query and a frame, so
// the more members are here, the longer it gathers changes.
func (c *Club) refreshSoon() {
	const least, forEachMember = 100 * time.Millisecond, 15 * time.Millisecond
	if c.refreshDue {
		return
	}
	c.refreshDue = true
	time.AfterFunc(least+forEachMember*time.Duration(len(c.visits)), func() {
		c.mu.Lock()
		c.refreshDue = false
		here := slices.Collect(maps.Keys(c.visits))
		c.mu.Unlock()
		for _, id := range here {
			c.tell(id, 0, "")
			time.Sleep(forEachMember / 2) // not all at once, which would hold up keys
		}
	})
}
