package sshd

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// silentClient answers no ping until gone is closed.
type silentClient struct {
	gossh.Conn
	gone <-chan struct{}
}

func (c silentClient) SendRequest(string, bool, []byte) (bool, []byte, error) {
	<-c.gone
	return false, nil, nil
}

func TestAConnectedClientAnswers(t *testing.T) {
	var answers atomic.Bool
	check(t, open(t, start(t, Config{Run: func(_ context.Context, s *Session) error {
		answers.Store(s.Answers(time.Minute))
		return nil
	}})).Run(""))
	if !answers.Load() {
		t.Error("a connected client did not answer")
	}
}

func TestASilentOrEndedClientDoesNotAnswer(t *testing.T) {
	s := &Session{conn: &conn{}, client: silentClient{gone: t.Context().Done()}}
	s.ctx, s.end = context.WithCancelCause(context.Background())
	if answers := s.Answers(time.Millisecond); answers || s.Ended() {
		t.Errorf("silent: answers %v, ended %v", answers, s.Ended())
	}
	s.End(nil)
	if answers := s.Answers(time.Minute); answers || !s.Ended() {
		t.Errorf("after the end: answers %v, ended %v", answers, s.Ended())
	}
}
