package words

import (
	"errors"
	"testing"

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
