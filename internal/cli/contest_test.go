package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anmitsu/go-shlex"
	"golang.org/x/text/encoding/unicode"

	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/library"
)

// class makes a folder with the given files, and goes there.
func class(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		name = filepath.Join("class", name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
}

func runTxt(habit string) string { return strings.TrimPrefix(arenaBot(habit), library.BotPrefix) }

func readAll(t *testing.T, pattern string) (texts []string) {
	files, _ := filepath.Glob(pattern)
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(data))
	}
	return texts
}

func TestAClassIsRankedAndItsBrokenBotsAreBenched(t *testing.T) {
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("\r\n" + runTxt("sound") + " \r\nnotes")
	class(t, map[string]string{
		"=José/RUN.TXT": notepad, "ada/run.txt": runTxt("misplaces"), "bob/run.txt": runTxt("repeats"), "cy/run.txt": "./gone",
		"di/run.txt": "./bot", "di/bot": "#!/bin/sh\ntest -f run.txt && exec " + runTxt("sound"),
		".git/run.txt": "x", "notes/todo.txt": "", "list.txt": "",
	})
	const flags = "--unconfined --folder class --games 20 --seed 1 --move-time 30s"
	code, text, stderr := tryArgs("arena --csv results.csv --log logs " + flags)
	_, benched, _ := strings.Cut(text, "Benched")
	if code != 0 || !strings.HasSuffix(stderr, ": notes\n") || !strings.Contains(benched, "cy could not start: the program ./gone was not found") {
		t.Fatalf("exit code %d:\n%s%s", code, stderr, text)
	}
	standings, _, _ := strings.Cut(text, "To play a lost game") // commands are not folded
	for line := range strings.Lines(standings) {
		if len([]rune(line)) > 81 {
			t.Errorf("too wide: %s", line)
		}
	}
	var got []string
	for _, p := range arenaJSON(t, flags).Players {
		got = append(got, fmt.Sprint(p.Name, " ", p.Games, p.Forfeits, p.Benched, p.Rank < 3, p.WinRate == float64(p.Wins)/20 && p.Wins > 0, p.MeanShotsToWin != nil))
	}
	const sound, broken = " 20 0 false true true true|", " 3 3 true false false false|"
	if want := "=José" + sound + "ada" + broken + "bob" + broken + "cy 0 0 true false false false|" + "di" + sound; strings.Join(got, "|")+"|" != want {
		t.Errorf("got %q", got)
	}
	logs := readAll(t, "logs/*-bob-v-*.log")
	if all := strings.Join(logs, ""); strings.Count(all, "It forfeits") != 3 || !strings.Contains(all, "stderr once more\n") || !strings.Contains(all, "answer random\n") {
		t.Errorf("bob's transcripts:\n%s", all)
	}
	sheet, isUTF8 := strings.CutPrefix(readAll(t, "results.csv")[0], "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	if err != nil || !isUTF8 || len(rows) != 7 || !strings.Contains(sheet, ",'=José,20,") ||
		!strings.Contains(sheet, `,notes,,,,,,,,,was skipped: it has no bot.py`) {
		t.Errorf("%v in:\n%s", err, sheet)
	}
}

func TestASoundBotIsNotBenchedForItsOpponentsFaults(t *testing.T) {
	report := arenaJSON(t, "--games 10 --move-time 30s", arenaBot("misplaces"), arenaBot("sound"))
	if broken, sound := report.Players[0], report.Players[1]; !broken.Benched || sound.Benched || sound.Forfeits != 0 || sound.Rank != 1 {
		t.Errorf("%+v", report.Players)
	}
}

func TestOnlyPlaysOneGameAsItWent(t *testing.T) {
	for _, learn := range []string{"", " --learn"} {
		t.Chdir(t.TempDir())
		flags := "--games 4 --seed 3 --move-time 30s" + learn
		arenaJSON(t, flags+" --save all master easy", "ada="+arenaBot("sound"))
		report := arenaJSON(t, flags+" --only 11 --save one --log logs master easy", "ada="+arenaBot("sound"))
		moves := func(texts []string) string { return strings.SplitN(texts[0], `"fleets"`, 2)[1] }
		again, logs := readAll(t, "one/*"), readAll(t, "logs/*")
		if report.Games != 1 || len(again) != 1 || moves(again) != moves(readAll(t, "all/11-master-v-ada.json")) {
			t.Errorf("%s: %d games, saved %q", flags, report.Games, again)
		}
		if len(logs) != 1 || strings.Count(logs[0], "read   opponent master\n") != 1 || !strings.Contains(logs[0], "read   fleet ") {
			t.Errorf("%s: %q", flags, logs)
		}
	}
}

func TestAPairThatRepeatsItselfHasNoNarrowMargin(t *testing.T) {
	flags := fmt.Sprintf("--games %d --move-time 30s", sampleSize(20, 200))
	_, text, _ := tryArgs("arena "+flags, "a="+arenaBot("fixed"), "b="+arenaBot("fixed"))
	report := arenaJSON(t, flags, arenaBot("fixed"), arenaBot("fixed"))
	if !strings.Contains(text, "a v b only repeats the same 2 games") || strings.Contains(text, "±") || report.Players[0].Margin < 0.4 {
		t.Errorf("margin %v after:\n%s", report.Players[0].Margin, text)
	}
}

func TestALargeContestLeavesItsPairsToTheJSON(t *testing.T) {
	for players, want := range map[int]bool{10: true, 11: false} {
		if _, text, _ := tryArgs("arena --games 1 " + strings.Repeat("random ", players)); strings.Contains(text, "each column") != want {
			t.Errorf("%d players:\n%s", players, text)
		}
	}
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Ada": "Ada", "李": "李", "Mark": "Mark", "": "", "=1+1": "'=1+1", "-2": "'-2", "@x": "'@x", "007": "'007",
		"TRUE": "'TRUE", "March 1": "'March 1", "Marco 2": "Marco 2", "Julia 3": "Julia 3", "Sept-3": "'Sept-3",
		"dec 1": "'dec 1", "a;=cmd": "a;'=cmd",
	} {
		if got := spreadsheetText(name); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestGamesAgainstABenchedBotAreNoVariety(t *testing.T) {
	report := arenaReport{
		Players: []playerReport{{Name: "a"}, {Name: "b"}, {Name: "c", Benched: true}},
		Pairs:   []pairReport{{Players: [2]string{"a", "b"}, Distinct: 2}, {Players: [2]string{"a", "c"}}},
	}
	if !report.onlyRepeats("a") {
		t.Error("a's unplayed games count as varied ones")
	}
}

func TestFoldersAddUpAndAPlayerMayBeOne(t *testing.T) {
	sound := runTxt("sound")
	class(t, map[string]string{"a,1/ada/run.txt": sound, "b/ben/run.txt": sound, "c=d/run.txt": sound})
	var names []string
	for _, p := range arenaJSON(t, "--unconfined --games 1 class/c=d/ Eve=class/b/ben --folder class/a,1 --folder class/b").Players {
		names = append(names, p.Name)
	}
	if got := strings.Join(names, " "); got != "c=d Eve ada ben" {
		t.Errorf("the players are %s", got)
	}
	if code, _, stderr := tryArgs("arena easy class/b"); code != exitUsage || !strings.Contains(stderr, "use --folder") {
		t.Errorf("a class as a player: %d, %s", code, stderr)
	}
}

func TestABotThatLosesEveryGameItPlaysHasNoWins(t *testing.T) {
	_, text, _ := tryArgs("arena --games 4 --seed 1 --move-time 30s hard", "a="+arenaBot("sound"), "b="+arenaBot("misplaces"))
	if !strings.HasPrefix(text, "Arena: 7 games") || !strings.Contains(strings.Join(strings.Fields(text), " "), " a 0 0.0% ") {
		t.Error(text)
	}
}

func TestOnlyKeepsTheStandingsAndNamesItsFiles(t *testing.T) {
	class(t, map[string]string{"ada/run.txt": runTxt("sound")})
	const flags = "arena --unconfined hard class/ada --games 2 --seed 1 --move-time 30s --csv r.csv --log logs"
	tryArgs(flags)
	before := readAll(t, "r.csv")[0]
	code, text, stderr := tryArgs(flags + " --only 2")
	if code != 0 || readAll(t, "r.csv")[0] != before || !strings.Contains(stderr, "r.csv is kept") {
		t.Errorf("exit code %d, %q, and the standings are %q", code, stderr, readAll(t, "r.csv"))
	}
	if !strings.HasSuffix(text, "Wrote "+filepath.Join("logs", "2-ada-v-hard.2.log")+"\n") {
		t.Error(text)
	}
	if _, text, _ = tryArgs(flags); !strings.Contains(text, "like "+filepath.Join("logs", "1-ada-v-hard.2.log")) {
		t.Error(text)
	}
}

func TestTheReportsCommandPlaysALostGameAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the command is read as a Unix shell would")
	}
	class(t, map[string]string{"O'Neil $x/run.txt": runTxt("sound")})
	_, text, _ := tryArgs("arena --unconfined --games 2 --touch no --move-time 30s --csv=r.csv --save all -- master hard", "class/O'Neil $x")
	_, command, _ := strings.Cut(text, "again:\n  O'Neil $x\n")
	args, err := shlex.Split(command, true)
	if err != nil || !strings.HasSuffix(command, ` -- master hard 'class/O'\''Neil $x'`+"\n") || strings.Contains(command, "csv") {
		t.Fatalf("%v in:\n%s", err, text)
	}
	code, _, stderr := tryArgs("", args[1:]...)
	again, _ := filepath.Glob("games/*")
	if code != 0 || len(again) != 1 {
		t.Fatalf("exit code %d, %q, saved %q", code, stderr, again)
	}
	moves := func(file string) string { return strings.SplitN(readAll(t, file)[0], `"fleets"`, 2)[1] }
	if moves(again[0]) != moves("all/"+filepath.Base(again[0])) || !strings.Contains(again[0], "Neil") {
		t.Errorf("%s is another game", again[0])
	}
}

func TestTheBarGivesTheTimeLeftAndASlowBot(t *testing.T) {
	name, slow := "ada", sim.Run{HeldUpBy: new(atomic.Pointer[string])}
	slow.HeldUpBy.Store(&name)
	for _, c := range [][2]string{
		{progressNote(sim.Run{}, 0.25, 29900*time.Millisecond), "  1m30s left"},
		{progressNote(slow, 0.5, 1200*time.Millisecond), "  2s left  waiting for ada"},
		{progressNote(slow, 0, 0), "  waiting for ada"},
		{progressNote(sim.Run{}, 1, time.Minute), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
