package host

import (
	"slices"
	"sync"
	"time"

	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/internal/remote/sshd"
)

const (
	// maxNewcomers bounds those who watch a game, or have yet to choose.
	maxNewcomers = 8
	// pingTimeout is how long a guest has to show that their line is alive.
	pingTimeout = 1500 * time.Millisecond
)

// seating knows which connection has the guest's seat, and which are newcomers.
type seating struct {
	pingTimeout time.Duration

	mu        sync.Mutex
	guest     *sshd.Session
	newcomers []*sshd.Session
}

// arrive gives a connection the seat if that is free, and then returns no newcomer.
func (s *seating) arrive(session *sshd.Session) (guest.Newcomer, error) {
	s.mu.Lock()
	v := &newcomer{seating: s, session: session, found: s.guest}
	free, room := s.guest == nil || s.guest.Ended(), len(s.newcomers) < maxNewcomers
	if free {
		s.seat(session, errReplaced)
	} else if room {
		s.newcomers = append(s.newcomers, session)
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
	s.dropNewcomer(session)
}

func (s *seating) dropNewcomer(session *sshd.Session) {
	s.newcomers = slices.DeleteFunc(s.newcomers, func(other *sshd.Session) bool { return other == session })
}

func (s *seating) leave(session *sshd.Session) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropNewcomer(session)
}

func (s *seating) holds(session *sshd.Session) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.guest == session
}

// newcomer is a connection that found the seat taken. It implements guest.Newcomer.
type newcomer struct {
	seating *seating
	session *sshd.Session
	found   *sshd.Session // who had the seat when this newcomer arrived
}

func (v *newcomer) GuestAnswers() bool { return v.found.Answers(v.seating.pingTimeout) }

func (v *newcomer) ReplaceGuest() bool {
	v.seating.mu.Lock()
	defer v.seating.mu.Unlock()
	if v.seating.guest != v.found {
		return false
	}
	v.seating.seat(v.session, errReplaced)
	return true
}

func (v *newcomer) TakeSeat() {
	v.seating.mu.Lock()
	defer v.seating.mu.Unlock()
	v.seating.seat(v.session, errSeatTaken)
}
