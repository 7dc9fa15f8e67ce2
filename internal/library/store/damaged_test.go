package store

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// plant writes a file into a store's folder, as another program would.
func plant(t testing.TB, s *Store, name string, data []byte) {
	t.Helper()
	path := filepath.Join(s.home, name)
	check(t, os.MkdirAll(filepath.Dir(path), privateDir))
	check(t, os.WriteFile(path, data, 0o600))
}

func encoded(game record.Record) []byte {
	data, _ := game.Encode()
	return data
}

func holds(s *Store, name string, want []byte) bool {
	data, err := os.ReadFile(filepath.Join(s.home, name))
	return err == nil && bytes.Equal(data, want)
}

func filesIn(s *Store) (names []string) {
	paths, _ := filepath.Glob(filepath.Join(s.home, "*", "*"))
	for _, path := range paths {
		name, _ := filepath.Rel(s.home, path)
		names = append(names, filepath.ToSlash(name))
	}
	return names
}

func TestADamagedSideFileIsSetAsideToldOnceAndMadeAfresh(t *testing.T) {
	for name, worksAgain := range map[string]func(*Store) bool{
		"settings.json": func(s *Store) bool {
			before := s.Settings()
			s.SaveSettings(library.Settings{WarSpeed: 2})
			s.writer.flush()
			return before == library.Settings{} && s.Settings().WarSpeed == 2
		},
		"invites/g.json": func(s *Store) bool {
			before, err := s.Invite("g")
			s.SaveInvite("g", library.Invite{Code: "new"})
			after, _ := s.Invite("g")
			return err == nil && before == library.Invite{} && after.Code == "new"
		},
		"host_key": func(s *Store) bool {
			key, err := s.HostKey()
			again, _ := s.HostKey()
			return err == nil && len(key) > 0 && bytes.Equal(key, again)
		},
	} {
		s := open(t, t.TempDir())
		for suffix, damage := range []string{"", "\x00\x00", `{"version": 1, "lis`, `[1, 2]`} {
			aside := filepath.FromSlash(name) + []string{".damaged", ".damaged-2", ".damaged-3", ".damaged-4"}[suffix]
			plant(t, s, name, []byte(damage))
			if !worksAgain(s) || !holds(s, aside, []byte(damage)) {
				t.Errorf("%s holding %q was not replaced and kept", name, damage)
			}
			told := s.Notices()
			if len(told) != 1 || !strings.Contains(told[0], aside) || strings.Contains(told[0], "warn") != (name == "host_key") || s.Notices() != nil {
				t.Errorf("%s: told %q", name, told)
			}
		}
	}
}

func TestSoundSideFilesAreNotSetAside(t *testing.T) {
	s := open(t, t.TempDir())
	block, err := gossh.MarshalPrivateKeyWithPassphrase(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), "", []byte("secret"))
	check(t, err)
	plant(t, s, "host_key", pem.EncodeToMemory(block))
	if _, err := s.HostKey(); err == nil || !strings.Contains(err.Error(), "passphrase") {
		t.Errorf("a key with a passphrase: %v", err)
	}
	wide := []byte{0xff, 0xfe}
	for _, b := range []byte(`{"version": 1, "war_speed": 2}`) {
		wide = append(wide, b, 0)
	}
	plant(t, s, "settings.json", wide)
	if got, told := s.Settings(), s.Notices(); got.WarSpeed != 2 || told != nil {
		t.Errorf("UTF-16 settings: %+v, %q", got, told)
	}
}

func TestTwoFilesOfOneNameAreTwoGames(t *testing.T) {
	for what, other := range map[string][]byte{"damaged": []byte("{"), "another game": encoded(warGame(2, toTheEnd))} {
		twins := func() *Store {
			s := open(t, t.TempDir())
			plant(t, s, "finished/g.json", other)
			plant(t, s, "unfinished/g.json", encoded(warGame(1, 5)))
			return s
		}
		s := twins()
		games, damaged := s.List()
		if latest, _ := s.Latest(); len(games)+len(damaged) != 2 || latest.Rounds != 5 {
			t.Fatalf("%s: %+v, %v", what, games, damaged)
		}
		for _, game := range games {
			s := twins()
			check(t, s.Delete(game.ID))
			want := []string{"finished/g.json"}
			if game.Outcome.Over() {
				want = []string{"unfinished/g.json"}
			}
			if !slices.Equal(filesIn(s), want) {
				t.Errorf("%s: deleting %s left %q", what, game.ID, filesIn(s))
			}
		}
		_, err := s.Claim("g")
		check(t, err)
		s.Save("g", warGame(1, toTheEnd))
		check(t, s.Close())
		if !holds(s, "finished/g-2.json", other) || !holds(s, "finished/g.json", encoded(warGame(1, toTheEnd))) {
			t.Errorf("%s: finishing left %q", what, filesIn(s))
		}
	}
}

func TestAnEarlierCopyIsTheSameGame(t *testing.T) {
	ships, err := ReadRecord("../../../engine/record/testdata/v1/battleship.json")
	check(t, err)
	moves := *ships.Battleship
	moves.Volleys = moves.Volleys[:7]
	for _, pair := range [][2]record.Record{{warGame(1, toTheEnd), warGame(1, 5)}, {ships, {Header: ships.Header, Battleship: &moves}}} {
		s := open(t, t.TempDir())
		plant(t, s, "finished/g.json", encoded(pair[0]))
		plant(t, s, "unfinished/g.json", encoded(pair[1]))
		games, _ := s.List()
		if _, offered := s.Latest(); offered || len(games) != 1 || !games[0].Outcome.Over() {
			t.Fatalf("%+v", games)
		}
		check(t, s.Delete(games[0].ID))
		if left := filesIn(s); left != nil {
			t.Errorf("left %q", left)
		}
	}
}

func TestALaterRunTidiesUpButSparesGamesInPlay(t *testing.T) {
	s := open(t, t.TempDir())
	for _, name := range []string{"work/1.tmp", "work/2.tmp", "work/moved.lock", "invites/moved.json", "invites/left.json"} {
		plant(t, s, name, nil)
	}
	for _, name := range []string{"finished/moved.json", "unfinished/left.json", "unfinished/open.json"} {
		plant(t, s, name, encoded(warGame(1, toTheEnd)))
	}
	check(t, open(t, s.home).lock("open"))
	games, damaged := s.List()
	want := []string{"finished/left.json", "finished/moved.json", "unfinished/open.json", "work/open.lock"}
	if len(games) != 3 || len(damaged) != 0 || !slices.Equal(filesIn(s), want) {
		t.Errorf("%d games, %v, %q", len(games), damaged, filesIn(s))
	}
}

func TestOnlyAPassingFailureIsTriedAgain(t *testing.T) {
	passing, lasting := errors.New("in use"), errors.New("disk full")
	for _, results := range [][]error{{passing, passing, nil}, {passing, lasting}, slices.Repeat([]error{passing}, maxTries)} {
		tries := 0
		err := retry(func(err error) bool { return errors.Is(err, passing) }, func() error {
			tries++
			return results[tries-1]
		})
		if tries != len(results) || !errors.Is(err, results[tries-1]) {
			t.Errorf("%v after %d tries of %v", err, tries, results)
		}
	}
}

// Each listing sweeps the work folder, and Windows refuses to replace a file that is open.
func TestSavesLandBesideAListing(t *testing.T) {
	s := open(t, t.TempDir())
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-stop:
				return
			default:
				Open(s.home).List()
			}
		}
	}()
	for rounds := range 40 {
		if err := s.write("g", warGame(1, rounds)); err != nil {
			t.Error(err)
		}
	}
	close(stop)
	<-stopped
}

func TestADamagedFileIsNotTakenForACopyOfAFinishedGame(t *testing.T) {
	s := open(t, t.TempDir())
	plant(t, s, "finished/g.json", encoded(warGame(1, toTheEnd)))
	plant(t, s, "unfinished/g.json", []byte("{"))
	if games, damaged := s.List(); len(games) != 1 || len(damaged) != 1 {
		t.Errorf("%+v, %v", games, damaged)
	}
	if _, err := s.Read("g"); err == nil {
		t.Error("the damaged file's id opens the other game")
	}
}
