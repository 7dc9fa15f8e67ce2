//go:build unix

package store

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

// Opening or reading any of these could wait for ever.
func TestAPipeAnywhereStopsNothing(t *testing.T) {
	for _, name := range []string{"work/g.lock", "work/host_key.lock", "settings.json", "invites/g.json", "host_key", "finished", "finished/g.json"} {
		for _, hasWriter := range []bool{false, true} {
			s := open(t, t.TempDir())
			plant(t, s, "unfinished/g.json", encoded(warGame(1, 5)))
			path := filepath.Join(s.home, name)
			check(t, os.MkdirAll(filepath.Dir(path), privateDir))
			check(t, unix.Mkfifo(path, 0o600))
			if hasWriter {
				pipe, err := os.OpenFile(path, os.O_RDWR, 0)
				check(t, err)
				t.Cleanup(func() { _ = pipe.Close() })
			}
			s.SaveSettings(s.Settings())
			_, offered := s.Latest()
			games, _ := s.List()
			_, claimErr := s.Claim("g")
			_, inviteErr := s.Invite("g")
			_, keyErr := s.HostKey()
			if !offered || len(games) != 1 || claimErr != nil || inviteErr != nil || keyErr != nil {
				t.Errorf("%s: %v, %d games, %v, %v, %v", name, offered, len(games), claimErr, inviteErr, keyErr)
			}
		}
	}
}
