package host

import (
	"slices"
	"sync"
	"time"

	"example.com/warroom/internal/remote/sshd"
)

const (
	// maxVisitors bounds those who watch a game, or have yet to choose.
	maxVisitors = 8
	// pingTimeout is how long a guest has to show that their line is alive.
	pingTimeout = 1500 * time.Millisecond
)

// seating knows which connection has the guest's seat, and which only visit.
type seating struct {
	asks        bool // if not, a newer connection always takes the seat
	pingTimeout time.Duration

	mu       sync.Mutex
	guest    *sshd.Session
	visitors []*sshd.Session
}

// arrive gives a connection the seat if that is free, and then returns no visitor.
func (s *seating) arrive(session *sshd.Session) (*visitor, error) {
	s.mu.Lock()
	v := &visitor{seating: s, session: session, found: s.guest}
	free, room := !s.asks || s.guest == nil || s.guest.Ended(), len(s.visitors) < maxVisitors
	if free {
		s.seat(session, errReplaced)
	} else if room {
		s.visitors = append(s.visitors, session)
	}
	s.mu.Unlock()

	switch {
	case free:
		return nil, nil
	case room:
		return v, nil
	case !v.GuestAnswers() && v.ReplaceGuest(): // watchers must not keep out a guest whose line dropped
		return nil, nil
	default:
		return nil, errFull
	}
}

// seat gives a connection the seat, and ends the one that had it. It needs the lock.
func (s *seating) seat(session *sshd.Session, reason error) {
	if s.guest != nil {
		s.guest.End(reason)
	}
	s.guest = session
	s.dropVisitor(session)
}

func (s *seating) dropVisitor(session *sshd.Session) {
	s.visitors = slices.DeleteFunc(s.visitors, func(other *sshd.Session) bool { return other == session })
}

func (s *seating) leave(session *sshd.Session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropVisitor(session)
}

func (s *seating) holds(session *sshd.Session) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.guest == session
}

// visitor is a guest.Visitor.
type visitor struct {
	seating *seating
	session *sshd.Session
	found   *sshd.Session // in the seat, on arriving
}

func (v *visitor) GuestAnswers() bool { return v.found.Answers(v.seating.pingTimeout) }

func (v *visitor) ReplaceGuest() bool {
	v.seating.mu.Lock()
	defer v.seating.mu.Unlock()
	if v.seating.guest != v.found {
		return false
	}
	v.seating.seat(v.session, errReplaced)
	return true
}

func (v *visitor) TakeSeat() {
	v.seating.mu.Lock()
	defer v.seating.mu.Unlock()
	v.seating.seat(v.session, errSeatTaken)
}
