package plain

import (
	"context"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"example.com/warroom/engine/war"
)

// warFor plays 40 rounds of War, in which some people turn their own cards.
func warFor(people int) func(*Session) error {
	rules := war.Standard()
	rules.Rounds = 40
	return func(s *Session) error { return s.War([2]string{"Ann", "Computer"}, rules, people) }
}

func TestWarByHand(t *testing.T) {
	opener := newOpener(t)
	golden.RequireEqual(t, converse(t, opener, warFor(1), "", "x", "help", "?", ""))
	if game := onlySaved(t, opener); game.Rounds != 2 || game.Outcome.Over() {
		t.Errorf("two rounds were played, but this was saved: %+v", game)
	}
}

func TestWarIsOneGameWatchedOrByHand(t *testing.T) {
	var watched string
	for people := range 3 {
		opener := newOpener(t)
		said := converse(t, opener, warFor(people), make([]string, 999)...)
		expectInOrder(t, said, "Shuffling deck", "Dealing deck into two piles", "round 1.",
			"War! Two ", "lays 3 cards face down", "takes 10 cards", " wins, after 40 rounds.")
		if game := onlySaved(t, opener); game.Rounds != 40 || !game.Outcome.Over() {
			t.Errorf("%d people: %+v", people, game)
		}
		if strings.Contains(said, "Ann, turn") != (people > 0) || strings.Contains(said, "Computer, turn") != (people > 1) {
			t.Errorf("%d people were not the ones asked:\n%s", people, said)
		}
		if people == 0 {
			watched = said
		}
		unasked := strings.NewReplacer("Ann, turn your card.\n>\n", "", "Computer, turn your card.\n>\n", "", warHelp+"\n", "")
		if unasked.Replace(said) != watched {
			t.Errorf("%d people played another game:\n%s", people, said)
		}
	}
}

func TestAWatchedWarStopsAtAnInterruptAndIsSaved(t *testing.T) {
	opener := newOpener(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	opener.Context = ctx
	err := warFor(0)(New(opener, strings.NewReader(""), func(text string) error {
		if strings.Contains(text, "round 3.") {
			interrupt()
		}
		return nil
	}))
	if game := onlySaved(t, opener); err != nil || game.Rounds != 3 {
		t.Errorf("%v, with %+v", err, game)
	}
}
