package cli

import (
	"strings"
	"testing"
)

func TestTheWebhooksAddressIsNeverPrinted(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	expect := func(args string, wantCode int, want string) {
		t.Helper()
		code, stdout, stderr := try(args)
		if said := stdout + stderr; code != wantCode || !strings.Contains(said, want) || strings.Contains(said, "s3cret") {
			t.Errorf("%s: %d, %q", args, code, said)
		}
	}
	for _, address := range []string{
		"127.0.0.1/s3cret", "ftp://127.0.0.1/s3cret", "http:///s3cret", "http://127.0.0.1:s3cret", "http://[::1]/s3cret%",
	} {
		t.Setenv("WARROOM_WEBHOOK", "")
		expect("serve --listen 127.0.0.1:0 --webhook "+address, exitUsage, "set WARROOM_WEBHOOK")
		t.Setenv("WARROOM_WEBHOOK", address)
		expect("serve --listen 127.0.0.1:0", exitUsage, "starts with https://")
	}
	expect("serve --help", exitOK, "WARROOM_WEBHOOK")
	expect("--man", exitOK, "WARROOM_WEBHOOK")
	expect("club code", exitFailure, "warroom serve makes one")
}
