package webhook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/warroom/internal/club/membership"
)

const secret = "/hooks/s3cret"

// outbox notes each time that it is asked for news.
type outbox struct {
	mu          sync.Mutex
	items       []membership.News
	added       chan struct{}
	asked       []time.Time
	failedMarks int // how many more times MarkPosted fails
}

func outboxOf(texts ...string) *outbox {
	o := &outbox{}
	for i, text := range texts {
		o.items = append(o.items, membership.News{ID: membership.NewsID(i + 1), Text: text})
	}
	return o
}

func (o *outbox) NewsAdded() <-chan struct{} { return o.added }

func (o *outbox) Unposted() ([]membership.News, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.asked = append(o.asked, time.Now())
	return slices.Clone(o.items), nil
}

func (o *outbox) MarkPosted(upTo membership.NewsID) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.failedMarks--; o.failedMarks >= 0 {
		return errors.New("the disk is full")
	}
	o.items = slices.DeleteFunc(o.items, func(item membership.News) bool { return item.ID <= upTo })
	return nil
}

// pauses returns the times between one asking and the next.
func (o *outbox) pauses() string {
	var pauses []time.Duration
	for i := range o.asked[1:] {
		pauses = append(pauses, o.asked[i+1].Sub(o.asked[i]))
	}
	return fmt.Sprint(pauses)
}

// chat is a mock on loopback. It gives its answers in turn, and then accepts everything.
func chat(t *testing.T, answers ...http.HandlerFunc) (address string, texts func() []string) {
	var mu sync.Mutex
	var got []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		var body map[string]string
		err := json.NewDecoder(r.Body).Decode(&body)
		request := fmt.Sprint(r.Method, " ", r.URL, " ", r.Header.Get("Content-Type"), " ", r.UserAgent())
		if err != nil || len(body) != 1 || request != "POST "+secret+" application/json warroom" {
			t.Errorf("got %s with %v, %v", request, body, err)
		}
		if got = append(got, body["text"]); len(got) <= len(answers) {
			answers[len(got)-1](w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + secret, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return got
	}
}

func refuse(code int, header, value string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(header, value)
		http.Error(w, r.URL.Path, code)
	}
}

// runFor runs the webhook by a clock that starts in 2000 and takes no time, and returns its log.
func runFor(t *testing.T, span time.Duration, address string, o *outbox) string {
	var logged strings.Builder
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), span)
		defer stop()
		Run(ctx, address, o, slog.New(slog.NewTextHandler(&logged, nil)))
	})
	return logged.String()
}

func TestItemsAreJoinedAndMessagesSpaced(t *testing.T) {
	address, texts := chat(t)
	long := strings.Repeat("x", 1995)
	o := outboxOf("Ann won", "Bob won", long)
	logged := runFor(t, time.Hour, address, o)
	if !slices.Equal(texts(), []string{"• Ann won\n• Bob won", "• " + long}) || o.pauses() != "[2s 2s]" || logged != "" {
		t.Errorf("posted %q with pauses of %s, and logged %q", texts(), o.pauses(), logged)
	}
}

func TestAnIdleWebhookDoesNothingUntilThereIsNews(t *testing.T) {
	address, texts := chat(t)
	synctest.Test(t, func(t *testing.T) {
		o := &outbox{added: make(chan struct{})}
		go Run(t.Context(), address, o, slog.New(slog.DiscardHandler))
		time.Sleep(time.Hour)
		o.mu.Lock()
		o.items = outboxOf("Ann won").items
		o.mu.Unlock()
		o.added <- struct{}{}
		synctest.Wait()
		if !slices.Equal(texts(), []string{"• Ann won"}) || o.pauses() != "[1h0m0s]" {
			t.Errorf("posted %q with pauses of %s", texts(), o.pauses())
		}
	})
}

func TestRetryAfterIsHonoured(t *testing.T) {
	for header, want := range map[string]string{
		"90": "1m30s", "2.5": "2.5s", "Sat, 01 Jan 2000 00:04:00 GMT": "4m0s", "6457": "5m0s",
		"0": "2s", "-5": "2s", "soon": "2s", "Fri, 31 Dec 1999 00:00:00 GMT": "2s",
	} {
		address, texts := chat(t, refuse(http.StatusTooManyRequests, "Retry-After", header))
		o := outboxOf("Ann won")
		runFor(t, 48*time.Hour, address, o)
		if len(texts()) != 2 || len(o.items) != 0 || o.pauses() != "["+want+" 2s]" {
			t.Errorf("%s: posted %q with pauses of %s", header, texts(), o.pauses())
		}
	}
}

func TestFailuresBackOffUntilOneSucceeds(t *testing.T) {
	failure, success := refuse(http.StatusBadGateway, "Server", "mock"), refuse(http.StatusAccepted, "Server", "mock")
	address, _ := chat(t, append(slices.Repeat([]http.HandlerFunc{failure}, 10), success, failure)...)
	o := outboxOf("Ann won", strings.Repeat("x", 1995))
	runFor(t, time.Hour, address, o)
	if want := "[2s 4s 8s 16s 32s 1m4s 2m8s 4m16s 5m0s 5m0s 2s 2s 2s]"; o.pauses() != want || len(o.items) != 0 {
		t.Errorf("%d items are left after pauses of %s", len(o.items), o.pauses())
	}
}

func TestAFullDiskRepeatsNothing(t *testing.T) {
	address, texts := chat(t)
	o := outboxOf("Ann won")
	o.failedMarks = 3
	logged := runFor(t, time.Hour, address, o)
	if len(texts()) != 1 || len(o.items) != 0 || !strings.Contains(logged, "the disk is full") {
		t.Errorf("posted %q, left %v, and logged %q", texts(), o.items, logged)
	}
}

func TestAPostUnderWayEndsBeforeTheWebhookStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	address, _ := chat(t, func(http.ResponseWriter, *http.Request) { stop() })
	o := outboxOf("Ann won")
	if Run(ctx, address, o, slog.New(slog.DiscardHandler)); len(o.items) != 0 {
		t.Error("the item would be posted again")
	}
}

func TestAFailureIsLoggedByItsCauseAndKeepsTheNews(t *testing.T) {
	answering := func(answer http.HandlerFunc) string {
		address, _ := chat(t, answer)
		return address
	}
	untrusted := httptest.NewUnstartedServer(nil)
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	addresses := map[string]string{
		"404 Not Found": answering(refuse(http.StatusNotFound, "Server", secret)),
		"302 Found":     answering(refuse(http.StatusFound, "Location", secret+"/moved")),
		"no HTTP":       answering(refuse(http.StatusFound, "Location", secret+"%zz")),
		"not trusted":   untrusted.URL + secret,
	}
	closed := httptest.NewServer(nil)
	closed.Close()
	addresses["refused"] = closed.URL + secret
	for cause, address := range addresses {
		o := outboxOf("Ann won")
		logged := runFor(t, time.Second, address, o)
		leaked := strings.Contains(logged, "s3cret") || strings.Contains(logged, "127.0.0.1")
		if leaked || !strings.Contains(logged, cause) || len(o.items) != 1 {
			t.Errorf("%s: left %v, and logged %q", cause, o.items, logged)
		}
	}
	unknown := withoutAddress(&url.Error{URL: secret, Err: &net.DNSError{Name: "s3cret"}})
	if unknown.Error() != "the chat's host was not found" {
		t.Error(unknown)
	}
}

func TestARefusedMessageIsDroppedAndADisownedAddressIsNotUsedAgain(t *testing.T) {
	for code, want := range map[int]struct {
		posts, left int
		logged      string
	}{
		400: {2, 0, "dropped"}, 413: {2, 0, "dropped"}, 408: {3, 0, "must wait"}, 500: {3, 0, "must wait"},
		302: {1, 2, "stopped"}, 403: {1, 2, "stopped"}, 404: {1, 2, "stopped"}, 410: {1, 2, "stopped"},
	} {
		address, texts := chat(t, refuse(code, "Server", "mock"))
		o := outboxOf("Ann won", strings.Repeat("x", 1995))
		logged := runFor(t, time.Hour, address, o)
		if len(texts()) != want.posts || len(o.items) != want.left || !strings.Contains(logged, want.logged) {
			t.Errorf("%d: %d posts, %d items left, and logged %q", code, len(texts()), len(o.items), logged)
		}
	}
}
