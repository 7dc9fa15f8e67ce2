package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

func addStar(old []byte) ([]byte, error) { return append(old, '*'), nil }

func TestHomeIsTheChosenFolderOrElseTheUsualOne(t *testing.T) {
	t.Setenv("WARROOM_HOME", "chosen")
	if home := Home(); home != "chosen" {
		t.Errorf("with WARROOM_HOME it is %q", home)
	}
	t.Setenv("WARROOM_HOME", "")
	for _, c := range []struct{ user, data, want string }{{"ann", "", "warroom"}, {"", "data", "warroom"}, {"", "", "."}} {
		t.Setenv("HOME", c.user)
		t.Setenv("USERPROFILE", c.user)
		t.Setenv("XDG_DATA_HOME", c.data)
		if home := Home(); filepath.Base(home) != c.want {
			t.Errorf("%+v: it is %q", c, home)
		}
	}
}

func TestWithoutAHomeNoIDIsUsedAndNoPracticeIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	s := open(t, "")
	check(t, s.ChangePractice("Ann", addStar))
	practice, err := s.Practice("Ann")
	check(t, err)
	used, err := s.Reserve("daily")
	check(t, err)
	if files, _ := os.ReadDir("."); used || practice != nil || len(files) > 0 {
		t.Errorf("used %v, practice %q, files %v", used, practice, files)
	}
}

func TestEachPersonHasTheirOwnPractice(t *testing.T) {
	s := open(t, t.TempDir())
	for _, name := range []string{"Ann", "Bob", "ANN"} {
		check(t, s.ChangePractice(name, addStar))
	}
	for name, want := range map[string]string{"ann": "**", "Bob": "*", "Cy": ""} {
		if got, err := s.Practice(name); string(got) != want || err != nil {
			t.Errorf("%s has %q, %v", name, got, err)
		}
	}
	check(t, os.Mkdir(s.practicePath("Cy"), privateDir))
	mentions(t, s.ChangePractice("Cy", addStar), "cannot read", "not a plain file")
	if s.HasOneOwner() {
		t.Error("the folder is taken for one person's")
	}
}

func TestAnInviteLastsUntilItsGameIsOverAndReleased(t *testing.T) {
	s, invite := open(t, t.TempDir()), library.Invite{Listen: ":2222", Code: "ABCDEFGH"}
	expect := func(id library.GameID, want library.Invite) {
		t.Helper()
		s.writer.flush()
		if got, err := s.Invite(id); got != want || err != nil {
			t.Errorf("%s has %+v, %v", id, got, err)
		}
	}
	id := s.Save("", warGame(1, 2))
	s.SaveInvite(id, invite)
	s.Release(id)
	expect(id, invite)
	s.Save(id, warGame(1, toTheEnd))
	expect(id, invite)
	s.Release(id)
	expect(id, library.Invite{})

	// No lock is held for these, as on a disk that takes none.
	for _, name := range []string{"finished/over.json", "finished/both.json", "unfinished/both.json"} {
		plant(t, s, name, encoded(warGame(len(name), 2)))
	}
	for id, want := range map[library.GameID]library.Invite{"over": {}, "both": invite, "unwritten": invite} {
		s.SaveInvite(id, invite)
		s.Release(id)
		expect(id, want)
	}
}

func TestTheHostKeyIsMadeOnceAndNotLeftLocked(t *testing.T) {
	home := t.TempDir()
	one, two := open(t, home), open(t, home)
	key, err := one.HostKey()
	check(t, err)
	if two.busy("host_key") {
		t.Error("the key is still locked")
	}
	if again, err := two.HostKey(); err != nil || !bytes.Equal(again, key) {
		t.Errorf("the second program has another key: %v", err)
	}
}

func TestLatestIsTheFileWrittenLastAndListGoesByTheTimePlayed(t *testing.T) {
	s := open(t, t.TempDir())
	for name, written := range map[string]int64{"a": 300, "b": 200, "c": 300, "d": 100} {
		plant(t, s, "unfinished/"+name+".json", encoded(warGame(int(name[0]%2), 2)))
		check(t, os.Chtimes(s.path(unfinishedDir, library.GameID(name)), time.Time{}, time.Unix(written, 0)))
	}
	games, _ := s.List()
	var order library.GameID
	for _, game := range games {
		order += game.ID
	}
	if latest, _ := s.Latest(); latest.ID != "c" || order != "cadb" {
		t.Errorf("the latest is %q, and the order %q", latest.ID, order)
	}
}

func TestReadRecordGivesAGameOrTheBareCause(t *testing.T) {
	s := open(t, t.TempDir())
	plant(t, s, "game.txt", encoded(warGame(1, 2)))
	game, err := ReadRecord(filepath.Join(s.home, "game.txt"))
	if err != nil || game.Game() != record.WarGame {
		t.Errorf("got %q, %v", game.Game(), err)
	}
	_, err = ReadRecord(s.home)
	mentions(t, err, "it is a folder")
}
