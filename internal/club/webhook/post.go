package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"
)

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
	response, err := client.Do(request)
	if err != nil {
		return 0, withoutAddress(err)
	}
	_ = response.Body.Close()
	if code := response.StatusCode; code/100 != 2 {
		err = fmt.Errorf("the chat answered %d %s", code, http.StatusText(code))
	}
	return retryAfter(response.Header.Get("Retry-After")), err
}

// retryAfter reads seconds or a date. The limit is a day, since older news is never posted.
func retryAfter(header string) time.Duration {
	wait, _ := time.ParseDuration(header + "s")
	if date, err := http.ParseTime(header); err == nil {
		wait = time.Until(date)
	}
	return min(wait, 24*time.Hour)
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
