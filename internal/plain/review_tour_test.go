package plain

import "testing"

func TestAReviewStepsThroughEveryShot(t *testing.T) {
	opener := newOpener(t)
	hearAll(t, opener, against(rowBot{}, smallRules()), "e1 h;f6 h;ready;c1;a1;a2")
	said := hearAll(t, opener, (*Session).ReviewLatest, "shot;shot;shot 5;hits;chances;a2;shot;shot 0;shot x;shot 3;hits")
	expectInOrder(t, said, "Shot 1: Ann fired at C1: sank the Boat.", "Shot 2: Rows fired at A1: miss.",
		"Shot 5: Ann fired at A2: sank the Destroyer.", "afloat: A1.", "A2 50%, B1 50%.", "A2 was played",
		"from 1 to 5.", "from 1 to 5.", "from 1 to 5.", "Shot 3: Ann fired at A1: hit.", "afloat: none.")
}

func TestAGameWithNoMistakeCanBeSteppedThrough(t *testing.T) {
	said := hearAll(t, newOpener(t), reviewing(recorded(t, "v2/resigned")), "chances;shot;next")
	expectInOrder(t, said, "No clear mistakes.", `"chances" is not understood`, "Shot 1: ", whereToFire, "There is no mistake.")
}
