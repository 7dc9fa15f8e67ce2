package words

import (
	"errors"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

func TestASentenceMayBeginWithAnyLetter(t *testing.T) {
	for text, want := range map[string]string{"échec": "Échec.", "李 has it open": "李 has it open.", "": ""} {
		if got := Sentence(errors.New(text)); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestAnotherGameIsNotCalledBattleship(t *testing.T) {
	chess := record.Summary{Game: "chess"}
	if got := Game(chess) + ", " + Progress(chess); got != "chess, unfinished" {
		t.Error(got)
	}
}

func TestEachEndingHasItsWords(t *testing.T) {
	for _, c := range []struct {
		resigned             bool
		loser                record.Kind
		reason, cause, whole string
	}{
		{false, record.Bot, "", "", "Ann wins."},
		{true, record.Person, "", "Bob resigned.", "Bob resigned. Ann wins."},
		{true, record.Person, "ran out of time", "Bob ran out of time.", "Bob ran out of time."},
		{true, record.Bot, "", "Bob forfeited.", "Bob forfeited. Ann wins."},
		{true, record.Bot, "crashed", "Bob forfeited.", "Bob forfeited: it crashed."},
	} {
		game := battleship.Public{Outcome: engine.WinFor(engine.One), Resigned: c.resigned}
		ending := EndingOf(game, [2]record.Player{{Name: "Ann"}, {Name: "Bob", Kind: c.loser}}, c.reason)
		if ending.Cause() != c.cause || ending.Wordings()[0] != c.whole {
			t.Errorf("%+v: got %q and %q", c, ending.Cause(), ending.Wordings())
		}
	}
}

func TestADailyResultSaysHowFarItIsFromPar(t *testing.T) {
	for shots, want := range map[int]string{83: "27 over par", 56: "Level with par", 50: "6 under par"} {
		if got := AgainstPar(shots, 56); !strings.HasPrefix(got, want) {
			t.Errorf("%d shots: %q", shots, got)
		}
	}
}
