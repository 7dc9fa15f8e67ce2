package plain

import (
	"errors"
	"io"
	"log/slog"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/tournament"
)

// testClub is a club of Ann, Bob and Cy, whose clock stands still.
type testClub struct {
	*club.Club
	t   *testing.T
	now time.Time
}

func (c *testClub) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func newClub(t *testing.T) *testClub {
	t.Parallel()
	c := &testClub{t: t, now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	options := club.Options{Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return c.now }}
	var err error
	c.Club, err = club.Open(filepath.Join(t.TempDir(), "club.db"), options)
	c.check(errors.Join(err, c.SetLine("ssh CODE@host")))
	t.Cleanup(func() { c.check(c.Close()) })
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		member := c.member(name)
		c.check(member.SetName(name))
		member.Close()
	}
	return c
}

func (c *testClub) member(name string) *club.Member {
	member, err := c.Visit(c.t.Context(), club.Visitor{Fingerprint: name, Open: true})
	c.check(err)
	return member
}

// visit types lines in the lobby, and calls heard with each thing that is said. The other
// member moves from there, which would never return if a lock were held while printing.
func (c *testClub) visit(name, lines string, heard ...func(text string)) string {
	member := c.member(name)
	defer member.Close()
	var said strings.Builder
	opener := match.Opener{
		Context: member.Context(), Library: member, Seeds: engine.Seed(1).Branch, Now: func() time.Time { return c.now },
	}
	session := New(opener, strings.NewReader(strings.ReplaceAll(lines, ", ", "\n")), func(text string) error {
		for _, hear := range heard {
			hear(text)
		}
		_, err := io.WriteString(&said, text)
		return err
	})
	session.Settings.House.Size = 8
	c.check(session.Club(member, func(line string) (membership.StartCommand, bool, error) {
		return membership.StartCommand{Next: line == "next"}, line == "next" || line == "status", nil
	}))
	return said.String()
}

const (
	quickFleet = "a1 h, b1 h, c1 h, ready"
	quickHits  = "a1, a2, a3, a4, b1, b2, b3, c1, c2"
)

func TestTwoMembersWhoNeverMeetFinishAGame(t *testing.T) {
	c := newClub(t)
	expectInOrder(t, c.visit("Ann", "challenge bob quick, , "+quickFleet),
		"Ann against Bob", "4 squares long.\nAnn, place", "Waiting for Bob.\nBob is away, so you leave", "Lobby.")
	expectInOrder(t, c.visit("Bob", "accept, "+quickFleet+", "+quickHits),
		"While you were away:\nAnn challenged Bob.", "ships, resign",
		"Ann is away, so you may fire ahead. Bob, take your shot.\nBob fired at A1: hit",
		"Bob fired at C2", "Sunk in 9 shots. Now it is up to Ann.\nAnn is away, so you leave")
	c.now = c.now.Add(60 * time.Hour)
	said := c.visit("Ann", "next, g1, g2, g3, g4, g5, g6, g7, f1, f2, again, back, review 1")
	expectInOrder(t, said, "You have 11 hours left. Bob is away, so you may fire ahead. Ann, take your shot.", "Ann fired at G1: miss",
		"Bob fired the next shot earlier.\nBob fired at A", "Bob wins.", "Ann 1500 to 1338; Bob 1500 to 1662.",
		"quick rules: Ann against Bob", "Lobby.", "Bob wins.")
	expectInOrder(t, c.visit("Bob", "ladder"), "While you were away", "beat Ann", "Type review 1",
		"Provisional: Bob, rated 1662, won 1 of 1.\nProvisional: Ann")
	if said := c.visit("Bob", ""); strings.Contains(said, "away") {
		t.Errorf("the news was told twice:\n%s", said)
	}
}

func TestEarlyLinesWaitForAnOpponentWhoIsAtTheTable(t *testing.T) {
	c := newClub(t)
	c.visit("Ann", "challenge bob quick, "+quickFleet)
	c.visit("Bob", "accept, "+quickFleet)
	bob := c.member("Bob")
	defer bob.Close()
	seat, err := bob.Sit(t.Context(), 1)
	c.check(err)
	replies := 0
	reply := func(text string) {
		if text == "Waiting for Bob.\n" && replies < 3 {
			for _, more := seat.Next(nil); more; _, more = seat.Next(nil) {
				continue
			}
			c.check(seat.Fire([]battleship.Square{battleship.At(6, replies)}))
			replies++
		}
	}
	said := c.visit("Ann", "next, g1, g2, g3", reply)
	if !strings.Contains(said, "against Bob") { // the toss gave Bob the first shot, so the game did not need Ann
		reply("Waiting for Bob.\n")
		said = c.visit("Ann", "next, g1, g2, g3", reply)
	}
	expectInOrder(t, said, "Here: Bob.", "Ann fired at G1", "Waiting for Bob.", "Bob fired", "Ann fired at G2",
		"Waiting for Bob.", "Bob fired", "Ann fired at G3")
	if strings.Contains(said, "ahead") || strings.Contains(said, "resigned") {
		t.Errorf("Ann did not wait, or did not leave the game as it stood:\n%s", said)
	}
}

func TestChallengesAreMadeAndAnsweredByName(t *testing.T) {
	c := newClub(t)
	expectInOrder(t, c.visit("Ann", "challenge, challenge dee, challenge cy custom, back, challenge anybody, back"),
		"not understood", "No member is called dee", "This game is unrated", "Battleship, custom", "Battleship, classic")
	expectInOrder(t, c.visit("Bob", "challenge cy, back, decline ann, name Bobby B, link"),
		"no such challenge to decline", "Your name is Bobby B.", "@host")
	expectInOrder(t, c.visit("Cy", "accept, decline bobby b, decline, accept ann"),
		"There are several", "That challenge is off.", "That challenge is off.", "classic rules: Cy against Ann")
	expectInOrder(t, c.visit("Bob", "challenge anybody, back, withdraw anybody, withdraw"),
		"That challenge is off.", "no such challenge to withdraw")
}

func TestAGameThatIsCalledOffReturnsToTheLobby(t *testing.T) {
	c := newClub(t)
	bob := c.member("Bob")
	defer bob.Close()
	said := c.visit("Ann", "challenge bob, help", func(text string) {
		if strings.HasPrefix(text, "Rows are") {
			c.check(bob.Cancel(1))
		}
	})
	expectInOrder(t, said, "declined", "Lobby.", "Games: play NAME")
}

func TestAMemberWithdrawsFromATournament(t *testing.T) {
	c := newClub(t)
	c.check(c.StartTournament("Spring", tournament.Cup, battleship.Classic(), "Ann", "Bob"))
	expectInOrder(t, c.visit("Ann", "withdraw tournament"), "You have withdrawn.")
	bob := c.member("Bob")
	defer bob.Close()
	if latest, seed, _ := bob.Tournament(tournament.Title{}); latest.StillIn(3 - seed) {
		t.Error("Ann is still in the cup")
	}
}

func TestAMemberHearsOfOthersAndOfTheirKeys(t *testing.T) {
	expectInOrder(t, newClub(t).visit("Ann", "who, card bob, keys, remove Ann"), "2 other members.\nBob is away.",
		"Head to head: you 0, Bob 0.", "Ann, this one.", "You are connected with that key")
}

func TestTheDailyBoardNamesWhoHasSunkTodaysFleet(t *testing.T) {
	c := newClub(t)
	var everySquare []string
	for square := range battleship.Square(battleship.Squares) {
		everySquare = append(everySquare, square.String())
	}
	c.visit("Ann", "daily, "+strings.Join(everySquare, ", "))
	expectInOrder(t, c.visit("Bob", "daily board"), "sunk by 1 member.\nAnn: ", " shots.\n")
}

func TestInvisibleCharactersAreNoArgument(t *testing.T) {
	expectInOrder(t, newClub(t).visit("Ann", "remove \u200b \u200b"), `"remove" is not understood`)
}

func TestEachGameOfAVisitHasItsOwnScatter(t *testing.T) {
	said := newClub(t).visit("Ann", "challenge bob, scatter, back, challenge cy, scatter")
	fleets := regexp.MustCompile(`(?s)Carrier from.*?Destroyer from \w+`).FindAllString(said, -1)
	if len(fleets) != 2 || fleets[0] == fleets[1] {
		t.Errorf("the fleets are %q", fleets)
	}
}

func TestAShotInTheLobbyIsAnswered(t *testing.T) {
	expectInOrder(t, newClub(t).visit("Ann", "a1"), `"a1" is not understood. No game is open.`)
}

func TestAFleetIsNotReusedAgainstMembersUnwarned(t *testing.T) {
	c := newClub(t)
	c.member("Bob")
	const rows = "a1 h, b1 h, c1 h, d1 h, e1 h, ready, "
	first := c.visit("Ann", "challenge Bob, last, previous, "+rows)
	if expectInOrder(t, first, "No shots yet.", "hide a new fleet"); strings.Contains(first, "You have used") {
		t.Error(first)
	}
	expectInOrder(t, c.visit("Ann", "challenge anybody, "+rows), "You have used this fleet")
}

func TestAMemberWhoComesBackHearsTheLastShotOnce(t *testing.T) {
	c := newClub(t)
	c.visit("Ann", "challenge bob quick, "+quickFleet)
	c.visit("Bob", "accept, "+quickFleet+", g1")
	c.visit("Ann", "next, g1, g2")
	if said := c.visit("Bob", "next"); strings.Count(said, "Bob fired at G1") != 1 {
		t.Errorf("he heard:\n%s", said)
	}
}
