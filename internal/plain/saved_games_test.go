package plain

import "testing"

func TestSavedGamesAreOpenedAndDeleted(t *testing.T) {
	opener := newOpener(t)
	keep(t, opener, recorded(t, "v1/war"))
	hearAll(t, opener, atMenu, "battleship easy;scatter;ready;j10")
	said := hearAll(t, opener, atMenu,
		"saved;previous;what;open;last;menu;saved;next;next;open;saved;delete;no;delete;yes;delete;yes")
	expectInOrder(t, said, "Game 1 of 2", "Game 1 of 2", `"what" is not understood`, "Ann fired at J10",
		"Game 2 of 2", "Game 2 of 2", "Bob is out of cards", "for good?", "Game 1 of 2", "for good?",
		"Game 1 of 1", "War, Zoë v Bob", "There is no saved game.")
}
