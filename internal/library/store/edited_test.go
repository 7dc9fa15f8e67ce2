package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
)

func mentions(t *testing.T, got any, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if text := filepath.ToSlash(fmt.Sprintf("%s", got)); !strings.Contains(text, want) {
			t.Errorf("%s lacks %s", text, want)
		}
	}
}

func contents(s *Store, name string) []byte {
	data, _ := os.ReadFile(filepath.Join(s.home, name))
	return data
}

func TestSettingsAreReadAsMeant(t *testing.T) {
	s := open(t, t.TempDir())
	plant(t, s, "settings.json", []byte(`{"names": ["José"], "Opponent": " Master ", "rules": "Russian", "first": "2 ",
		"war": {"short": "Forfeit", "pickup": "IN-ORDER"}, "display": {"glyphs": "ASCII"}}`))
	want := library.Tidy(library.Settings{
		Names: [2]string{"José"}, Opponent: library.Master, Rules: "russian", First: library.SecondPlayer,
		War: war.Rules{FaceDown: 3, Short: war.Forfeit, Pickup: war.InOrder}, Display: library.Display{Glyphs: "ascii"},
	})
	if got, told := library.Tidy(s.Settings()), s.Notices(); got != want || told != nil {
		t.Errorf("%+v, %q", got, told)
	}
}

func TestABadSettingIsNamedCostsNoOtherAndIsKept(t *testing.T) {
	for bad, named := range map[string]string{
		`"opponent":"mister"`: `"opponent" is "mister", not easy,`, `"rules":"x"`: `"rules"`, `"first":"3"`: `"first"`,
		`"war_speed":"4"`: `"war_speed" is "4", not a whole number`, `"war_speed":0`: "from 1 to 5", `"war_players":3`: `"war_players"`,
		`"war":{"face_down":2}`: "war.face_down", `"war":{"short":"x"}`: "war.short", `"war":{"pickup":"x"}`: "war.pickup",
		`"war":{"rounds":-1}`: "war.rounds", `"house":{"size":11}`: "house.size", `"display":{"glyphs":"x"}`: "display.glyphs",
		`"display":{"no_bel":true}`: `"display.no_bel" is an unknown`, `"display":true`: `"display"`, `"names":"Ann"`: `"names"`,
		`"tips":[1,false]`: `"tips"`, `"listen":"first"`: "given again",
	} {
		s := open(t, t.TempDir())
		plant(t, s, "settings.json", []byte(`{"version":1,`+bad+`,"listen":":1"}`))
		settings := library.Tidy(s.Settings())
		mentions(t, s.Notices(), "settings.json", named)
		settings.SharedScreen = true
		s.SaveSettings(settings)
		s.writer.flush()
		mentions(t, bytes.Join(bytes.Fields(contents(s, "settings.json")), nil), bad, `"listen":":1"`, `"shared_screen":true`)
		if told := s.Notices(); settings.Listen != ":1" || told != nil {
			t.Errorf("%s: %+v, told again %q", bad, settings, told)
		}
	}
}

func TestChangingABadSettingMendsIt(t *testing.T) {
	s := open(t, t.TempDir())
	plant(t, s, "settings.json", []byte(`{"War_Speed": "4", "later": 1}`))
	settings := s.Settings()
	settings.WarSpeed = 5
	s.SaveSettings(settings)
	s.writer.flush()
	mentions(t, contents(s, "settings.json"), `"War_Speed": 5`, `"later": 1`)
}

func TestAStrayCommaIsNamedAndItsFileLeftAlone(t *testing.T) {
	s := open(t, t.TempDir())
	text := []byte("{\n\"war_speed\": 4,\n\"display\": {\"no_bell\": true,\n}}")
	plant(t, s, "settings.json", text)
	settings := s.Settings()
	mentions(t, s.Notices(), "comma too many at line 3")
	s.SaveSettings(library.Settings{WarSpeed: 1})
	s.writer.flush()
	if settings.WarSpeed != 4 || !settings.Display.NoBell || !holds(s, "settings.json", text) {
		t.Errorf("%+v", settings)
	}
}

func TestACommentAboveTheSettingsDoesNotResetThem(t *testing.T) {
	s := open(t, t.TempDir())
	text := []byte("// mine\n{\"war_speed\": 4}")
	plant(t, s, "settings.json", text)
	s.SaveSettings(s.Settings())
	s.writer.flush()
	mentions(t, s.Notices(), "Mend settings.json", "line 1")
	if !holds(s, "settings.json", text) {
		t.Error("the file has changed")
	}
}

func TestAnEditedInviteKeepsWhatItCan(t *testing.T) {
	s := open(t, t.TempDir())
	plant(t, s, "invites/g.json", []byte(`{"listen": 5, "bot": "José", "note": "mine"}`))
	invite, err := s.Invite("g")
	check(t, err)
	mentions(t, s.Notices(), `"listen" is 5`, `"note"`)
	invite.Code = "new"
	s.SaveInvite("g", invite)
	s.writer.flush()
	mentions(t, contents(s, "invites/g.json"), `"listen": 5`, "José", "mine", `"code": "new"`)
}

func TestEachCopySavesOnlyTheSettingsThatItChanged(t *testing.T) {
	home := t.TempDir()
	one, two := open(t, home), open(t, home)
	first, second := one.Settings(), two.Settings()
	first.Display.HighContrast, first.Names[0] = true, "Ann"
	second.Display.NoBell, second.Names[1], second.WarSpeed = true, "Bob", 4
	one.SaveSettings(first)
	two.SaveSettings(second)
	one.writer.flush()
	two.writer.flush()
	want := library.Tidy(second)
	want.Display.HighContrast, want.Names[0] = true, "Ann"
	if got := one.Settings(); got != want {
		t.Errorf("%+v", got)
	}
}

func TestEveryFileInAGameFolderIsListedOrNamed(t *testing.T) {
	for dir, rounds := range map[string]int{finishedDir: toTheEnd, unfinishedDir: 5} {
		s := open(t, t.TempDir())
		for _, name := range []string{"GAME.JSON", "twice.json.json", "game.json.txt", "bare", ".DS_Store", "Thumbs.db"} {
			plant(t, s, dir+"/"+name, encoded(warGame(1, rounds)))
		}
		games, damaged := s.List()
		mentions(t, damaged, dir+"/game.json.txt: its name does not end in .json", dir+"/bare")
		if len(games) != 2 || len(damaged) != 2 {
			t.Fatalf("%d games, %v", len(games), damaged)
		}
		for _, game := range games {
			_, err := s.Read(game.ID)
			check(t, err)
			check(t, s.Delete(game.ID))
		}
		if left, _ := s.List(); len(left) != 0 {
			t.Errorf("left %+v", left)
		}
	}
}

func TestARecordsUnknownFieldIsNamedAndOutlastsPlay(t *testing.T) {
	s := open(t, t.TempDir())
	text := []byte(strings.NewReplacer(`"deck"`, `"pasued": {"a": "\":"}, "Deck"`, `"Bob"`, `"Bob", "age": 9`).Replace(string(encoded(warGame(1, 5)))))
	plant(t, s, "unfinished/g.json", text)
	games, damaged := s.List()
	mentions(t, damaged, `unfinished/g.json is read without the unknown fields "players.age", "war.pasued"]`)
	_, err := s.Claim("g")
	check(t, err)
	s.Save("g", warGame(1, 6))
	if _, after := s.List(); len(games) != 1 || len(after) != 0 || !holds(s, "originals/g.json", text) {
		t.Errorf("%d games, %v, %q", len(games), after, filesIn(s))
	}
}

func TestNoCopySavesOverMovesThatItHasNotSeen(t *testing.T) {
	for _, further := range []int{20, toTheEnd} {
		for _, noLocks := range []bool{false, true} {
			home := t.TempDir()
			one, two := open(t, home), open(t, home)
			if noLocks { // a full folder can be neither locked nor removed
				plant(t, one, "work/g.lock/x", nil)
			}
			one.Save("g", warGame(1, 5))
			one.writer.flush()
			if !noLocks && os.RemoveAll(filepath.Join(home, workDir)) != nil {
				continue // Windows keeps a file that is open
			}
			_, err := two.Claim("g")
			check(t, err)
			two.Release(two.Save("g", warGame(1, further)))
			two.writer.flush()
			one.Save("g", warGame(1, 6))
			one.writer.flush()
			_, trouble := one.Trouble()
			mentions(t, trouble, "played this game further")
			if game, _ := one.Claim("g"); !bytes.Equal(encoded(game), encoded(warGame(1, further))) {
				t.Errorf("no locks %v: the other copy's moves are lost", noLocks)
			}
		}
	}
}

func TestFoldersAreSyncedButNoSaveWaitsForThat(t *testing.T) {
	var synced sync.Map
	disk, sound := make(chan struct{}), syncFolder
	s := Open(t.TempDir())
	syncFolder = func(dir string) {
		<-disk
		synced.Store(dir, true)
	}
	defer func() { syncFolder = sound }()
	for _, rounds := range []int{5, toTheEnd} {
		s.Save("g", warGame(1, rounds))
		s.writer.flush()
	}
	close(disk)
	check(t, s.Close())
	for _, dir := range []string{"", finishedDir, unfinishedDir} {
		if _, ok := synced.Load(filepath.Join(s.home, dir)); !ok {
			t.Errorf("%q was not synced", dir)
		}
	}
}

func TestALinkedSettingsFileHasItsTargetWritten(t *testing.T) {
	for _, exists := range []bool{true, false} {
		home, target := t.TempDir(), filepath.Join(t.TempDir(), "warroom.json")
		relative, _ := filepath.Rel(home, target)
		err := os.Symlink(relative, filepath.Join(home, "settings.json"))
		if exists {
			err = errors.Join(err, os.WriteFile(target, []byte(`{"version": 1}`), 0o600))
		}
		s := Open(home)
		s.Settings()
		s.SaveSettings(library.Settings{WarSpeed: 5})
		err = errors.Join(err, s.Close())
		data, _ := os.ReadFile(target)
		if link, _ := os.Readlink(filepath.Join(home, "settings.json")); err != nil || link == "" || !bytes.Contains(data, []byte(`"war_speed": 5`)) {
			t.Errorf("%v; the link leads to %q, and the target holds %s", err, link, data)
		}
	}
}

func TestSettingsThatAreNotUTF8AreNamedAndLeftAsTheyAre(t *testing.T) {
	home, text := t.TempDir(), []byte("{\"names\": [\"\xce\xeb\xfc\xe3\xe0\", \"\"]}")
	err := os.WriteFile(filepath.Join(home, "settings.json"), text, 0o600)
	s := Open(home)
	name := s.Settings().Names[0]
	_, damaged := s.List()
	s.SaveSettings(library.Settings{WarSpeed: 5})
	err = errors.Join(err, s.Close())
	after, _ := os.ReadFile(filepath.Join(home, "settings.json"))
	if err != nil || name != "" || !strings.Contains(fmt.Sprint(damaged), "save it as UTF-8") || !bytes.Equal(after, text) {
		t.Errorf("%v; the name %q, the damage %v, the file %q", err, name, damaged, after)
	}
}
