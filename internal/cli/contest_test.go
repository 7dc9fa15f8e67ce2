package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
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

func runTxt(habit string) string { return strings.TrimPrefix(arenaBot(habit), botPrefix) }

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
	const flags = "--folder class --games 20 --seed 1 --move-time 30s"
	code, text, stderr := tryArgs("arena --csv results.csv --log logs " + flags)
	_, benched, _ := strings.Cut(text, "Benched")
	if code != 0 || !strings.HasSuffix(stderr, ": notes\n") || !strings.Contains(benched, "cy could not start: the program ./gone was not found") {
		t.Fatalf("exit code %d:\n%s%s", code, stderr, text)
	}
	for line := range strings.Lines(text) {
		if len([]rune(line)) > 81 {
			t.Errorf("too wide: %s", line)
		}
	}
	var got []string
	for _, p := range arenaJSON(t, flags).Players {
		got = append(got, fmt.Sprint(p.Name, " ", p.Games, p.Forfeits, p.Benched, p.Rank < 3, p.Wins >= 60, p.MeanShotsToWin != nil))
	}
	const sound, broken = " 80 0 false true true true|", " 80 80 true false false false|"
	if want := "=José" + sound + "ada" + broken + "bob" + broken + "cy" + broken + "di" + sound; strings.Join(got, "|")+"|" != want {
		t.Errorf("got %q", got)
	}
	logs := readAll(t, "logs/*-bob-v-*.log")
	if all := strings.Join(logs, ""); strings.Count(all, "It forfeits") != 3 || !strings.Contains(all, "stderr once more\n") || !strings.Contains(all, "answer random\n") {
		t.Errorf("bob's transcripts:\n%s", all)
	}
	sheet, isUTF8 := strings.CutPrefix(readAll(t, "results.csv")[0], "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	if err != nil || !isUTF8 || len(rows) != 6 || !strings.Contains(sheet, ",'=José,80,") {
		t.Errorf("%v in:\n%s", err, sheet)
	}
}

func TestASoundBotIsNotBenchedForItsOpponentsFaults(t *testing.T) {
	report := arenaJSON(t, "--games 10 --move-time 30s", arenaBot("misplaces"), arenaBot("sound"))
	if broken, sound := report.Players[0], report.Players[1]; !broken.Benched || sound.Benched || sound.Wins != 10 || sound.Rank != 1 {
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
	const flags = "--games 200 --move-time 30s"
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
		"TRUE": "'TRUE", "March 1": "'March 1", "a;=cmd": "a;'=cmd",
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
	for _, p := range arenaJSON(t, "--games 1 class/c=d/ Eve=class/b/ben --folder class/a,1 --folder class/b").Players {
		names = append(names, p.Name)
	}
	if got := strings.Join(names, " "); got != "c=d Eve ada ben" {
		t.Errorf("the players are %s", got)
	}
	if code, _, stderr := tryArgs("arena easy class/b"); code != exitUsage || !strings.Contains(stderr, "use --folder") {
		t.Errorf("a class as a player: %d, %s", code, stderr)
	}
}
