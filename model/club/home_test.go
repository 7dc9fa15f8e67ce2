package club_test

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
)

// challenged returns Ann, whose lobby lists a challenge from each of the others.
func challenged(t *testing.T, names ...string) (ann visitor, withdraw map[string]func()) {
	c := newClub(t)
	ann, withdraw = c.join("Ann"), map[string]func(){}
	for _, name := range names {
		other := c.join(name).member
		id, err := other.Challenge("Ann", battleship.Classic())
		if err != nil {
			t.Fatal(err)
		}
		withdraw[name] = func() {
			if err := other.Cancel(id); err != nil {
				t.Fatal(err)
			}
			ann.Notice()
		}
	}
	ann.Notice()
	return ann, withdraw
}

// pointAt moves the cursor down to a row.
func (v visitor) pointAt(label string) {
	v.T.Helper()
	for i := 0; i < 20 && !v.Shows("▸ "+label); i++ {
		v.Press("down")
	}
	v.Expect("▸ " + label)
}

func TestADeclineGoesToTheChallengeThatWasAskedAbout(t *testing.T) {
	t.Parallel()
	ann, withdraw := challenged(t, "Bob", "Cy")
	ann.pointAt("Bob challenges you")
	ann.Press("d")
	ann.Expect("Decline this challenge?", "Bob challenges you, classic")
	withdraw["Bob"]()
	ann.Press("y")
	ann.Expect("▸ New challenge", "Cy challenges you", "been withdrawn")
}

func TestTheCursorLeavesTheGamesWhenItsRowGoes(t *testing.T) {
	t.Parallel()
	ann, withdraw := challenged(t, "Bob", "Cy", "Di")
	ann.pointAt("Cy challenges you")
	withdraw["Bob"]()
	ann.Expect("▸ Cy challenges you", "enter accept", "d decline")
	withdraw["Cy"]()
	ann.Expect("▸ New challenge", "Di challenges you", "enter select")
	ann.ExpectNo("d decline")
}

func TestArrowsMoveBetweenTheGamesAndTheActions(t *testing.T) {
	t.Parallel()
	ann, _ := challenged(t, "Bob")
	for _, step := range [][2]string{
		{"left", "Bob"},
		{"up", "Keys and name"},
		{"right", "Keys and name"},
		{"left", "Bob"},
		{"right", "New challenge"},
		{"down enter esc", "Ladder"},
		{"down down down down down down down enter esc", "Settings"},
	} {
		ann.Press(step[0])
		ann.Expect("LOBBY", "▸ "+step[1])
	}
}

func TestTheLobbySaysWhatEachGameNeeds(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann := c.join("Ann")
	ann.Expect("Nobody else is here")
	bob, cy := c.join("Bob"), c.join("Cy")
	id, err := ann.member.Challenge("", battleship.Classic())
	if err != nil {
		t.Fatal(err)
	}
	shows := func(v visitor, row string, texts ...string) {
		t.Helper()
		v.Click("Ladder")
		v.Press("esc")
		v.pointAt(row)
		v.Expect(texts...)
	}
	shows(ann, "You v anybody", "Waiting for somebody to accept. You can hide", "d withdraw", "Here: Bob")
	shows(bob, "Ann v anybody", "enter accept")
	bob.ExpectNo("d decline")
	if err := bob.member.Accept(id); err != nil {
		t.Fatal(err)
	}
	shows(bob, "Ann", "Your move", "Hide your fleet, or the game lapses: 2 days left", "enter play")
	bob.Press("enter . s enter esc")
	shows(bob, "Ann", "Your other games", "Waiting for Ann.", "enter open")
	bob.ExpectNo("fire ahead")
	shows(ann, "Bob")
	ann.Press("enter . s enter esc")
	shows(cy, "Ladder")
	cy.ExpectNo("To watch")
	shows(ann, "Bob")
	shows(bob, "Ann")
	if !ann.Shows("Fire at Bob, or") && !bob.Shows("Fire at Ann, or") {
		t.Errorf("nobody is asked to fire:\n%s\n%s", ann.Screen(), bob.Screen())
	}
	ann.Press("enter . a1 enter esc")
	bob.Press("enter . a1 enter esc")
	shows(cy, "Ann v Bob", "To watch", "enter watch")
	cy.Press("enter")
	cy.Expect("Ann's waters", "Bob's waters")
}

func TestKeysTypedWhileANameIsSavedReachTheNextScreen(t *testing.T) {
	t.Parallel()
	ann := newClub(t).visit("Ann", membership.StartCommand{})
	saved := ann.PressSlowly("enter")
	ann.Press("down")
	ann.Expect("Your name", "welcome", "Join")
	saved()
	ann.Expect("LOBBY", "▸ Ladder")
}

func TestTheNameFormAnswersKeysWhileTheClubIsSlow(t *testing.T) {
	t.Parallel()
	ann := newClub(t).visit("Ann", membership.StartCommand{})
	saved := ann.PressSlowly("enter")
	ann.Press("enter esc ?")
	ann.Wait(time.Second)
	ann.Expect("no password")
	ann.Press("esc")
	ann.Expect("Waiting for the club", "q quit")
	ann.ExpectNo("esc lobby")
	saved()
	ann.Expect("LOBBY")
}

func TestOnlyAnotherMachinesKeyCanBeRemoved(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann := c.join("Ann")
	ann.Click("Keys and name")
	ann.Press("d")
	ann.Expect("this one", "a add a key")
	ann.ExpectNo("d remove")
	ann.Press("a")
	ann.Expect("ANOTHER KEY", "It works once")
	if ann.App.Display().Mouse {
		t.Error("the line cannot be selected with the mouse")
	}
	before, _, _ := strings.Cut(ann.Screen(), "@")
	code := before[strings.LastIndex(before, " ")+1:]
	c.visit(code, membership.StartCommand{}).Expect("LOBBY", "Ann")

	ann.Press("esc")
	ann.pointAt(code)
	ann.Expect("2026-03-14", "d remove")
	ann.Press("d")
	ann.Expect("Remove this key?", "y remove", "n keep")
	ann.ExpectNo("playing")
	ann.Press("y")
	ann.ExpectNo(code)
	ann.Press("r")
	ann.Expect("a new name", "Rename")
	ann.Press("esc")
	ann.Expect("esc back")
	ann.Press("esc ?")
	ann.Expect("one that is lost")
}

func TestTheLadderOpensOnTheMemberOrSaysHowToGetOnIt(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	ann.challenge("Bob")
	ann.Press("esc")
	bob.Notice()
	bob.Press("left enter . s enter . a1 enter") // in turn or ahead, as the toss has it
	ann.Notice()
	ann.Press("left enter . a1 enter")
	bob.Notice()
	bob.Press(". x y . esc")
	bob.Click("Ladder")
	bob.Expect("▸       Bob", "1338?", "0/1", "1/1")
	bob.ExpectNo("to be rated")
	bob.Press("up")
	bob.Expect("▸       Ann")
	cy.Click("Ladder")
	cy.Expect("▸       Ann", "to be rated")
}

func TestTheDailyBoardRanksTiesAlikeAndTurnsOverAtMidnight(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	var last visitor
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		last = c.join(name)
		last.Click("Daily board")
		last.Expect("Sink today's fleet")
		last.Press("esc")
		last.Click("Daily sea")
		last.Press(".")
		var squares []battleship.Square
		taken := map[battleship.Square]bool{}
		for _, ship := range last.member.DailyFleet("2026-03-14") {
			for _, square := range ship.Squares() {
				squares, taken[square] = append(squares, square), true
			}
		}
		if name == "Cy" {
			miss := battleship.Square(0)
			for taken[miss] {
				miss++
			}
			last.FireAt([]battleship.Square{miss})
		}
		last.FireAt(squares)
		last.Press(". esc")
	}
	last.Click("Daily board")
	last.Expect("1  Ann", "1  Bob", "3  Cy", "18", "enter replay")
	last.ExpectNo("Sink today's fleet")
	last.Press("down r")
	last.Expect("REPLAY", "Bob")
	last.Press("esc")
	last.Expect("▸    1  Bob")
	last.Wait(24 * time.Hour)
	last.Press("down enter")
	last.Expect("DAILY BOARD", "Nobody yet")
}

func TestAChallengeThatIsKeptOutlastsTheNextChange(t *testing.T) {
	t.Parallel()
	ann, withdraw := challenged(t, "Bob", "Cy")
	ann.pointAt("Bob challenges you")
	ann.Press("d n")
	withdraw["Cy"]()
	x, y := ann.Find("Ladder")
	ann.Mouse(x, y, tea.MouseButtonNone)
	ann.Notice()
	ann.Expect("Bob challenges you", "▸ Ladder")
}

func TestPointingAtTheLastLineDoesNotTurnThePage(t *testing.T) {
	t.Parallel()
	ann, _ := challenged(t, "Bob")
	ann.Resize(40, 18)
	ann.Press("left")
	x, y := ann.Find("page 1 of 2")
	ann.Mouse(x, y, tea.MouseButtonNone)
	ann.Expect("page 1 of 2")
}
