package sshd

import (
	"context"
	"net"
	"slices"
	"testing"
	"time"
)

func TestOnlyTheOldestPendingConnectionMakesRoom(t *testing.T) {
	limiter := connLimiter{limit: 2, timeout: time.Hour}
	var clients []*conn
	for i := range 4 {
		socket, _ := net.Pipe()
		client := &conn{Conn: socket}
		client.ctx, client.end = context.WithCancelCause(context.Background())
		clients = append(clients, client)
		limiter.connected(client)
		defer limiter.remove(client)
		if i == 1 {
			limiter.sessionStarted(clients[0]) // its session runs
		}
	}
	var ended []bool
	for _, client := range clients {
		ended = append(ended, client.ctx.Err() != nil)
	}
	if want := []bool{false, true, false, false}; !slices.Equal(ended, want) {
		t.Errorf("ended: %v, want %v", ended, want)
	}
}
