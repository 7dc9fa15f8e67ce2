package plain

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/play/match"
)

func recorded(t *testing.T, name string) record.Record {
	t.Helper()
	saved, err := store.ReadRecord("../../engine/record/testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

// keep puts recorded games in a library, the latest last.
func keep(t *testing.T, opener match.Opener, games ...record.Record) {
	t.Helper()
	for i, saved := range games {
		saved.Played = opener.Now().Add(time.Duration(i-len(games)) * time.Hour)
		id := opener.Library.Save("", saved)
		if err := opener.Library.Await(id); err != nil {
			t.Fatal(err)
		}
		opener.Library.Release(id)
	}
}

func reviewing(saved record.Record) func(*Session) error {
	return func(s *Session) error { return s.Review(saved) }
}

func TestEachKindOfGameHasAVerdict(t *testing.T) {
	t.Parallel()
	var said strings.Builder
	for _, name := range []string{"v1/battleship", "v2/resigned", "v2/daily", "v2/arena", "v1/war", "v2/war-by-hand"} {
		said.WriteString(converse(t, newOpener(t), reviewing(recorded(t, name))) + "\n")
	}
	golden.RequireEqual(t, said.String())
}

func TestAnUnfinishedGameHasNoReview(t *testing.T) {
	t.Parallel()
	var said string
	session := New(newOpener(t), strings.NewReader(""), func(text string) error { said += text; return nil })
	err := session.Review(recorded(t, "v1/battleship-unfinished"))
	if err == nil || !strings.Contains(err.Error(), "it would show the fleets") || said != "" {
		t.Errorf("%v, after %q", err, said)
	}
	if err := session.ReviewLatest(); err == nil || !strings.Contains(err.Error(), "no finished game") {
		t.Error(err)
	}
}

func TestAMistakeIsExploredAsItStoodAndTried(t *testing.T) {
	t.Parallel()
	said := converse(t, newOpener(t), reviewing(recorded(t, "v1/battleship")),
		"around b9", "row j", "b3", "k1", "what", "help", "b4", "j10", "back", "hits")
	expectInOrder(t, said, "Around B9:", "Row J: all open.", "Already fired at B3.", `"k1" is not understood`,
		`"what" is not understood`, "Ships may touch", "B4 is among the best squares. Why not B9: left a wounded ship",
		"Chance of a hit: yours, B4, ", "played, B9, ", "best, B4, ", "J10 is ", " Mistake: left a wounded ship")
	if before, _, _ := strings.Cut(said, "Around"); strings.Contains(before, "Chance") || strings.Count(said, "Hits on") != 1 {
		t.Errorf("it gave away the answer, or went on after back:\n%s", said)
	}
}

func TestATryKeepsTheRestOfItsSalvo(t *testing.T) {
	t.Parallel()
	said := converse(t, newOpener(t), reviewing(recorded(t, "v2/arena")), "b5", "c2")
	expectInOrder(t, said, "The rest of the salvo: B5 B1.", "B5 is already in this salvo.", "C2 is the shot played.")
}

// playedRowByRow returns a library with a game that Ann played without any method.
func playedRowByRow(t *testing.T, opener match.Opener) match.Opener {
	t.Helper()
	typed := []string{"scatter", "ready"}
	for _, row := range "abcdefghij" {
		for _, column := range strings.Fields("1 2 3 4 5 6 7 8 9 10") {
			typed = append(typed, string(row)+column)
		}
	}
	converse(t, opener, asAnn(func(s *Session) error { return s.chooseBattleship([]string{"normal", "classic"}) }), typed...)
	return opener
}

func asAnn(play func(*Session) error) func(*Session) error {
	return func(s *Session) error {
		s.Settings.Names[0] = "Ann"
		return play(s)
	}
}

func TestNextAndPreviousGoThroughTheMistakes(t *testing.T) {
	t.Parallel()
	said := converse(t, playedRowByRow(t, newOpener(t)), (*Session).ReviewLatest, "previous", "next", "p", "2", "99", "earlier")
	expectInOrder(t, said, "Mistake 1, ", "Mistake 2, ", "Mistake 1, ", "This is mistake 1 of", "Mistake 2, ", "Mistake 1, ",
		"Mistake 2, ", "This is mistake 2 of", `"earlier" is not understood`)
}

func TestEarlierGoesBackThroughTheFinishedGames(t *testing.T) {
	t.Parallel()
	opener := newOpener(t)
	keep(t, opener, recorded(t, "v2/resigned"), recorded(t, "v1/war"), recorded(t, "v2/arena"), recorded(t, "v2/war-by-hand"))
	said := converse(t, opener, (*Session).ReviewLatest, "earlier", "b5", "earlier", "earlier")
	expectInOrder(t, said, "starter wins.", "Type earlier", "Bob is out of cards.", "no mistake to try", "Ann resigned.")
	const prompt = "Type shot to hear each shot, or back.\n"
	const end = "No clear mistakes.\n" + prompt + `"earlier" is not understood. There is no mistake to try.` + "\n" + prompt
	if !strings.HasSuffix(said, end) || strings.Contains(said, "round 20") {
		t.Errorf("it went past the first game, or told an unfinished one:\n%s", said)
	}
}

func TestAMemberReviewsPractisesAndHearsOnlyTheirOwnFigures(t *testing.T) {
	t.Parallel()
	opener := newOpener(t)
	c, err := club.Open(filepath.Join(t.TempDir(), "club.db"), club.Options{WriteWait: time.Minute, Now: opener.Now})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	code, _ := c.Code()
	member, err := c.Visit(t.Context(), club.Visitor{Fingerprint: "key", User: code})
	if err == nil {
		t.Cleanup(member.Close)
		err = member.SetName("Ann")
	}
	if err != nil {
		t.Fatal(err)
	}
	opener.Library = member
	keep(t, opener, recorded(t, "v2/resigned"))
	said := converse(t, opener, asAnn((*Session).ReviewLatest)) + converse(t, opener, asAnn((*Session).Stats))
	expectInOrder(t, said, "\nPlay a game to its end", "Ann's fleet is weak", "Ann: 1 game against an opponent, 0 won.")
	if strings.Contains(said, "Bob's fleet") || strings.Contains(said, "\nBob: ") {
		t.Errorf("Bob was advised or counted:\n%s", said)
	}
	others := recorded(t, "v1/battleship")
	others.Players[0].Name = "Cy"
	expectInOrder(t, converse(t, opener, asAnn(reviewing(others))), "Mistake 1, ", "Cy's shot ")
	expectInOrder(t, converse(t, playedRowByRow(t, opener), asAnn(practising("Bob")), "j10"), "for Ann.", "Chance of")
}
