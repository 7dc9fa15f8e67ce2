package replay_test

import (
	"strings"
	"testing"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/replay"
	"example.com/warroom/model/screen"
)

// asMember reviews a small game as a player whose name is fixed, as a club member's is.
func asMember(t *testing.T, name string) *apptest.Player {
	return apptest.Show(t, library.None, func(env *screen.Env) screen.Open {
		env.FixedName = func() string { return name }
		return func() (screen.Screen, error) {
			return replay.New(env, library.None, tinyGame(t, annWinsTiny, nil).Game)
		}
	})
}

func TestAMemberIsNotShownTheOpponentsMistakesAsTheirOwn(t *testing.T) {
	p := asMember(t, "Ann")
	p.Expect("[1] Shot 2")
	if strings.Contains(p.Screen(), "[2]") {
		t.Errorf("Bob's mistake is listed too:\n%s", p.Screen())
	}
	p.Press("1")
	p.Expect("Ann fired at")
}

func TestAMemberWhoDidNotPlayIsShownBothPlayersMistakes(t *testing.T) {
	asMember(t, "Cy").Expect("[1] Bob's shot 2", "[2] Ann's shot 2")
}
