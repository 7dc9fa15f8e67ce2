package plain

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/warroom/internal/library/store"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
)

// atMenu opens the menu for Ann, whose games of War are short.
func atMenu(s *Session) error {
	s.Bots = rowBot{}
	s.Settings = library.Settings{Names: [2]string{"Ann", "Bob"}, War: war.Standard(), First: library.FirstPlayer}
	s.Settings.War.Rounds = 40
	return s.Menu()
}

func atTerminal(play func(*Session) error) func(*Session) error {
	return func(s *Session) error {
		s.Terminal = true
		return play(s)
	}
}

// hearAll returns all that is said to some lines, which are split at semicolons.
func hearAll(t *testing.T, opener match.Opener, play func(*Session) error, lines string) string {
	t.Helper()
	var said strings.Builder
	session := New(opener, strings.NewReader(strings.ReplaceAll(lines, ";", "\n")+"\n"), func(text string) error {
		_, err := said.WriteString(text)
		return err
	})
	if err := play(session); err != nil {
		t.Fatalf("%v, after:\n%s", err, &said)
	}
	return said.String()
}

func TestTheMenuPlaysReviewsAndPlaysAgain(t *testing.T) {
	opener := newOpener(t)
	said := hearAll(t, opener, atMenu, "again;help;battleship tough;battleship easy quick;scatter;ready;a1;resign;"+
		"a2;b 3, c4;review;back;again;scatter;menu;stats;battleship;quit;stats")
	expectInOrder(t, said, "No game has been started", "always", `"tough" is not a level or rules`,
		"quick rules: Ann against Computer", "Ann resigned", "Type review", "Computer (easy)",
		"quick rules", "The game is saved", "Menu.", "quick rules")
	if strings.Contains(said, "not understood") {
		t.Errorf("a script's spare shots were answered:\n%s", said)
	}
	if games, _ := opener.Library.List(); len(games) != 2 {
		t.Errorf("saved %+v", games)
	}
}

func TestTheMenusHelpNamesEveryPreset(t *testing.T) {
	for _, rules := range battleship.Presets() {
		expectInOrder(t, menuHelp, rules.Name)
	}
}

func TestEachGameOfAVisitIsDealtAfresh(t *testing.T) {
	games := strings.Split(hearAll(t, newOpener(t), atMenu, "war;again"), "Menu.")
	if len(games) != 4 || games[1] == games[2] || !strings.Contains(games[2], "after 40 rounds") {
		t.Error(games)
	}
}

// endless is a script that fires at A1 for ever.
type endless struct{}

func (endless) Read(into []byte) (int, error) { return copy(into, "a1\n"), nil }

func TestAScriptThatFiresForEverStillEnds(t *testing.T) {
	for afterAGame, lines := range map[bool]int{true: 1, false: 2000} {
		var said strings.Builder
		session := New(newOpener(t), endless{}, func(text string) error {
			said.WriteString(text)
			return nil
		})
		session.ended = afterAGame
		if err := session.Menu(); err != nil || strings.Count(said.String(), "\n") != lines {
			t.Errorf("%v, after %.200q", err, &said)
		}
	}
}

func TestContinueTakesUpTheLatestGameOfAKind(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, atMenu, "battleship easy;scatter;ready;j10;menu;daily;j9")
	friends, err := opener.Start(match.Setup{Opponent: library.Friend})
	if err != nil {
		t.Fatal(err)
	}
	defer friends.Close()
	carrier := battleship.Ship{Class: battleship.Classic().Fleet[0]}
	if err := friends.Seat.Arrange(battleship.Fleet{carrier}); err != nil {
		t.Fatal(err)
	}
	said := hearAll(t, opener, atMenu, "continue daily;last;back;continue battleship;last;resign;continue battleship")
	expectInOrder(t, said, "fired 1 shot so far", "Ann fired at J9", "Ann against Computer",
		"Ann fired at J10", "Computer fired at", "Ann resigned", "There is no such game")
}

func TestResigningAsksFirstAtATerminal(t *testing.T) {
	opener := newOpener(t)
	said := hearAll(t, opener, atTerminal(against(rowBot{}, smallRules())),
		"scatter;ready;resign;;resign;no;f6;resign;y")
	expectInOrder(t, said, "Resign?", "take your shot", "Resign?", "Ann fired at F6", "Resign?", "Ann resigned")
}

func TestAWatchedWarWaitsForEachRoundAtATerminal(t *testing.T) {
	opener := newOpener(t)
	said := hearAll(t, opener, atTerminal(warFor(0)), ";x;;war;end")
	expectInOrder(t, said, "Press Enter for each round", "round 1.", "not understood", "round 2.",
		"War! Two", "Next round?")
	_, ending, _ := strings.Cut(said[strings.LastIndex(said, "Next round?"):], "\n")
	if piped := hearAll(t, newOpener(t), warFor(0), ""); strings.Count(said, "This is round") != 3 ||
		!strings.HasSuffix(piped, ending) || !onlySaved(t, opener).Outcome.Over() {
		t.Error(said)
	}
}

func TestHitsAroundAndLast(t *testing.T) {
	said := hearAll(t, newOpener(t), against(rowBot{}, smallRules()),
		"a1 h;f6 h;ready;hits;a2;b1;hits;around a1;around f6;around b2;around g1;last;a1;hits")
	expectInOrder(t, said, "afloat: none.", "Rows fired at A1: hit your Destroyer.", "Hits on ships afloat: A2.",
		"Around A1: A2 hit, B1 miss.", "Around F6: E6 open, F5 open.", "Around B2: A2 hit, B1 miss, B3 open, C2 open.",
		"There is no row G", "shot.\nAnn fired at B1: miss.\nRows fired at A2: sank your Destroyer.\n",
		"sank the Destroyer from A1 to A2.", "afloat: none.")
}

func TestASalvoMayHaveSpacesInItsSquares(t *testing.T) {
	salvo := smallRules()
	salvo.Salvo = true
	said := hearAll(t, newOpener(t), against(rowBot{}, salvo), "e1 h;f6 h;ready;b 5 c 2;d-1, 4d")
	expectInOrder(t, said, "Ann fired: B5 miss, C2 miss.", "Ann fired: D1 miss, D4 miss.")
}

func TestRussianRulesAreToldInWordsThatCannotBeMixedUp(t *testing.T) {
	rules := smallRules()
	rules.MayTouch, rules.Streak = false, true
	said := hearAll(t, newOpener(t), against(rowBot{}, rules), "e1 h;f6 h;ready;c1;row b")
	expectInOrder(t, said, "A hit earns another shot.", "Row B: B1 ruled out, B2 ruled out, the rest open.")
}

func TestTheDailySeaTellsOfAnothersAttempt(t *testing.T) {
	opener, hulls := newOpener(t), strings.Join(hullsOf("2000-01-02"), ";")
	hearAll(t, opener, dailyOf(""), hulls)
	expectInOrder(t, hearAll(t, opener, atMenu, "daily;"+hulls), "Sunk in 17 shots", "Bob took 17.")
}

func TestThreeWinsSuggestTheNextLevel(t *testing.T) {
	const start = "battleship easy;scatter;ready;"
	scouting, opener, shots := newOpener(t), newOpener(t), ""
	hearAll(t, scouting, atMenu, start+"resign") // every visit has the same seed, and so the same fleet to find
	for _, ship := range onlySaved(t, scouting).Fleets[1] {
		for _, square := range ship.Squares() {
			shots += square.String() + ";"
		}
	}
	for wins := 1; wins <= 3; wins++ {
		said := hearAll(t, opener, atMenu, start+shots)
		expectInOrder(t, said, "Ann wins.")
		if strings.Contains(strings.ToLower(said), "normal") != (wins == 3) {
			t.Errorf("after %d wins:\n%s", wins, said)
		}
	}
}

func TestARematchKeepsTheScoreAndGivesTheOtherTheFirstShot(t *testing.T) {
	play := func(s *Session) error { return errors.Join(against(rowBot{}, smallRules())(s), s.Menu()) }
	said := hearAll(t, newOpener(t), play,
		"previous;e1 h;f6 h;ready;c1;a1;a2;again;previous;ready;resign;again;previous;ready;b1;menu;again")
	expectInOrder(t, said, "no previous fleet", "Ann wins.",
		"The score is Ann 1, Rows 0.", "Destroyer from E1 to E2.\nBoat at F6.", "or quit.\nRows fired at A1", "Rows wins.",
		"The score is Ann 1, Rows 1.", "or quit.\nAnn, take your shot.\nAnn fired at B1", "Ann against Rows.\nRows are A to F")
}

func TestChancesNameTheLikeliestSquaresAndCountAsATip(t *testing.T) {
	opener := newOpener(t)
	said := hearAll(t, opener, against(rowBot{}, smallRules()), "e1 h;f6 h;ready;c1;a1;b1;chances;resign")
	expectInOrder(t, said, "The likeliest squares: A2 100%.")
	expectInOrder(t, hearAll(t, opener, (*Session).ReviewLatest, ""), "1 tip")

	var first, fifth float64
	var square string
	_, chances, _ := strings.Cut(hearAll(t, opener, against(rowBot{}, smallRules()), "scatter;ready;a1;chances"), "squares: ")
	_, err := fmt.Sscanf(chances, "%s %f%%, %s %f%%, %s %f%%, %s %f%%, %s %f%%.",
		&square, &first, &square, &fifth, &square, &fifth, &square, &fifth, &square, &fifth)
	if err != nil || first < 40 || fifth > 20 {
		t.Errorf("beside a hit in the corner: %s, %v", chances, err)
	}
}

func TestWarsVariantsAreChosenByName(t *testing.T) {
	for line, want := range map[string]war.Rules{
		"war 5 one-down forfeit in-order": {FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder, Rounds: 5},
		"war one-down standard 5":         {FaceDown: 3, Short: war.LastCard, Pickup: war.Shuffled, Rounds: 5},
	} {
		opener := newOpener(t)
		expectInOrder(t, hearAll(t, opener, atMenu, "war -1;war fast;"+line), `"fast" is not a choice`, "after 5 rounds")
		games, _ := opener.Library.List()
		if saved, err := opener.Library.Read(games[0].ID); err != nil || len(games) != 1 || saved.War.Rules != want {
			t.Errorf("%s: %d games, %+v, %v", line, len(games), saved.War, err)
		}
	}
}

func TestTheFirstShotAndAnEarlierDailySeaAreChosen(t *testing.T) {
	said := hearAll(t, newOpener(t), atMenu, "battleship easy second;scatter;ready;menu;daily soon;daily 2000-01-01")
	expectInOrder(t, said, "or quit.\nComputer fired at", `"soon" is not a day`, "The daily sea of 2000-01-01")
}

func TestAlwaysSaysWhetherItWasSaved(t *testing.T) {
	expectInOrder(t, hearAll(t, newOpener(t), atMenu, "always"), "From now on, warroom starts in plain mode.")
	for _, inTheWay := range []string{"work", "settings.json"} { // a file for a folder, and one that is left for mending
		home, opener := t.TempDir(), newOpener(t)
		if err := os.WriteFile(filepath.Join(home, inTheWay), []byte(`{"war_speed": 2,}`), 0o600); err != nil {
			t.Fatal(err)
		}
		opener.Library = store.Open(home)
		said := hearAll(t, opener, atMenu, "always")
		if !strings.Contains(said, "That choice was not saved: ") || strings.Contains(said, "From now on") {
			t.Error(said)
		}
	}
}
