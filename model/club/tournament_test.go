package club_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// startTournament starts a tournament for some members, in the order of their seeds.
func startTournament(t *testing.T, format tournament.Format, names ...string) []*club.Member {
	_, members := startClubTournament(t, format, names...)
	return members
}

func startClubTournament(t *testing.T, format tournament.Format, names ...string) (_ *club.Club, members []*club.Member) {
	c, err := club.Open(filepath.Join(t.TempDir(), "club.db"), club.Options{})
	check(t, err)
	t.Cleanup(func() { check(t, c.Close()) })
	for _, name := range names {
		member, err := c.Visit(t.Context(), club.Visitor{Fingerprint: name, Open: true})
		check(t, err, member.SetName(name))
		t.Cleanup(member.Close)
		members = append(members, member)
	}
	check(t, c.StartTournament("Spring", format, battleship.Classic()))
	return c, members
}

func openTournament(t *testing.T, member membership.Member) *apptest.Player {
	p := apptest.Play(t, nil, apptest.Still, func(config *screen.Config) { config.Library = member })
	p.Click("✦ Spring")
	return p
}

// hideFleet hides a member's fleet in their game with another.
func hideFleet(t *testing.T, member *club.Member, other string) *table.Occupant {
	id, err := member.Play(other, battleship.Classic())
	check(t, err)
	seat, err := member.Sit(t.Context(), id)
	check(t, err)
	check(t, seat.Arrange(battleship.Classic().Scatter(rand.New(rand.NewPCG(1, 1)), nil)), seat.Confirm())
	return seat
}

func TestEnterPlaysWatchesOrReplaysAndTheCursorKeepsToItsGame(t *testing.T) {
	members := startTournament(t, tournament.League, "Ann", "Bob", "Cat")
	hideFleet(t, members[2], "Bob")
	bob := hideFleet(t, members[1], "Cat")
	ann := openTournament(t, members[0])
	ann.Expect("Ann v Bob: hiding their fleets", "enter play")
	ann.Press("enter")
	ann.Expect("Carrier")
	ann.Press("esc down right")
	ann.Expect("Bob v Cat: in battle", "enter watch")
	ann.Press("enter")
	ann.Expect("Bob's waters")
	ann.Press("esc")
	ann.Expect("Bob v Cat: in battle")

	check(t, bob.Resign())
	hideFleet(t, members[1], "Ann")
	hideFleet(t, members[0], "Bob") // a change to her own games is shown at once
	ann.Notice()
	ann.Expect("Cat leads", "Cat beat Bob", "enter replay")
	golden.RequireEqual(t, ann.Screen())
	ann.Click("WON")
	ann.Expect("Bob resigned")
}

func TestWithdrawingAsksFirst(t *testing.T) {
	bob := openTournament(t, startTournament(t, tournament.Cup, "Ann", "Bob", "陈伟")[1])
	bob.Click("Withdraw")
	bob.Expect("Withdraw from Spring?")
	bob.Press("enter")
	bob.Expect("Bob v 陈伟")
	bob.Press("w y")
	bob.Notice()
	bob.Expect("陈伟 has a walkover against Bob")
	bob.Press("right w")
	golden.RequireEqual(t, bob.Screen())
}

func TestTheTableSaysWhoIsOutOfALeague(t *testing.T) {
	members := startTournament(t, tournament.League, "Ann", "Bob", "Cat")
	check(t, members[0].Withdraw())
	openTournament(t, members[1]).Expect("1 Bob    1/1*", "3 Ann    out", "w/o", "absent", "* Bob is above the next on the ladder")
}

func TestAWalkoverHasNothingToReplay(t *testing.T) {
	members := startTournament(t, tournament.Cup, "Ann", "Bob")
	check(t, members[1].Withdraw())
	ann := openTournament(t, members[0])
	ann.Expect("Ann has a walkover against Bob")
	ann.ExpectNo("replay")
}

func TestTheCursorStartsOnAGameThatTheMemberHasToPlay(t *testing.T) {
	cat := openTournament(t, startTournament(t, tournament.Cup, "Ann", "Bob", "Cat", "Dara")[2])
	cat.Expect("Bob v Cat: hiding their fleets", "enter play")
}

// fixed is a member whose tournament is too large to be worth a database.
type fixed struct {
	*club.Member
	size   int
	format tournament.Format
}

func (f fixed) Tournament(tournament.Title) (tournament.Tournament, tournament.Seed, error) {
	t := tournament.Tournament{Title: tournament.Title{Name: "Spring"}, Format: f.format, Players: make([]tournament.Player, 1)}
	for seed := range f.size {
		t.Players = append(t.Players, tournament.Player{Name: fmt.Sprintf("P%03d 陈伟 Wolfes", seed+1)})
	}
	return t, 0, nil
}

func TestSixteenPlayersAreShownWholeAndMoreScroll(t *testing.T) {
	member := startTournament(t, tournament.Cup, "Ann", "Bob")[0]
	for format, most := range map[tournament.Format]int{tournament.League: 20, tournament.Cup: 256} {
		p := openTournament(t, fixed{member, 16, format})
		for seed := range 16 {
			p.Expect(fmt.Sprintf("P%03d", seed+1))
		}
		p.ExpectNo("more")
		if p.Resize(40, 18); format == tournament.Cup {
			p.Expect("Quarter-final")
		}

		p = openTournament(t, fixed{member, most, format})
		for _, size := range [][2]int{{160, 48}, {80, 24}, {40, 18}} {
			p.Resize(size[0], size[1])
			for range 4 {
				p.Press("down down right")
				apptest.ExpectToFit(t, p.Screen(), size[0], size[1])
				p.ExpectNo("larger window")
			}
		}
		p.Click("← more")
		p.Expect("→ more")
	}
}

func TestABracketOpensOnYourOwnGameEvenIfItIsNotOpen(t *testing.T) {
	members := startTournament(t, tournament.Cup, "Ann", "Bob", "Cat", "Dara", "Eve", "Fay", "Gus")
	openTournament(t, members[0]).Expect("Waiting for the round before", "▸Ann")
	check(t, members[5].Withdraw())
	openTournament(t, members[5]).Expect("Cat has a walkover against Fay")
	apptest.Play(t, nil, apptest.Still, func(config *screen.Config) { config.Library = members[0] }).Expect("6 still in")
}

func TestEnterAfterATournamentsGameGoesOnAndChallengesNobody(t *testing.T) {
	members := startTournament(t, tournament.League, "Ann", "Bob", "Cat")
	ann := apptest.Play(t, nil, apptest.Still, func(config *screen.Config) { config.Library = members[0] })
	for _, other := range members[1:] {
		seat := hideFleet(t, other, "Ann")
		if other == members[1] {
			ann.Press("n")
		}
		ann.Expect("place your Carrier")
		ann.Press("p")
		ann.Expect("hide a new fleet")
		ann.Press(apptest.RowsAToE + " .")
		if warned := ann.Shows("You have used this fleet"); warned != (other == members[2]) {
			t.Errorf("warned: %v\n%s", warned, ann.Screen())
		}
		ann.Press("enter .")
		check(t, seat.Resign())
		ann.Notice()
		ann.Press(". .")
		ann.Expect("Ann wins", "[ Next game ]")
		ann.ExpectNo("again")
		ann.Press("enter .")
	}
	ann.Expect("LOBBY")
	if lobby, err := members[0].Lobby(); err != nil || len(lobby.Sent) > 0 {
		t.Errorf("she has sent %v, %v", lobby.Sent, err)
	}
}

func TestATitleOnACardOpensItsTournament(t *testing.T) {
	c, members := startClubTournament(t, tournament.Cup, "Ann", "Bob")
	check(t, members[1].Withdraw(), c.StartTournament("Spring", tournament.Cup, battleship.Classic()))
	bob := apptest.Play(t, nil, apptest.Still, func(config *screen.Config) { config.Library = members[1] })
	bob.Click("New challenge")
	bob.Press("down enter")
	bob.Click("Won Spring")
	bob.Expect("Ann wins", "Ann has a walkover against Bob")
}
