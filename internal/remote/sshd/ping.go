package sshd

import (
	"time"

	"example.com/warroom/internal/play/awake"
)

// Answers reports whether the client answers a ping in time.
func (s *Session) Answers(within time.Duration) bool {
	answered := make(chan bool, 1)
	go func() {
		_, _, err := s.client.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
		answered <- err == nil
	}()
	late, timer := awake.After(within)
	defer timer.Stop()
	select {
	case ok := <-answered:
		return ok
	case <-s.conn.ctx.Done():
		return false
	case <-late:
		return false
	}
}

// Ended reports whether the session's context is done.
func (s *Session) Ended() bool { return s.conn.ctx.Err() != nil }
