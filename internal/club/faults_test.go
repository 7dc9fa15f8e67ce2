package club

import (
	"bytes"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/moby/sys/mountinfo"

	"example.com/warroom/internal/tournament"
)

func (c *testClub) keepLog() *strings.Builder {
	var text strings.Builder
	*c.options.Log = *slog.New(slog.NewTextHandler(&text, nil))
	return &text
}

func TestAnotherProgramsDatabaseIsLeftUntouched(t *testing.T) {
	for _, statement := range []string{`CREATE TABLE notes (a)`, `CREATE TABLE games (a); PRAGMA user_version = 1`} {
		path := filepath.Join(t.TempDir(), "club.db")
		other := connect(path, "mode=rwc", nil)
		check(t, errors.Join(run(other, statement), other.Close()))
		before := must(os.ReadFile(path))
		refused(t, errorOf(Open(path, Options{})), "not a club's database")
		same(t, "untouched", bytes.Equal(must(os.ReadFile(path)), before), true)
	}
}

func TestANetworkPathIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	refused(t, errorOf(Open(`\\localhost\share\club.db`, Options{})), "local disk")
}

func TestADamagedGameCostsOnlyThatGameAndIsLoggedOnce(t *testing.T) {
	for _, damage := range []string{`rules = '{'`, `rules = '{}'`, `ahead = 'x'`, `record = x'00'`} {
		c := newClub(t)
		log := c.keepLog()
		ann, bob, cat := c.join("Ann"), c.join("Bob"), c.join("Cat")
		c.battle(ann, bob, hits[0])
		sound := c.battle(ann, cat, hits[0])
		check(t, c.exec(`UPDATE games SET `+damage+` WHERE id = 1`))
		for _, m := range []*Member{ann, bob, cat} {
			check(t, errorOf(m.Lobby()))
		}
		c.runFor(patience + sweepEvery)
		same(t, damage+": the other game", must(gameOf(c.reader, sound)).stage, finished)
		logged := log.String()
		same(t, damage+": named in "+logged, strings.Contains(logged, "game 1"), true)
		c.runFor(2 * sweepEvery)
		same(t, damage+": the log", log.String(), logged)
	}
}

func TestDamagedSettingsGiveWayAndCanBeSavedAgain(t *testing.T) {
	for _, damage := range []string{`{"x`, `[1]`} {
		c := newClub(t)
		log := c.keepLog()
		c.join("Ann").Close()
		check(t, c.exec(`UPDATE members SET settings = ?`, damage))
		ann := must(c.try("Ann", ""))
		same(t, "logged", strings.Contains(log.String(), "member 1"), true)
		settings := ann.Settings()
		settings.Names[1] = "Guest"
		ann.SaveSettings(settings)
		same(t, "saved", must(c.try("Ann", "")).Settings().Names[1], "Guest")
	}
}

// withDamagedKeys returns a club of Ann's in which the page of the index of keys has been changed.
func withDamagedKeys(t *testing.T, damage func(page []byte)) *testClub {
	c := newClub(t)
	c.join("Ann").Close()
	const size = 4096
	page := must(value[int](c.reader, `SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_keys_1'`))
	check(t, c.Close())
	data := must(os.ReadFile(c.path))
	damage(data[(page-1)*size : page*size])
	check(t, os.WriteFile(c.path, data, 0o600))
	return openClub(t, c.path)
}

func TestADamagedIndexOfKeysIsAFaultAndMakesNoStranger(t *testing.T) {
	c := withDamagedKeys(t, func(page []byte) { clear(page) })
	log := c.keepLog()
	same(t, "let through to be told", c.Knows("Ann"), true)
	refused(t, errorOf(c.try("Ann", "")), "the club has a fault")
	same(t, "logged", strings.Contains(log.String(), "FROM keys"), true)
}

func TestAnIndexThatHasLostAKeyIsRebuilt(t *testing.T) {
	c := withDamagedKeys(t, func(page []byte) { page[bytes.LastIndex(page, []byte("Ann"))] = 'Z' })
	log := c.keepLog()
	check(t, c.Start())
	check(t, errors.Join(errorOf(c.try("Ann", "")), c.Close()))
	same(t, "logged", strings.Contains(log.String(), "index of keys"), true)
}

func TestOnlyANetworkFileSystemIsRefusedAndItsClubCanBeBackedUp(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no list of mounts")
	}
	defer func(usual func(mountinfo.FilterFunc) ([]*mountinfo.Info, error)) { mounts = usual }(mounts)
	path := released(t)
	folder, backup := must(filepath.EvalSymlinks(filepath.Dir(path))), filepath.Join(t.TempDir(), "b.db")
	mount := func(here, elsewhere string) {
		mounts = func(mountinfo.FilterFunc) ([]*mountinfo.Info, error) {
			return []*mountinfo.Info{
				{Mountpoint: folder, FSType: "autofs"},
				{Mountpoint: folder, FSType: here},
				{Mountpoint: "/", FSType: elsewhere},
				{Mountpoint: filepath.Join(folder, "club"), FSType: elsewhere},
			}, nil
		}
	}
	for _, kind := range []string{"nfs4", "fuse.sshfs"} {
		mount(kind, "ext4")
		check(t, Backup(t.Context(), path, backup+kind))
		refused(t, errorOf(Open(path, Options{})), "("+kind+"): back it up, and restore it on a local disk")
		refused(t, errorOf(Restore(t.Context(), filepath.Join(folder, "new", "club.db"), backup+kind)), kind)
	}
	mount("fuse.gocryptfs", "nfs4")
	openClub(t, path)
}

func TestADamagedBattleLapsesUnratedAndItsCupGoesOn(t *testing.T) {
	for _, damage := range []string{`rules = '{'`, `ahead = 'x'`, `record = x'00'`} {
		c := newClub(t)
		ann, bob, cat := c.join("Ann"), c.join("Bob"), c.join("Cat")
		check(t, c.StartTournament("Spring", tournament.Cup, classic, "Ann", "Bob"))
		id := c.hideAll(ann, bob)
		c.sitAnd(bob, id, false, hits[:2]...)
		c.runFor(2 * sweepEvery)
		sound := c.battle(ann, cat, hits[:2]...)
		check(t, c.exec(`UPDATE games SET `+damage+` WHERE id = ?`, id))
		same(t, damage+": her next game", must(ann.Next(0)), sound)
		c.runFor(patience - sweepEvery)
		same(t, damage+": the cup is over", must(c.Tournament("")).Finished, true)
		same(t, damage+": results", len(must(c.Games())), 0)
	}
}
