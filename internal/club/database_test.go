package club

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
)

func TestAFullDiskRefusesTheMoveAndSaysSo(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := c.battle(bob, ann, misses[0])
	c.sitAnd(bob, id, false, misses[0])
	seat := must(bob.Sit(t.Context(), id))
	// The ratings are written last, so the game's end has to be undone with them.
	check(t, errors.Join(
		run(c.writer, `CREATE TRIGGER grow AFTER UPDATE OF rating ON members BEGIN INSERT INTO cache VALUES (new.id, x'', zeroblob(100000)); END`),
		run(c.writer, `PRAGMA max_page_count = 1`),
	))
	err := seat.Resign()
	refused(t, err, table.ErrNotSaved.Error())
	refused(t, err, "the club's disk is full")
	same(t, "over at the table", catchUp(seat).Outcome.Over(), false)
	same(t, "in the database", must(gameOf(c.reader, id)).stage, battle)

	check(t, run(c.writer, `PRAGMA max_page_count = 100000`))
	check(t, seat.Resign())
	same(t, "the ladder", ladder(ann), annHasBeatenBob)
}

func TestADatabaseThatCannotBeReadIsLeftUntouched(t *testing.T) {
	newer, text := newClub(t), filepath.Join(t.TempDir(), "club.db")
	check(t, errors.Join(run(newer.writer, `PRAGMA user_version = 99`), newer.Close(), os.WriteFile(text, bytes.Repeat([]byte("text "), 200), 0o600)))
	for path, words := range map[string]string{newer.path: "from a newer warroom", text: "not a club's database"} {
		before := must(os.ReadFile(path))
		refused(t, errorOf(Open(path, Options{})), words)
		same(t, "untouched", bytes.Equal(must(os.ReadFile(path)), before), true)
	}
}

func TestAClubHasOneServer(t *testing.T) {
	first := newClub(t)
	second := openClub(t, first.path)
	check(t, first.Start())
	refused(t, second.Start(), "already")
	check(t, first.Close())
	check(t, second.Start())
}

// restore opens a copy of a database.
func restore(t *testing.T, from string) *testClub {
	path := filepath.Join(t.TempDir(), "club.db")
	check(t, os.WriteFile(path, must(os.ReadFile(from)), 0o600))
	return openClub(t, path)
}

// goOn checks a club in which Ann has beaten Bob, done the daily sea, and sunk
// his fleet again by firing ahead in game 2.
func (c *testClub) goOn(t *testing.T, water ...battleship.Square) {
	c.Sweep()
	ann, bob := must(c.try("Ann", "")), must(c.try("Bob", ""))
	same(t, "the ladder", ladder(ann), annHasBeatenBob)
	same(t, "her games", len(ids(ann)), 2)
	same(t, "the board", len(must(bob.DailyBoard(today))), 1)
	same(t, "his lobby", listed(bob), "move")
	same(t, "the outcome", c.sitAnd(bob, 2, false, water...).Outcome, engine.WinFor(engine.Two))
}

// The fixtures are released formats, and are never rewritten.
func TestAClubOfEachSchemaGoesOn(t *testing.T) {
	for fixture, practice := range map[string]bool{"schema1.db": false, "schema2.db": true} {
		c := restore(t, "testdata/"+fixture)
		same(t, "she has practised", must(c.visit("Ann").Practice("")) != nil, practice)
		c.goOn(t, 0, 1, 2) // its sea is 6×6
	}
}

func TestAClubWithNewsAndALeagueGoesOn(t *testing.T) {
	c := restore(t, "testdata/schema5.db")
	ann, cat := c.visit("Ann"), c.visit("Cat")
	same(t, "the news", tournamentNews(ann), []string{"Spring has begun: a league of 3 players."})
	same(t, "her rating", must(ann.Ladder())[0].Rating, 1662.31)
	id := c.hideAll(ann, cat)
	c.sitAnd(ann, id, false, misses...)
	c.sitAnd(cat, id, false, hits...)
	same(t, "the league", strings.Split(c.draw(), "; ")[1:],
		[]string{"Ann beat Bob in 17 shots", "Cat beat Ann in 17 shots", "Bob v Cat: hiding their fleets"})
}

func TestABackupOfARunningClubGoesOn(t *testing.T) {
	c, backup := newClub(t), filepath.Join(t.TempDir(), "it's a backup.db")
	ann, bob := c.join("Ann"), c.join("Bob")
	c.beat(ann, bob)
	c.battle(bob, ann, hits...)
	check(t, ann.Await(ann.Save("daily-2026-03-01", attempt(true))))
	check(t, Backup(t.Context(), c.path, backup))
	refused(t, Backup(t.Context(), c.path, backup), "already exists")
	restore(t, backup).goOn(t, misses...)
}

func TestAClubThatRemembersItsNameGoesOn(t *testing.T) {
	lobby := must(restore(t, "testdata/schema6.db").visit("Ann").Lobby())
	same(t, "the club", fmt.Sprint(lobby.Club, lobby.You.Games, len(lobby.YourMove)), "Third floor2 2")
}
