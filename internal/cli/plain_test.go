package cli

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library/store"
)

// typing runs a command on some input, and checks that it says some things in order, as plain text.
func typing(t *testing.T, args []string, input string, want ...string) string {
	t.Helper()
	var out, errs strings.Builder
	code := run(append(args, "--plain"), output{strings.NewReader(input), &out, &errs, display.Unicode})
	if code != exitOK || errs.Len() > 0 || strings.ContainsFunc(out.String(), func(r rune) bool { return r > unicode.MaxASCII || r < ' ' && r != '\n' }) {
		t.Fatalf("%d, %q, after:\n%q", code, errs.String(), out.String())
	}
	rest := out.String()
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("no %q in its place in:\n%s", text, out.String())
		}
	}
	return out.String()
}

func onlySaved(t *testing.T) record.Summary {
	t.Helper()
	games, damaged := store.Open(store.Home()).List()
	if len(games) != 1 || len(damaged) > 0 {
		t.Fatal(games, damaged)
	}
	return games[0].Summary
}

func everySquare() string {
	var lines strings.Builder
	for square := range battleship.Square(battleship.Squares) {
		fmt.Fprintln(&lines, square)
	}
	return lines.String()
}

const plainFleet = "a1 h\nb1 across\nC1H\nd1, v\nj9 h\n"

func TestPlainGamesEnd(t *testing.T) {
	for _, c := range []struct{ flags, input, want string }{
		{"--vs=master", everySquare(), "Computer wins."},
		{"--vs=" + arenaBot("sound"), everySquare(), " wins."},
		{"--vs=" + arenaBot("repeats"), everySquare(), "forfeited: it "},
		{"--rules=salvo", "a1 a1 a2 a3 a4\na1, a2 a3 a4 a5\nresign\n", "A1 is in this salvo twice.\nAnn, take your shot: a salvo of 5 squares.\nAnn fired: A1 "},
		{"--first=2", "resign\n", "Ann resigned.\nComputer wins.\nYou had not sunk the Carrier from "},
	} {
		t.Setenv("WARROOM_HOME", t.TempDir())
		text := typing(t, []string{"battleship", "--names=Ann", "--seed=1", c.flags}, plainFleet+"ready\n"+c.input, c.want)
		if !onlySaved(t).Outcome.Over() || strings.Count(text, "forfeited") != strings.Count(c.want, "forfeited") {
			t.Errorf("%s: not finished as it should be:\n%s", c.flags, text)
		}
	}
	typing(t, strings.Fields("battleship --vs hard"), plainFleet+"quit\nready\n", "Hard has seen this fleet", "The game is saved")
}

func TestPlainIsRefusedAgainstAFriend(t *testing.T) {
	for _, flags := range []string{"--vs friend", "--shared-screen"} {
		if code, _, stderr := try("battleship --plain " + flags); code != exitUsage || !strings.Contains(stderr, "would show your fleet") {
			t.Errorf("%s: %d, %q", flags, code, stderr)
		}
	}
}

func TestPlainGamesTakeTheirFlagsAndAreSaved(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	typing(t, strings.Fields("war --seed 3 --rounds 40 --names Ann,Bob --players 2"), strings.Repeat("\n", 999),
		"Ann, turn your card", "Bob, turn your card", "after 40 rounds")
	if game := onlySaved(t); game.Rounds != 40 || !game.Outcome.Over() {
		t.Errorf("%+v", game)
	}
	daily := strings.Fields("daily --name Bob --date 2000-01-01")
	typing(t, daily, "j10\n", "2000-01-01", "Bob fired at J10: miss", "The game is saved")
	typing(t, daily, "", "fired 1 shot so far")
}

func TestReplayKeepsBackADailySeaThatSomebodyIsPlaying(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	typing(t, strings.Fields("daily --name Ann"), everySquare(), "Sunk in")
	typing(t, strings.Fields("daily --name Bob"), "a1\n", "Bob fired")
	if _, _, stderr := try("replay"); !strings.Contains(stderr, "no finished game") {
		t.Error(stderr)
	}
}

func TestReplayAndPracticeInLines(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	typing(t, []string{"replay", "../../engine/record/testdata/v2/arena.json"}, "c2\n", "Where would you fire", "C2 is the")
	typing(t, []string{"practice", "--name", "Ann"}, "", "Nothing to practise for Ann")
	typing(t, []string{"war", "--players", "0"}, "")
	typing(t, []string{"replay"}, "", "War, ", "Biggest haul")
}

func TestAlwaysStartsInPlainModeUntilScreen(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	typing(t, nil, "always\n", "Menu.", "starts in plain mode")
	var out strings.Builder
	if code := run(nil, output{strings.NewReader("screen\n"), &out, &out, display.Unicode}); code != exitOK {
		t.Fatal(code, &out)
	}
	if code, _, stderr := try("war"); code != exitFailure || !strings.Contains(stderr, "needs a terminal") {
		t.Errorf("%d, %q, after %q", code, stderr, &out)
	}
}

func TestAScriptMayGoOnAfterBattleshipButWarEndsWithItsGame(t *testing.T) {
	t.Setenv("WARROOM_HOME", t.TempDir())
	typing(t, []string{"battleship"}, "scatter\nready\nresign\na1\nagain\n", "Computer wins.", "place your Carrier")
	if said := typing(t, strings.Fields("war --rounds 40"), "stats\n"); !strings.HasSuffix(said, "rounds.\n") {
		t.Error(said)
	}
}
