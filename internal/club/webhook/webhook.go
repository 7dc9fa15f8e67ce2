// Package webhook posts a club's news to a chat, in the form that Slack's incoming webhooks take.
package webhook

import (
	"context"
	"log/slog"
	"time"

	"example.com/warroom/internal/club/membership"
)

// The times between one post and the next. Discord allows a channel 30 messages a minute.
const shortestPause, longestPause = 2 * time.Second, 5 * time.Minute

// Outbox keeps the news until it has been posted.
type Outbox interface {
	Unposted() ([]membership.News, error)
	MarkPosted(upTo membership.NewsID) error
	NewsAdded() <-chan struct{}
}

// Run posts news to an address that has passed Check, until ctx ends.
func Run(ctx context.Context, address string, outbox Outbox, log *slog.Logger) {
	var unmarked membership.NewsID // posted, but the outbox has not saved that, as on a full disk
	for backoff := shortestPause; ctx.Err() == nil; {
		var retryAfter time.Duration
		items, err := outbox.Unposted()
		if err == nil && len(items) == 0 {
			await(ctx, outbox.NewsAdded())
			continue
		}
		if err == nil && unmarked == 0 {
			text, last := message(items)
			if retryAfter, err = post(ctx, address, text); err == nil {
				unmarked = last
			}
		}
		if err == nil {
			err = outbox.MarkPosted(unmarked)
		}
		if err == nil {
			unmarked, backoff = 0, shortestPause
		}
		pause := max(backoff, retryAfter)
		if err != nil {
			log.Warn("the webhook must wait", "error", err, "for", pause)
			backoff = min(2*backoff, longestPause)
		}
		await(ctx, time.After(pause))
	}
}

func await[T any](ctx context.Context, event <-chan T) {
	select {
	case <-event:
	case <-ctx.Done():
	}
}
