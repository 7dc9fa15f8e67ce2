// Package webhook posts a club's news to a chat, in the form that Slack's incoming webhooks take.
package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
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

// Run posts news to an address that has passed Check, until ctx ends or the chat disowns the address.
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
			retryAfter, err = post(ctx, address, text)
			switch answer, _ := errors.AsType[statusError](err); {
			case answer.disownsAddress():
				log.Error("the webhook has stopped: check WARROOM_WEBHOOK, and restart", "error", err)
				return
			case answer.refusesMessage():
				log.Warn("the webhook has dropped a message", "error", err)
				unmarked, err = last, nil
			case err == nil:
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

// The address is a secret, so no error here quotes it, or anything that the chat has said.
var errAddress = errors.New("use a whole address that starts with https:// or http://")

var client = http.Client{
	Timeout:   15 * time.Second,
	Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
	// A redirect would turn the POST into a GET, and give the address away as its Referer.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Check returns an error if nothing could be posted to an address.
func Check(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return errAddress
	}
	return nil
}

// post sends one message, and returns how long the chat has asked to be left alone.
func post(stopping context.Context, address, text string) (time.Duration, error) {
	// A post that is cut off is repeated after a restart, so one under way has a second to end.
	ctx, cancel := context.WithCancel(context.WithoutCancel(stopping))
	defer cancel()
	defer context.AfterFunc(stopping, func() { time.AfterFunc(time.Second, cancel) })()

	body, _ := json.Marshal(map[string]string{"text": text}) // strings always encode
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return 0, errAddress
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "warroom")
	response, err := client.Do(request)
	if err != nil {
		return 0, withoutAddress(err)
	}
	_ = response.Body.Close()
	if code := response.StatusCode; code/100 != 2 {
		err = statusError(code)
	}
	return retryAfter(response.Header.Get("Retry-After")), err
}

// statusError is the HTTP status of a post that was not taken.
type statusError int

func (s statusError) Error() string {
	return fmt.Sprintf("the chat answered %d %s", int(s), http.StatusText(int(s)))
}

// disownsAddress reports whether no later post would be taken either.
func (s statusError) disownsAddress() bool {
	return s/100 == 3 || slices.Contains([]statusError{
		http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusGone,
	}, s)
}

// refusesMessage reports whether the same message would be refused again.
func (s statusError) refusesMessage() bool {
	return s/100 == 4 && s != http.StatusRequestTimeout && s != http.StatusTooManyRequests
}

// retryAfter reads seconds or a date. It has a limit, since some chats give milliseconds.
func retryAfter(header string) time.Duration {
	wait, _ := time.ParseDuration(header + "s")
	if date, err := http.ParseTime(header); err == nil {
		wait = time.Until(date)
	}
	return min(wait, longestPause)
}

// withoutAddress names the cause of a failed request. Go's own words quote the address or its host.
func withoutAddress(err error) error {
	var system *os.SyscallError
	switch {
	case errors.As(err, &system):
		return system
	case errors.As(err, new(*net.DNSError)):
		return errors.New("the chat's host was not found")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return errors.New("the chat's certificate is not trusted")
	default:
		return errors.New("the chat gave no HTTP answer in time")
	}
}
