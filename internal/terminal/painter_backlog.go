package terminal

import "context"

// maxBacklog is how many bytes may be on their way to a guest before frames are
// skipped. SSH alone would let 2 MB queue up. Much less would hold back a held
// arrow key on a line that is distant but fast enough for it.
const maxBacklog = 8 << 10

// backlog counts the bytes that a guest has not yet been seen to receive.
type backlog struct {
	roundTrip func()
	added     chan int
	room      chan struct{}
}

func newBacklog(roundTrip func()) *backlog {
	return &backlog{roundTrip: roundTrip, added: make(chan int), room: make(chan struct{})}
}

// run keeps one round trip going while any bytes are unconfirmed. Its end
// confirms those that were sent before it began.
func (b *backlog) run(ctx context.Context, stop stopper) {
	var unconfirmed, confirming int
	returned := make(chan struct{}, 1)
	for {
		if confirming == 0 && unconfirmed > 0 {
			confirming = unconfirmed
			stop.start(func() {
				b.roundTrip()
				returned <- struct{}{}
			})
		}
		room := b.room
		if unconfirmed >= maxBacklog {
			room = nil
		}
		select {
		case <-ctx.Done():
			return
		case sent := <-b.added:
			unconfirmed += sent
		case <-returned:
			unconfirmed, confirming = unconfirmed-confirming, 0
		case room <- struct{}{}:
		}
	}
}

// add counts bytes that have been sent, and waits until there is room for more.
func (b *backlog) add(ctx context.Context, sent int) {
	select {
	case b.added <- sent:
	case <-ctx.Done():
	}
	select {
	case <-b.room:
	case <-ctx.Done():
	}
}
