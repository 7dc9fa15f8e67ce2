package host

import (
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// PuTTY shows a banner only when it goes on to another way of logging in.
func TestAWrongCodeIsToldOnceBeforeAStepThatAsksNothing(t *testing.T) {
	p := startHost(t)
	var banners []string
	_, err := gossh.Dial("tcp", p.hosting.Invite.Listen, &gossh.ClientConfig{
		User:            "AAA-AAA-AAA",
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		BannerCallback:  func(message string) error { banners = append(banners, message); return nil },
		Auth: []gossh.AuthMethod{
			gossh.PasswordCallback(func() (string, error) {
				t.Error("asked for a password")
				return "", nil
			}),
			gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
				t.Errorf("asked %q", questions)
				return nil, nil
			}),
		},
	})
	if err == nil || !strings.Contains(err.Error(), "keyboard-interactive") && !strings.Contains(err.Error(), "unexpected message type 51") {
		t.Errorf("no further step was offered: %v", err)
	}
	if len(banners) != 1 || !strings.Contains(banners[0], "wrong code") {
		t.Errorf("told %q", banners)
	}
}
