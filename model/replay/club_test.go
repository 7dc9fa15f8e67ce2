package replay_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/warroom/internal/club"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// asMember visits a new club under a name.
func asMember(t *testing.T, name string) func(*screen.Config) {
	c, err := club.Open(filepath.Join(t.TempDir(), "club.db"), club.Options{WriteWait: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	member, err := c.Visit(t.Context(), club.Visitor{Fingerprint: "key", Open: true})
	if err == nil {
		t.Cleanup(member.Close)
		err = member.SetName(name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return func(config *screen.Config) { config.Library = member }
}

func TestAMemberIsNotShownTheOpponentsMistakesAsTheirOwn(t *testing.T) {
	p := apptest.Play(t, tinyGame(t, annWinsTiny, nil), asMember(t, "Ann"))
	p.Expect("[1] Shot 2")
	if strings.Contains(p.Screen(), "[2]") {
		t.Errorf("Bob's mistake is listed too:\n%s", p.Screen())
	}
	p.Press("1")
	p.Expect("Ann fired at")
}

func TestAMemberWhoDidNotPlayIsShownBothPlayersMistakes(t *testing.T) {
	apptest.Play(t, tinyGame(t, annWinsTiny, nil), asMember(t, "Cy")).Expect("[1] Bob's shot 2", "[2] Ann's shot 2")
}
