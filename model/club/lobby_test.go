package club_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/golden"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/display"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

type testClub struct {
	*club.Club
	t    *testing.T
	path string
}

func newClub(t *testing.T) testClub {
	return openClub(t, filepath.Join(t.TempDir(), "club.db"), "Third floor")
}

func openClub(t *testing.T, path, name string) testClub {
	now := func() time.Time { return time.Date(2026, time.March, 14, 15, 9, 0, 0, time.UTC) }
	c, err := club.Open(path, club.Options{Name: name, Now: now})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return testClub{c, t, path}
}

type visitor struct {
	*apptest.Player
	member *club.Member
}

// visit connects with the named person's key.
func (c testClub) visit(name string, start membership.StartCommand) visitor {
	member, err := c.Visit(c.t.Context(), club.Visitor{Fingerprint: "SHA256:" + name, User: name, Open: true, StartCommand: start})
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(member.Close)
	return visitor{apptest.Play(c.t, nil, apptest.Still, func(config *screen.Config) {
		config.Library, config.Settings, config.Server = member, member.Settings(), nil
	}), member}
}

func (c testClub) join(name string) visitor {
	v := c.visit(name, membership.StartCommand{})
	v.Expect("Your name", name)
	v.Press("enter")
	v.Expect("LOBBY", "Third floor", "Ladder")
	return v
}

func (v visitor) challenge(name string) {
	v.Click("New challenge")
	v.Press(name + " enter enter enter . s enter")
}

func TestAChallengeReachesItsMemberAndBecomesARatedGame(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.challenge("b")
	ann.Expect("Waiting for Bob")
	ann.Press("esc")
	ann.Expect("You v Bob")

	bob.Notice()
	if bob.Expect("Ann challenges you."); !slices.Contains(bob.Effects, tea.Msg(display.Bell{})) {
		t.Error("no bell")
	}
	bob.Expect("▸ New challenge") // the cursor has stayed on its item
	bob.Press("left enter . s enter")
	bob.Expect("Ann is away", "take your shot")
	bob.Press(". a1 enter")
	ann.Notice()
	ann.Press("left enter . a1 enter esc")
	bob.Notice()
	bob.Press("x y")
	bob.Expect("Ann wins", "Lobby", "Bob 1500 → 1338 · Ann 1500 → 1662", "1 – 0")
	bob.Resize(40, 18)
	bob.Expect("You 1500 → 1338 · they 1500 → 1662", "1 – 0", "resigned.")
	bob.ExpectNo("larger window")
	bob.Resize(80, 24)
	bob.Press(". enter")
	bob.Expect("place your Carrier")

	ann.Notice()
	ann.Expect("Bob challenges you", "rating 1662?")
	ann.Click("Ladder")
	ann.Expect("▸       Ann", "1662?", "Bob", "1338", "esc lobby")
}

func TestDecliningAsksFirstAndEndsTheChallengersWait(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.challenge("Bob")
	bob.Notice()
	bob.Press("left d")
	bob.Expect("Decline this challenge?", "y decline", "n keep")
	bob.ExpectNo("playing")
	bob.Press("n right d")
	bob.Expect("Ann challenges you")
	bob.Press("left d y")
	bob.ExpectNo("challenges you")
	ann.Notice()
	ann.Expect("LOBBY", "Bob has declined")
}

func TestAFirstVisitAsksForANameAndThenRunsItsStartCommand(t *testing.T) {
	c := newClub(t)
	c.join("Ann")
	for start, want := range map[membership.StartCommand]string{
		{Play: "HARD"}: "classic · hard", {Play: "ann"}: "Ann will place later", {Daily: true}: "DAILY SEA",
		{Play: "Zed"}: "No member is called Zed", {Watch: "Ann"}: "Ann is not in a battle",
	} {
		name := "n" + strings.Fields(want)[0] + start.Watch
		v := c.visit(name, start)
		v.Press("ANN enter")
		v.Expect("is taken")
		v.Press("ctrl+u enter")
		v.Expect(want, name)
	}
}

func TestAMemberPlaysOnlyLevelsAndOnlyUnderTheirOwnName(t *testing.T) {
	ann := newClub(t).join("Ann")
	ann.Click("Battleship")
	for _, text := range []string{"Friend", "SSH", "Your name"} {
		ann.ExpectNo(text)
	}
	ann.Press("left enter s enter a1 enter esc")
	ann.Expect("Continue")
	ann.Click("Keys and name")
	ann.Press("r Anna enter")
	ann.Expect("gets in as Anna")
	ann.Press("a")
	ann.Expect("ssh -p 2222 ")
	ann.Press("esc esc")
	ann.Click("Continue")
	ann.Expect("Anna, take your shot", "classic · easy")
}

func TestOthersDailyShotsOpenOnlyOnceYouHaveFinished(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	sink := func(v visitor) {
		v.Click("Daily sea")
		v.Press(".")
		for _, ship := range v.member.DailyFleet("2026-03-14") {
			v.FireAt(ship.Squares())
		}
		v.Press(". c")
		v.ExpectNo("--share")
		v.Press(". esc . esc")
	}
	sink(ann)
	bob.Click("Daily board")
	bob.Press("enter")
	bob.Expect("Ann", "17", "Finish the day's sea first")
	bob.Press("esc")
	sink(bob)
	bob.Click("Daily board")
	bob.Press("enter")
	bob.Expect("REPLAY")
}

func TestEveryClubScreenFitsEveryWindow(t *testing.T) {
	c := newClub(t)
	ann := c.join("Ann")
	for _, name := range strings.Fields("Bob Cy Di Ed Flo Gus Hal 李小龍李小龍李小 Wwwwwwwwwwwwwwww Jo Kit Lu") {
		c.join(name).challenge("Ann")
	}
	ann.Notice()
	for _, script := range []string{"", "up", "right enter", "esc esc down enter", "esc down down enter", "esc left up enter", "a", "esc r"} {
		ann.Press(script)
		for _, size := range [][2]int{{40, 18}, {60, 20}, {79, 40}, {100, 18}, {120, 36}, {160, 48}, {80, 24}} {
			ann.Resize(size[0], size[1])
			apptest.ExpectToFit(t, ann.App.View(), size[0], size[1])
			ann.ExpectNo("larger window")
		}
	}
	ann.Wait(24 * time.Hour) // for the one tick that the time left asked for
	ann.ExpectRest()
}

func TestGoldenLobby(t *testing.T) {
	c := newClub(t)
	member, bob, cy, di := c.enrol("Ann"), c.enrol("Bob"), c.enrol("Cy"), c.enrol("Di")
	c.beat("Ann", "Bob")
	c.beat("Cy", "Di")
	c.begin(member, bob)
	c.battle(cy, di)
	_, err := member.Challenge("Cy", battleship.Classic())
	c.check(err)
	ann := c.visitDuring(membership.TournamentSummary{Name: "Spring", Format: "league", Leader: "Cy"}, member)
	var frames strings.Builder
	for _, size := range [][2]int{{80, 24}, {40, 18}} {
		ann.Resize(size[0], size[1])
		for line := range strings.SplitSeq(ann.Screen(), "\n") {
			frames.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	golden.RequireEqual(t, frames.String())
}

func TestAMemberHasPracticeAndOneDailyAttemptUnderAnyName(t *testing.T) {
	c := newClub(t)
	ann := c.join("Ann")
	ann.ExpectNo("Practice")
	ann.Click("Daily sea")
	ann.Press("a1 enter")
	if err := c.visit("Ann", membership.StartCommand{}).member.SetName("Annie"); err != nil {
		t.Fatal(err)
	}
	ann.Press("esc")
	ann.Click("Daily sea")
	ann.Expect("1 shot")
	for square := battleship.Square(1); !ann.Shows("Sunk in"); square++ {
		ann.FireAt([]battleship.Square{square})
	}

	annie := c.visit("Ann", membership.StartCommand{})
	annie.Click("Practice")
	annie.Press(". j10 enter")
	annie.Expect("Not this time")
	if kept, err := annie.member.Practice("Ann"); err != nil || !strings.Contains(string(kept), `"last":"2026-03-14"`) {
		t.Errorf("%s, %v", kept, err)
	}
}

func TestTheLobbyOpensOnItsFirstPageAndFillsALargeWindow(t *testing.T) {
	c := newClub(t)
	c.join("Ann")
	for item := range 20 {
		check(t, c.Say(fmt.Sprint("item ", item+1, ".")))
	}
	for size, want := range map[[2]int]string{{40, 18}: "page 1 of", {60, 24}: "page 1 of", {80, 24}: "page 1 of", {160, 48}: "item 1."} {
		ann := c.visit("Ann", membership.StartCommand{})
		ann.Resize(size[0], size[1])
		ann.Expect("item 20.", want)
	}
}
