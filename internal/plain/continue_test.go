package plain

import (
	"strings"
	"testing"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
)

func TestContinueAsksBeforeItRunsABot(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, against(rowBot{}, smallRules()), "e1 h;f6 h;ready;f1")
	said := hearAll(t, opener, atMenu, "continue;;continue;yes;f2")
	expectInOrder(t, said, "with your rights: rows\nRun it? Type yes or no.\nMenu.", "Run it?", "Rows fired at A2")
}

func TestAContinuedWarIsTheSameGame(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, atTerminal(warFor(0)), ";")
	said, whole := hearAll(t, opener, atMenu, "continue"), hearAll(t, newOpener(t), warFor(0), "")
	_, rest, _ := strings.Cut(whole, "This is round 3.")
	expectInOrder(t, said, "War: Ann against Computer.\nThis is round 3."+rest)
}

func TestALevelSaysWhatItHasNoticed(t *testing.T) {
	opener, said := newOpener(t), ""
	for range 4 {
		said += hearAll(t, opener, func(s *Session) error {
			return s.Battleship(match.Setup{Names: [2]string{"Ann"}, Opponent: library.Hard})
		}, "a1 h;j1 h;c1 v;a8 h;j9 h;ready;resign")
	}
	expectInOrder(t, said, "Computer has noticed that you ")
}

func TestAContinuedGameCanBePlayedAgainAndAWarByHand(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, atMenu, "battleship easy quick;scatter")
	said := hearAll(t, opener, atMenu, "again;continue;menu;again;menu;war play")
	expectInOrder(t, said, "No game has been started", "quick rules", "Menu.", "quick rules", "Menu.", "turn your card")
}

func TestUndoInAContinuedGameLiftsTheLastShip(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, atMenu, "battleship easy classic;a1 h;b1 h")
	said := hearAll(t, opener, atMenu, "continue;undo;undo;undo")
	expectInOrder(t, said, "Taken back.", "place your Battleship", "Taken back.", "place your Carrier", "nothing to undo")
}

func TestContinueSaysWhereTheGameStands(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, atMenu, "name Zoë;battleship easy classic first;scatter;ready;a1;b2")
	said := hearAll(t, opener, atMenu, "continue")
	expectInOrder(t, said, "You have fired 2 shots so far.", "Zoë fired at B2", "Computer fired at", "Still to sink",
		"Your own ships afloat", "Zoë, take your shot")
	if strings.Contains(said, "Rows are A to J") {
		t.Errorf("the rules were told again:\n%s", said)
	}
}
