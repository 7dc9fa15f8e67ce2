//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
)

const fixtures = "../../engine/record/testdata/v1"

// savedGames reads every record in a home, and fails on any that is damaged.
func savedGames(t testing.TB, home string) (games []record.Summary) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(home, "*finished", "*"))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		_, summary, err := record.Decode(data)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		games = append(games, summary)
	}
	return games
}

// poll waits for something that changes no screen, such as a file.
func poll(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > waitTimeout {
			t.Fatal("waited in vain for", what)
		}
	}
}

// awaitSave waits until a game on disk satisfies done.
func awaitSave(t *testing.T, home string, done func(record.Summary) bool) {
	t.Helper()
	poll(t, "the game to be saved", func() bool {
		games := savedGames(t, home)
		return len(games) > 0 && done(games[0])
	})
}

func installFixture(t testing.TB, home, path, fixture string, keep func([]byte) []byte) {
	data, err := os.ReadFile(filepath.Join(fixtures, fixture))
	path = filepath.Join(home, path)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil || os.WriteFile(path, keep(data), 0o600) != nil {
		t.Fatal("cannot plant", path, err)
	}
}

func whole(data []byte) []byte { return data }

func TestKillingAtRandomMomentsNeverDamagesAGame(t *testing.T) {
	t.Parallel()
	home, rng := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	s := warroom(t, home, "battleship --shared-screen --names Ann,Bob")
	s.see("Ann, place your Carrier")
	s.send(rowsAToE + confirm)
	s.switchTo("Bob")
	s.see("Bob, place your Carrier")
	s.send(rowsAToE + confirm)
	s.see("Ann, take your shot")

	// Both fire at the squares from J10 backwards, so nobody wins for a long time.
	fire := func(shot int) string { return fmt.Sprintf("%c%d\r", 'J'-shot/2/10, 10-shot/2%10) }
	for fired := 0; fired < 90; {
		s.send(fire(fired))
		awaitSave(t, home, func(game record.Summary) bool { return game.Shots[0]+game.Shots[1] == fired+1 })
		s.send(fire(fired+1) + fire(fired+2) + fire(fired+3) + fire(fired+4))
		time.Sleep(time.Duration(rng.IntN(4000)) * time.Microsecond)
		s.kill()

		games := savedGames(t, home)
		if len(games) != 1 || games[0].Shots[0]+games[0].Shots[1] <= fired {
			t.Fatalf("after shot %d: %+v", fired+1, games)
		}
		fired = games[0].Shots[0] + games[0].Shots[1]
		s = warroom(t, home, "")
		s.see("▸ Continue", " "+strconv.Itoa(fired)+" shot")
		s.send(enter)
		s.see("take your shot")
	}
}

func TestWarSurvivesAClosedTerminal(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := warroom(t, home, "war --seed 5")
	s.see("WAR · round")
	s.send(" w")
	round := s.match(`round (\d+)(?s:.*)W A R`)[1]
	_ = s.pty.Close()
	s.exitCode()
	if games := savedGames(t, home); len(games) != 1 || strconv.Itoa(games[0].Rounds) != round {
		t.Errorf("closed in round %s: %+v", round, games)
	}
}

func TestAFileCutInHalfIsToldAndTheOthersOpen(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	installFixture(t, home, "unfinished/good.json", "war-unfinished.json", whole)
	installFixture(t, home, "unfinished/half.json", "battleship.json", func(data []byte) []byte { return data[:len(data)/2] })
	s := warroom(t, home, "")
	s.see("▸ Continue", "unfinished/half.json: it is cut short")
	s.send(enter)
	s.see("WAR · round")
}

func TestTwoCopiesBothWorkButNotOnOneGame(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	installFixture(t, home, "unfinished/game.json", "battleship-unfinished.json", whole)
	one, two := warroom(t, home, ""), warroom(t, home, "")
	one.see("▸ Continue")
	two.see("▸ Continue")
	one.send(enter)
	one.see("Pass the keyboard")
	two.send(enter)
	two.see("another warroom has it open")
	two.send(enter + enter)
	two.see("place your Carrier")
}

func TestPlayGoesOnWhereNothingCanBeSaved(t *testing.T) {
	t.Parallel()
	for home, why := range map[string]string{"": "no home folder", "/dev/null/warroom": "not a directory"} {
		s := warroom(t, home, "battleship")
		s.see("place your Carrier")
		s.send("s" + enter + enter)
		s.see("fired at E5", "not being saved", why)
		s.send("q")
		s.see("Quit this game?")
		s.send("y")
		s.see("games were not saved")
	}
}

func TestReplayAndStatsFromTheCommandLine(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	installFixture(t, home, "finished/ships.json", "battleship.json", whole)
	s := warroom(t, home, "replay")
	s.see("REPLAY", "aim", "luck", "Worst mistakes")
	s.send("\x1b[H")
	s.see("shot 0 of")

	warroom(t, home, "replay "+fixtures+"/war.json").see("WAR · replay")
	refused := warroom(t, home, "replay "+fixtures+"/battleship-unfinished.json")
	if code := refused.exitCode(); code == 0 || !strings.Contains(refused.received(), "would show the fleets") {
		t.Errorf("exit code %d after %q", code, refused.received())
	}

	var figures stats.Stats
	output, err := command(home, binary, "stats", "--json").Output()
	if err != nil || json.Unmarshal(output, &figures) != nil || figures.Games != 1 || len(figures.Players) != 2 {
		t.Errorf("%s, %v", output, err)
	}
	output, err = command(home, binary, "stats").Output()
	if err != nil || !strings.Contains(string(output), "classic      won ") {
		t.Errorf("%s, %v", output, err)
	}
}

func TestStatsNameARecordFromBeyondTheYear9999AndCountTheRest(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	installFixture(t, home, "finished/ships.json", "battleship.json", whole)
	installFixture(t, home, "finished/late.json", "war.json", func(data []byte) []byte {
		return regexp.MustCompile(`"played": ".*"`).ReplaceAll(data, []byte(`"played": "9999-12-31T23:59:59-12:00"`))
	})
	var told strings.Builder
	var figures stats.Stats
	cmd := command(home, binary, "stats", "--json")
	cmd.Stderr = &told
	output, err := cmd.Output()
	if err != nil || json.Unmarshal(output, &figures) != nil || figures.Games != 1 || !strings.Contains(told.String(), "finished/late.json") {
		t.Errorf("%s, %s, %v", output, &told, err)
	}
}
