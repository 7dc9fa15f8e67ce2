package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library/store"
)

// arenaBot returns a player that runs TestArenaBotProcess with the given habit.
func arenaBot(habit string) string {
	return fmt.Sprintf(`bot:'%s' -test.run=^TestArenaBotProcess$ -- %s`, os.Args[0], habit)
}

// TestArenaBotProcess is the bot of the other tests. It sweeps the sea in order.
func TestArenaBotProcess(t *testing.T) {
	if os.Args[len(os.Args)-2] != "--" {
		t.Skip("only runs as a bot")
	}
	habit, shot, hit := os.Args[len(os.Args)-1], 0, false
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch line := lines.Text(); {
		case line == "place" && habit == "misplaces":
			fmt.Println("anywhere")
		case line == "place" && habit == "fixed":
			shot = 0
			fmt.Println("A1h B1h C1h D1h E1h")
		case line == "place":
			shot, hit = 0, false
			fmt.Println("random")
		case strings.HasPrefix(line, "result"):
			hit = strings.HasSuffix(line, "hit")
		case line == "fire 1":
			if hit && (habit == "repeats" || habit == "slips" && shot <= 2) {
				fmt.Fprintln(os.Stderr, "once \x1b[31mmore")
				shot--
			}
			fmt.Printf("%c%d\n", 'A'+shot%10, 1+shot/10)
			shot++
		}
	}
	os.Exit(0)
}

func tryArgs(flags string, more ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(append(strings.Fields(flags), more...), output{nil, &out, &errs, display.Unicode})
	return code, out.String(), errs.String()
}

func arenaJSON(t *testing.T, flags string, more ...string) arenaReport {
	t.Helper()
	code, stdout, stderr := tryArgs("arena --json "+flags, more...)
	var report arenaReport
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || code != 0 {
		t.Fatalf("%s: %d, %v, %q", flags, code, err, stderr)
	}
	return report
}

func TestArenaPlaysEveryPair(t *testing.T) {
	const flags = "random NORMAL random --games 10 --seed 1 --rules quick --shots salvo"
	report := arenaJSON(t, flags)
	var got []string
	for _, p := range report.Players {
		got = append(got, fmt.Sprint(p.Name, ":", p.Games))
	}
	for _, p := range report.Pairs {
		got = append(got, fmt.Sprint(p.Players, p.Games, p.Wins[0]+p.Wins[1]))
	}
	const want = "random:20 normal:20 random 2:20 [random normal] 10 10 [random random 2] 10 10 [normal random 2] 10 10"
	if wins := report.Players[1].Wins; strings.Join(got, " ") != want || wins != report.Pairs[0].Wins[1]+report.Pairs[2].Wins[0] || !report.Rules.Salvo {
		t.Errorf("%q from %+v", got, report)
	}
	_, text, _ := try("arena " + flags)
	if !strings.Contains(text, "Forfeits\n  1     normal ") || !strings.Contains(text, "  2=    random 2") || !strings.Contains(text, "  A  normal    -  10  10") {
		t.Errorf("want the best player first, and the pairs:\n%s", text)
	}
}

func TestArenaIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var reports [2]string
	for i, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		_, reports[i], _ = tryArgs("arena --json --games 12 --seed 4 --move-time 30s easy random", arenaBot("slips"))
	}
	if reports[0] != reports[1] || !strings.Contains(reports[0], "forfeit_reasons") {
		t.Errorf("one core:\n%s\nthree:\n%s", reports[0], reports[1])
	}
}

func TestArenaGroupsForfeitsAndSavesThemAsResignations(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	for range 2 {
		code, text, _ := tryArgs("arena --games 3 --seed 1 --move-time 30s random", arenaBot("repeats"), "--save", dir)
		if code != 0 || !strings.Contains(text, "3 games like game 1") || !strings.Contains(text, "answering: fire 1") || strings.Contains(text, "\x1b") {
			t.Errorf("exit code %d:\n%s", code, text)
		}
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(files) != 6 {
		t.Fatalf("two runs of 3 games left %q", files)
	}
	for i, file := range files {
		game, err := store.ReadRecord(file)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(file)
		moves := game.Battleship
		if !moves.Resigned || !strings.Contains(moves.Forfeit, "already fired") || game.Players[moves.Resigner].Kind != record.Bot || moves.First != engine.Seat(i/2%2) || strings.Contains(string(data), "-test.run") {
			t.Errorf("%s:\n%s", file, data)
		}
	}
}

func TestTwoBenchedBotsDoNotBeatEachOther(t *testing.T) {
	dir := t.TempDir()
	report := arenaJSON(t, "--games 4 --move-time 30s", arenaBot("misplaces"), arenaBot("misplaces"), "--save", dir)
	one, two := report.Players[0], report.Players[1]
	if files, _ := os.ReadDir(dir); one.Forfeits+two.Forfeits != report.Games || one.Wins+two.Wins != 0 || !one.Benched || !two.Benched || one.Name == two.Name || len(files) > 0 {
		t.Errorf("%+v, saved %v", report.Players, files)
	}
}

func TestArenaRefusesInOneLine(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, []byte("\x00no program"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		args []string
		code int
		want string
	}{
		{nil, exitUsage, "two players or more"},
		{[]string{"easy"}, exitUsage, "two players or more"},
		{[]string{"easy", "friend"}, exitUsage, "master|bot:COMMAND"},
		{[]string{"easy", "bot: "}, exitUsage, "master|bot:COMMAND"},
		{[]string{"easy", "easy", "easy", "--watch"}, exitUsage, "two players, not 3"},
		{[]string{"easy", "easy", "--move-time", "5"}, exitUsage, "like 500ms"},
		{[]string{"easy", "easy", "--save", file}, exitFailure, "cannot save games in"},
		{[]string{"easy", "bot:" + filepath.ToSlash(file)}, exitFailure, "start"},
		{[]string{"easy", "easy", "--log", file}, exitFailure, "cannot save transcripts in"},
		{[]string{"easy", "easy", "--csv", file + "/x.csv"}, exitFailure, "cannot write"},
		{[]string{"easy", "easy", "--only", "1"}, exitUsage, "needs the --seed"},
		{[]string{"easy", "easy", "--only", "101", "--seed", "1"}, exitUsage, "have 100 games"},
		{[]string{"easy", "--folder", filepath.Dir(file)}, exitFailure, "run.txt or a bot.py"},
		{[]string{"--folder", file + "s"}, exitFailure, "cannot read the folder"},
		{[]string{"easy", "bot:./no-such-bot"}, exitFailure, "no-such-bot"},
	} {
		code, stdout, stderr := tryArgs("arena", test.args...)
		if code != test.code || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, test.want) {
			t.Errorf("%q: %d, %q, %q", test.args, code, stdout, stderr)
		}
	}
}

func TestSimulateLeavesABotsForfeitsOutOfItsShots(t *testing.T) {
	const flags = "simulate battleship --games 30 --seed 1 --shooter"
	_, stdout, stderr := tryArgs(flags, arenaBot("slips"), "--json")
	var report battleshipReport
	err := json.Unmarshal([]byte(stdout), &report)
	if err != nil || report.Games != 30 || report.Interrupted || report.Forfeits == 0 || report.Shots.Min < 17 {
		t.Errorf("%v, %s%s", err, stdout, stderr)
	}
	code, text, _ := tryArgs(flags, arenaBot("misplaces"), "--games", "2")
	if code != 0 || !strings.Contains(text, "forfeited 2 games") || strings.Contains(text, "Mean") {
		t.Errorf("exit code %d:\n%s", code, text)
	}
}
