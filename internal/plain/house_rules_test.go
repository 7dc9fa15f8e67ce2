package plain

import "testing"

func TestHouseRulesAreChangedOneAtATimeAndPlayed(t *testing.T) {
	said := hearAll(t, newOpener(t), atMenu, "custom;custom fleet 3,2;custom size 6;custom touch no;custom shots streak;"+
		"custom size 11;custom size x;custom touch maybe;custom shots two;custom fleet;battleship easy custom;a1 h")
	expectInOrder(t, said, "10 by 10 sea", "type battleship custom", "a Cruiser (3) and a Destroyer (2) in a 10 by 10",
		"6 by 6 sea. Ships may touch", "may not touch",
		"Keep firing", "Nothing was changed", `"size x" is not`, `"touch maybe" is not`, `"shots two" is not`, `"fleet" is not`,
		"custom rules", "Rows are A to F", "may not touch", "A hit earns another", "from A1 to A3", "2 squares long")
}
