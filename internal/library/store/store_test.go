package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, home string) *Store {
	s := Open(home)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

const toTheEnd = 1 << 30

// warGame returns a game played for at most so many rounds, at some minute.
func warGame(minute, rounds int) record.Record {
	rng, moves := engine.Seed(minute).Rand(), &record.War{Rules: war.Standard(), Deck: war.NewDeck()}
	moves.Deck.Shuffle(rng)
	for game := war.New(moves.Rules, moves.Deck.Deal()); len(moves.Pickups) < rounds && !game.Outcome().Over(); {
		moves.Pickups = append(moves.Pickups, game.Play(rng).Pickup)
	}
	players := [2]record.Player{{Name: "Ann", Kind: record.Person}, {Name: "Bob", Kind: record.Person}}
	return record.Record{Header: record.Header{Played: time.Unix(1_800_000_000+60*int64(minute), 0), Players: players}, War: moves}
}

func TestTheLastSaveWinsAndAFinishedGameMoves(t *testing.T) {
	s := open(t, t.TempDir())
	var id library.GameID
	for rounds := range 20 {
		id = s.Save(id, warGame(1, rounds))
	}
	if latest, _ := s.Latest(); latest.ID != id || latest.Rounds != 19 {
		t.Errorf("latest is %+v", latest)
	}
	older := s.Save("", warGame(0, 3))
	s.Save(id, warGame(1, toTheEnd))
	s.Release(id)
	games, damaged := s.List()
	if len(games) != 2 || games[0].ID != id || !games[0].Outcome.Over() || len(damaged) != 0 {
		t.Errorf("%+v, %v", games, damaged)
	}
	check(t, s.Delete(older))
	left, _ := filepath.Glob(filepath.Join(s.home, "*", "*"))
	if _, ok := s.Latest(); ok || len(left) != 1 || left[0] != s.path(finishedDir, id) {
		t.Errorf("left %q", left)
	}
}

func TestTwoCopiesCannotBothHaveAGame(t *testing.T) {
	home := t.TempDir()
	one, two := open(t, home), open(t, home)
	id := one.Save("", warGame(1, 5))
	one.writer.flush()
	_, offered := two.Latest()
	if _, err := two.Claim(id); offered || err == nil || !strings.Contains(err.Error(), "another warroom") || two.Delete(id) == nil {
		t.Errorf("offered %v, claimed with %v", offered, err)
	}
	one.Release(id)
	one.writer.flush()
	_, err := two.Claim(id)
	check(t, err)

	two.Save(id, warGame(1, toTheEnd))
	check(t, two.Close())
	if _, err := one.Claim(id); err == nil || !strings.Contains(err.Error(), "finished meanwhile") {
		t.Errorf("claimed a finished game: %v", err)
	}
}

func TestDamagedFilesAreNamedAndLeftAlone(t *testing.T) {
	s := open(t, t.TempDir())
	good := s.Save("", warGame(1, 5))
	s.writer.flush()
	whole, _ := warGame(2, 9).Encode()
	files := map[string][2]string{
		"unfinished/half.json":  {string(whole[:len(whole)/2]), "cut short"},
		"unfinished/empty.json": {"", "it is empty"},
		"unfinished/newer.json": {`{"version": 3}`, "newer warroom"},
		"unfinished/huge.json":  {strings.Repeat(" ", record.MaxSize+1), "larger than 8 MiB"},
		"settings.json":         {`{"version": 2, "names": 5}`, "newer warroom"},
	}
	for name, file := range files {
		check(t, os.WriteFile(filepath.Join(s.home, name), []byte(file[0]), 0o600))
	}
	s.SaveSettings(s.Settings())
	games, damaged := s.List()
	if latest, _ := s.Latest(); latest.ID != good || len(games) != 1 || len(damaged) != len(files) {
		t.Fatalf("%+v, %v", games, damaged)
	}
	for _, err := range damaged {
		name, why, _ := strings.Cut(strings.TrimPrefix(err.Error(), "cannot open "), ": ")
		file, known := files[filepath.ToSlash(name)]
		if now, _ := os.ReadFile(filepath.Join(s.home, name)); !known || !strings.Contains(why, file[1]) || string(now) != file[0] {
			t.Errorf("%v; or the file has changed", err)
		}
	}
}

func TestAFailedSaveIsToldAndTriedAgain(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	check(t, os.WriteFile(home, nil, 0o600)) // unlike permissions, this stops root too
	s := open(t, home)
	changed, _ := s.Trouble()
	id := s.Save("", warGame(1, 5))
	<-changed
	changed, err := s.Trouble()
	if err == nil || !strings.Contains(err.Error(), home) {
		t.Fatalf("trouble: %v", err)
	}
	check(t, os.Remove(home))
	s.SaveSettings(library.Settings{WarSpeed: 2})
	<-changed
	if latest, _ := s.Latest(); latest.ID != id || s.Settings().WarSpeed != 2 || s.Close() != nil {
		t.Errorf("latest is %+v", latest)
	}
}

func TestAGameThatCouldNotBeSavedStaysLockedAndDeletedOnceDeleted(t *testing.T) {
	home := t.TempDir()
	one, two := open(t, home), open(t, home)
	kept, deleted := one.Save("", warGame(1, 5)), one.Save("", warGame(2, 5))
	one.writer.flush()
	work := filepath.Join(home, unfinishedDir)
	check(t, os.Rename(work, work+"-away"))
	check(t, os.WriteFile(work, nil, 0o600))
	one.Release(one.Save(kept, warGame(1, 9)))
	one.Release(one.Save(deleted, warGame(2, 9)))
	if game, err := one.Claim(kept); err != nil || len(game.War.Pickups) != 9 {
		t.Fatalf("lost the unsaved rounds: %v", err)
	}
	one.Release(kept)
	one.writer.flush()

	check(t, os.Remove(work))
	check(t, os.Rename(work+"-away", work))
	if _, err := two.Claim(kept); err == nil {
		t.Error("claimed a game whose save is still to land")
	}
	check(t, one.Delete(deleted))
	one.SaveSettings(library.Settings{})
	games, _ := one.List()
	if _, err := two.Claim(kept); err != nil || len(games) != 1 || games[0].Rounds != 9 {
		t.Errorf("%v, %+v", err, games)
	}
}

func TestAGameContinuedWithoutALockNeverOverwritesLaterPlay(t *testing.T) {
	for _, playedElsewhere := range []bool{false, true} {
		home := t.TempDir()
		one, two := open(t, home), open(t, home)
		id := two.Save("", warGame(1, 5))
		two.Release(id)
		two.writer.flush()

		work := filepath.Join(home, workDir)
		check(t, os.RemoveAll(work))
		check(t, os.WriteFile(work, nil, 0o600))
		_, err := one.Claim(id)
		check(t, err)
		one.Release(one.Save(id, warGame(1, 9)))
		one.writer.flush()
		check(t, os.Remove(work))

		want := 9
		if playedElsewhere {
			want = 20
			two.Release(two.Save(id, warGame(1, want)))
			two.writer.flush()
		}
		trouble := one.Close()
		if games, _ := two.List(); len(games) != 1 || games[0].Rounds != want || (trouble != nil) != playedElsewhere {
			t.Errorf("played elsewhere %v: %+v, %v", playedElsewhere, games, trouble)
		}
	}
}

func TestANewerInviteIsLeftAlone(t *testing.T) {
	s := open(t, t.TempDir())
	check(t, s.writeFile(s.path(invitesDir, "game"), []byte(`{"version": 2}`)))
	s.SaveInvite("game", library.Invite{Listen: "127.0.0.1:1"})
	if _, err := s.Invite("game"); err == nil || !strings.Contains(err.Error(), "newer warroom") {
		t.Errorf("err = %v", err)
	}
}

func TestWithoutAHomeNothingIsWritten(t *testing.T) {
	for _, name := range []string{"WARROOM_HOME", "XDG_DATA_HOME", "HOME", "USERPROFILE"} {
		t.Setenv(name, "")
	}
	t.Chdir(t.TempDir())
	s := open(t, Home())
	s.Release(s.Save("", warGame(1, 5)))
	s.SaveSettings(s.Settings())
	games, damaged := s.List()
	_, trouble := s.Trouble()
	if files, _ := os.ReadDir("."); trouble == nil || len(games)+len(damaged)+len(files) != 0 {
		t.Errorf("%v, %v, %v, %v", trouble, games, damaged, files)
	}
}

// The fixtures were written by a released version, and must open for ever.
func TestVersion1SideFilesOpen(t *testing.T) {
	s := Open(filepath.Join("testdata", "v1"))
	want := library.Settings{
		Names: [2]string{"Zoë", "Bob"}, Opponent: library.Hard, Rules: "salvo", Listen: "127.0.0.1:2222", SharedScreen: true, WarSpeed: 4,
		War: war.Rules{FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder, Rounds: 50},
	}
	if got := s.Settings(); got != want {
		t.Errorf("%+v", got)
	}
	if got, err := s.Invite("game"); err != nil || got != (library.Invite{Listen: "127.0.0.1:2222", Code: "K7M-Q4X-TP9"}) {
		t.Errorf("%+v, %v", got, err)
	}
}

// BenchmarkList reads saved games afresh and works out their statistics. Half
// are War and half Battleship, all finished.
func BenchmarkList(b *testing.B) {
	ships, err := os.ReadFile("../../../engine/record/testdata/v1/battleship.json")
	check(b, err)
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			home := b.TempDir()
			check(b, os.Mkdir(filepath.Join(home, finishedDir), privateDir))
			for i := range count {
				data := ships
				if i%2 == 0 {
					data, _ = warGame(i, toTheEnd).Encode()
				}
				check(b, os.WriteFile(filepath.Join(home, finishedDir, fmt.Sprint(i, extension)), data, 0o600))
			}
			for b.Loop() {
				if games, _ := Open(home).List(); history.Statistics(games, "2026-03-14").Games != count {
					b.Fatal("games are missing")
				}
			}
		})
	}
}

func TestANewGameIsNamedAfterWhatItHolds(t *testing.T) {
	s := Open("")
	t.Cleanup(func() { _ = s.Close() }) // it has nowhere to save
	for want, game := range map[string]record.Record{
		"-battleship-": {Battleship: &record.Battleship{}},
		"-war-":        {War: &record.War{}},
		"-unknown-":    {},
	} {
		if id := s.Save("", game); !strings.Contains(string(id), want) {
			t.Errorf("the id %q lacks %q", id, want)
		}
	}
}
