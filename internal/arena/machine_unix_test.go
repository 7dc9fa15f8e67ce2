//go:build unix

package arena

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/arena/sim"
)

// limitFiles lowers the limit on open files until the test ends.
func limitFiles(t *testing.T, limit syscall.Rlimit) {
	var old syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &old); err != nil {
		t.Fatal(err)
	}
	limit.Max = old.Max
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &old) })
}

func TestOurShortageOfFilesIsNobodysForfeit(t *testing.T) {
	a := small(script(t, "ann", "echo random", sweep), level(ai.Easy))
	limitFiles(t, syscall.Rlimit{Cur: 3})
	results, err := a.Play(t.Context(), sim.Run{Games: 5})
	if ann := results.Players[0]; !strings.Contains(fmt.Sprint(err), "no bot's fault") || ann.Games > 0 || ann.Benched != nil {
		t.Errorf("%v, after %+v", err, ann)
	}
}

func TestProcessesFollowTheCoresAndNotTheClass(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for _, learn := range []bool{false, true} {
		a, alive := small(), t.TempDir()
		for i := range 6 {
			a.Players = append(a.Players, script(t, fmt.Sprint(i), ": >'"+alive+"'/$$; echo random", sweep))
		}
		a.Learn, a.Log = learn, func(number int64, _ [2]string, _ []byte) error {
			files, _ := os.ReadDir(alive)
			running := 0
			for _, file := range files {
				var id int
				if _, err := fmt.Sscan(file.Name(), &id); err == nil && syscall.Kill(id, 0) == nil {
					running++
				}
			}
			if isTrial := !learn && slices.Contains([]int64{1, 10, 15}, number); running > 4 && !isTrial {
				return fmt.Errorf("learn %v: %d bots run on two cores at game %d", learn, running, number)
			}
			return nil
		}
		if results, _ := play(t, a, 15); results.Games() != 15 {
			t.Errorf("learn %v: %d games", learn, results.Games())
		}
	}
}

func TestAPairThatLearnsHasOneProcessAndOneTranscriptOfEachGame(t *testing.T) {
	a := small(script(t, "ann", "n=$((n+1)); echo $n >count; echo random", sweep), level(ai.Easy))
	logs := 0
	a.Learn, a.Log = true, func(int64, [2]string, []byte) error { logs++; return nil }
	play(t, a, 5)
	if count, _ := os.ReadFile(filepath.Join(a.Players[0].Dir, "count")); string(count) != "5\n" || logs != 5 {
		t.Errorf("its last process played %q games, and there are %d transcripts", count, logs)
	}
}

func TestASuspensionIsNotABotsTime(t *testing.T) {
	const suspend = `if [ $1 = A2 ]; then kill -STOP $PPID; sleep 0.5; kill -CONT $PPID; fi; `
	results, _ := play(t, small(script(t, "ann", "echo random", suspend+sweep), level(ai.Easy)), 1)
	if slowest := results.Players[0].Slowest; slowest == 0 || slowest >= 500*time.Millisecond {
		t.Errorf("its slowest answer took %v", slowest)
	}
}

func TestAPairThatLearnsPlaysNoGameTwice(t *testing.T) {
	// Ben forfeits his first two games, which must not restart Ann. He places first in the second, so she is not asked.
	const note = "echo $$ >>processes; "
	ann := script(t, "ann", note+"echo random", sweep)
	ben := script(t, "ben", note+"if [ $(wc -l <processes) -le 2 ]; then echo no; else echo random; fi", sweep)
	a, run := small(ann, ben), sim.Run{Games: 5, Started: new(atomic.Int64)}
	a.Learn = true
	results, err := a.Play(t.Context(), run)
	noted, _ := os.ReadFile(filepath.Join(ann.Dir, "processes"))
	if ids := strings.Fields(string(noted)); len(ids) != 4 || len(slices.Compact(ids)) != 1 {
		t.Errorf("Ann's games were played by %q", noted)
	}
	if got := results.Players[1]; err != nil || got.Games != 5 || got.Forfeits.Count() != 2 || run.Started.Load() != 5 {
		t.Errorf("%v, %d started, %+v", err, run.Started.Load(), got)
	}
}
