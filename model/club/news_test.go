package club_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func (c testClub) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// enrol joins the club with no screen, so that nothing is read.
func (c testClub) enrol(name string) *club.Member {
	member, err := c.Visit(c.t.Context(), club.Visitor{Fingerprint: "SHA256:" + name, User: name, Open: true})
	c.check(err)
	c.t.Cleanup(member.Close)
	c.check(member.SetName(name))
	return member
}

// begin returns an accepted challenge.
func (c testClub) begin(one, two *club.Member) membership.GameNumber {
	name, _ := two.Name()
	id, err := one.Challenge(name, battleship.Classic())
	c.check(err)
	c.check(two.Accept(id))
	return id
}

// act makes a move, and leaves the table.
func (c testClub) act(member *club.Member, id membership.GameNumber, move func(*table.Occupant) error) {
	seat, err := member.Sit(c.t.Context(), id)
	c.check(err)
	defer seat.Leave()
	c.check(move(seat))
}

var fleet = daily.Fleet("2026-03-14")

func hide(seat *table.Occupant) error { return errors.Join(seat.Arrange(fleet), seat.Confirm()) }

func fireOnce(seat *table.Occupant) error { return seat.Fire([]battleship.Square{0}) }

// battle returns a game in which both have fired once.
func (c testClub) battle(one, two *club.Member) membership.GameNumber {
	id := c.begin(one, two)
	for _, move := range []func(*table.Occupant) error{hide, fireOnce} {
		c.act(one, id, move)
		c.act(two, id, move)
	}
	return id
}

// beat plays a rated game, which the loser ends. The shots go through another
// opening of the club, so that this one never counts the winner as at the table.
func (c testClub) beat(winner, loser string) {
	earlier := openClub(c.t, c.path, "")
	id := earlier.battle(earlier.enrol(winner), earlier.enrol(loser))
	c.act(c.enrol(loser), id, (*table.Occupant).Resign)
}

// duringTournament is a member whose lobby tells of a tournament.
type duringTournament struct {
	*club.Member
	summary membership.TournamentSummary
}

func (d duringTournament) Lobby() (membership.Lobby, error) {
	lobby, err := d.Member.Lobby()
	lobby.Tournament = d.summary
	return lobby, err
}

func (c testClub) visitDuring(summary membership.TournamentSummary, member *club.Member) visitor {
	return visitor{apptest.Play(c.t, nil, apptest.Still, func(config *screen.Config) {
		config.Library = duringTournament{member, summary}
	}), member}
}

func (v visitor) expectInOrder(texts ...string) {
	v.T.Helper()
	v.Expect(texts...)
	rest := v.Screen()
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			v.T.Fatalf("%q is out of order:\n%s", text, v.Screen())
		}
	}
}

func TestAResultWaitsForItsMemberAndStaysForOneVisit(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	emil, dara := c.enrol("Emil"), c.enrol("Dara")
	c.beat("Emil", "Dara")
	c.begin(emil, dara)
	v := c.visit("Emil", membership.StartCommand{})
	v.expectInOrder("While you were away", "▸ Emil beat Dara", "Your move", "News", "Emil (1500 → 1662)", "enter review")
	if lobby, err := emil.Lobby(); err != nil || len(lobby.Away) > 0 {
		t.Errorf("still unread: %v, %v", lobby.Away, err)
	}
	v.Press("enter")
	v.Expect("REPLAY")
	v.Press("esc")
	v.expectInOrder("While you were away", "▸ Emil beat Dara")
	if strings.Count(v.Screen(), "Emil beat Dara") != 1 {
		t.Errorf("the result is listed twice:\n%s", v.Screen())
	}

	v.Resize(120, 36)
	v.Expect("▸ Emil (1500 → 1662) beat Dara (1500 → 1338)")

	v = c.visit("Emil", membership.StartCommand{})
	v.ExpectNo("While you were away")
	v.expectInOrder("▸ Dara", "News", "Emil beat Dara")
}

func TestNewsThatComesDuringAVisitIsKeptApartAndRead(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann := c.join("Ann")
	c.beat("Ann", "Bob")
	ann.Notice()
	ann.Click("Ladder")
	ann.Press("esc")
	ann.expectInOrder("Since you came", "Ann beat Bob")
	ann.ExpectNo("While you were away")
	if lobby, err := ann.member.Lobby(); err != nil || len(lobby.Away) > 0 {
		t.Errorf("still unread: %v, %v", lobby.Away, err)
	}
}

func TestAnybodyReplaysAResultAndClicksTheLeaders(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.beat("Ann", "Bob")
	cy := c.join("Cy")
	cy.expectInOrder("Leaders", "Ann", "1662?", "Bob", "1338?", "▸ New challenge", "Against the computer", "Battleship")
	for _, size := range [][2]int{{80, 24}, {40, 18}} {
		cy.Resize(size[0], size[1])
		cy.Press("left")
		cy.Click("Ann beat Bob")
		cy.Expect("REPLAY")
		cy.Press("esc")
		cy.Click("1662?")
		cy.Expect("LADDER")
		cy.Press("esc")
	}
}

func TestTheOwnersWordsCanBeReadWhole(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.check(c.Say(strings.Repeat("Cake at four. ", 20) + "Bring a fork."))
	ann := c.join("Ann")
	ann.ExpectNo("fork")
	ann.Click("Cake")
	ann.Expect("NEWS", "14 March", "fork")
	ann.Press("esc")
	ann.Expect("▸ The owner says")
}

func TestOneMembersChallengesFoldIntoARowBelowYourGames(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob := c.enrol("Ann"), c.enrol("Bob")
	c.act(ann, c.begin(ann, c.enrol("Cy")), hide)
	for _, name := range []string{"", "Ann", "Ann"} {
		_, err := bob.Challenge(name, battleship.Classic())
		c.check(err)
	}
	v := c.visit("Ann", membership.StartCommand{})
	v.expectInOrder("While you were away", "▸ Bob challenged Ann", "Your other games", "Bob challenges you ×3")
	if v.ExpectNo("Bob v anybody"); strings.Count(v.Screen(), "Bob challenge") != 2 {
		t.Errorf("the challenges have too many rows:\n%s", v.Screen())
	}
	v.Press("d y")
	v.Expect("Bob challenges you ×2")
	v.Press("left enter")
	v.Expect("place your Carrier")
	v.Press("esc")
	v.Expect("Bob v anybody")
	v.ExpectNo("While you were away")
}

func TestANarrowRowKeepsItsTimeLeftAndEveryPageCanBeClicked(t *testing.T) {
	t.Parallel()
	ann, _ := challenged(t, "Wwwwwwwwwwwwwwww")
	ann.Resize(40, 18)
	ann.Press("left")
	ann.expectInOrder("▸ Wwwwwwwwwwwwwwww", "… 2 days left")
	ann.Click("page 1 of 2")
	ann.Expect("Keys and name")
	ann.Click("↑↓ more · page 2 of 2")
	ann.Expect("▸ Wwww")
}

func TestANameThatTheFontLacksIsWrittenOut(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"三楼", "Research and development, Hull"} {
		ann := openClub(t, filepath.Join(t.TempDir(), "club.db"), name).visit("Ann", membership.StartCommand{})
		ann.Press("enter")
		if apptest.ExpectToFit(t, ann.App.View(), 80, 24); strings.Count(ann.Screen(), name) != 2 {
			t.Errorf("the name is only in the header:\n%s", ann.Screen())
		}
	}
}

func TestOneKeyLeadsFromGameToGameAndThenToTheLobby(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann := c.enrol("Ann")
	c.battle(ann, c.enrol("Bob"))
	c.begin(ann, c.enrol("Cy"))
	v := c.visit("Ann", membership.StartCommand{Play: "Bob"})
	v.ExpectNo("next game")
	v.Press(". x y .")
	v.Expect("Bob wins", "[ Next game ] n")
	v.Resize(40, 18)
	v.Expect("Play again", "Lobby", "Review", "n next game")
	v.Resize(80, 24)
	v.Click("Next game")
	v.Expect("place your Carrier", "Cy will place later")
	v.Press(". s enter")
	v.Resize(40, 18)
	v.Click("n next game")
	v.Expect("LOBBY", "needs you")
}

func TestTheTournamentsRowSaysHowItStands(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann := c.enrol("Ann")
	for want, summary := range map[string]membership.TournamentSummary{
		"under way": {}, "Bob leads": {Leader: "Bob"}, "finished": {Finished: true}, "Bob won": {Leader: "Bob", Finished: true},
	} {
		summary.Name, summary.Format = "Spring", "cup"
		v := c.visitDuring(summary, ann)
		v.Press("left up")
		v.expectInOrder("▸ ✦ Spring", "cup · "+want, "News", "enter open")
	}
	c.visitDuring(membership.TournamentSummary{Name: "Spring Cup", Format: "cup"}, ann).ExpectNo("cup · ")
}

// withNews is a member whose lobby has the news and the games to watch that a test chooses.
type withNews struct {
	*club.Member
	news  []membership.News
	watch []membership.Game
}

func (w withNews) Lobby() (membership.Lobby, error) {
	lobby, err := w.Member.Lobby()
	lobby.News, lobby.Watch = w.news, w.watch
	return lobby, err
}

func readNews(t *testing.T, watch []membership.Game, news ...membership.News) visitor {
	member := newClub(t).enrol("Ann")
	for i := range news {
		news[i].ID = membership.NewsID(100 - i)
	}
	return visitor{apptest.Play(t, nil, apptest.Still, func(config *screen.Config) {
		config.Library = withNews{member, news, watch}
	}), member}
}

var shortResult = membership.News{Kind: membership.ResultNews, Text: "Bob (1500 → 1662) beat Cy (1500 → 1338)."}

func TestTheNewsIsShortenedAllTogetherOrNotAtAll(t *testing.T) {
	t.Parallel()
	v := readNews(t, nil, shortResult)
	v.Expect(shortResult.Text)

	daily := membership.News{Kind: membership.DailyNews, Text: "Émile won the daily sea of 2026-03-13, in 49 shots."}
	v = readNews(t, nil, shortResult, daily)
	v.Expect("Bob beat Cy.", "Émile won a daily sea, in 49 shots.")
	v.Resize(160, 48)
	v.Expect(shortResult.Text, daily.Text)
}

func TestEveryPageOfTheNewsHasItsHeadings(t *testing.T) {
	t.Parallel()
	watch := []membership.Game{{ID: 1, Players: [2]string{"Di", "Ed"}, Rules: battleship.Classic()}}
	v := readNews(t, watch, slices.Repeat([]membership.News{shortResult}, 12)...)
	v.expectInOrder("News", "To watch", "Di v Ed", "Earlier news")
	v.Click("↓ more")
	v.expectInOrder("Earlier news", "▸ Bob", "page 2 of 2")

	v = readNews(t, nil, slices.Repeat([]membership.News{shortResult}, 12)...)
	v.Expect("News")
	v.ExpectNo("Earlier news")
}

func TestALobbyWhoseCommandsNeedTwoPagesFitsItsWindow(t *testing.T) {
	c := newClub(t)
	c.beat("Ann", "Bob")
	c.beat("Cy", "Di")
	ann := c.visit("Ann", membership.StartCommand{})
	ann.Resize(80, 18)
	ann.Expect("page 1 of 2")
	ann.ExpectNo("larger window")
}
