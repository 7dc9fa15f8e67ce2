package arena

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/sim"
)

// small returns an arena whose games take a millisecond.
func small(players ...Player) Arena {
	rules := battleship.Rules{Name: "custom", Fleet: battleship.Classic().Fleet[3:], MayTouch: true, Size: 6}
	return Arena{Players: players, Rules: rules, MoveTime: time.Minute}
}

func level(l ai.Level) Player { return Player{Name: string(l), Level: l} }

// script returns a bot in a folder that answers "place" and "fire" with two lines of shell.
func script(t *testing.T, name, place, fire string) Player {
	t.Helper()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the bots are shell scripts")
	}
	const loop = `while read word rest; do case $word in
place) set -- $(for row in A B C D E F; do echo ${row}1 ${row}2 ${row}3 ${row}4 ${row}5 ${row}6; done); %s;;
fire) %s;;
esac; done`
	dir := t.TempDir()
	write(t, filepath.Join(dir, "bot.sh"), fmt.Sprintf(loop, place, fire))
	return Player{Name: name, Command: "sh bot.sh", Dir: dir}
}

const sweep = "echo $1; shift"

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// play returns the results of some games, and their records by number.
func play(t *testing.T, a Arena, games int64) (Results, map[int64]record.Record) {
	t.Helper()
	var mu sync.Mutex
	saved := map[int64]record.Record{}
	a.Save = func(number int64, game record.Record) error {
		mu.Lock()
		defer mu.Unlock()
		saved[number] = game
		return nil
	}
	results, err := a.Play(t.Context(), sim.Run{Games: games, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return results, saved
}

func TestEveryPairPlaysOnceARoundAndTakesTurnsToBegin(t *testing.T) {
	for _, learn := range []bool{false, true} {
		a := small(level(ai.Easy), level(ai.Normal), level(ai.Hard))
		a.Learn = learn
		results, saved := play(t, a, 12)
		wins, shots := map[string]int64{}, map[string]int{}
		for i := range int64(12) {
			game := saved[i+1]
			pair := [][2]string{{"easy", "normal"}, {"easy", "hard"}, {"normal", "hard"}}[i%3]
			summary, err := game.Summary()
			if err != nil || game.Names() != pair || game.Battleship.First != engine.Seat(i/3%2) {
				t.Fatalf("game %d: %v, %v", i+1, game.Names(), err)
			}
			if !learn && game.Battleship.Learned != [2]bool{} {
				t.Errorf("game %d was played by learning", i+1)
			}
			winner, _ := summary.Outcome.Winner()
			wins[pair[winner]]++
			shots[pair[winner]] += summary.Shots[winner]
		}
		for _, s := range results.Players {
			mean, won := s.MeanShotsToWin()
			if s.Games != 8 || s.Wins != wins[s.Name] || won != (s.Wins > 0) ||
				won && mean != float64(shots[s.Name])/float64(s.Wins) {
				t.Errorf("%+v, but the records give %d wins in %d shots", s, wins[s.Name], shots[s.Name])
			}
		}
		if results.Games() != 12 || results.Pairs[0].Repeats() != 0 {
			t.Errorf("%+v", results.Pairs)
		}
	}
}

func TestOneGameCanBePlayedAgainAlone(t *testing.T) {
	for _, learn := range []bool{false, true} {
		a := small(script(t, "same", "echo A1h C1h", sweep), level(ai.Hard))
		a.Learn = learn
		_, all := play(t, a, 10)
		var logged []int64
		a.Only, a.Log = 10, func(number int64, _ [2]string, _ []byte) error {
			logged = append(logged, number)
			return nil
		}
		results, alone := play(t, a, 10)
		if results.Games() != 1 || !reflect.DeepEqual(alone[10].Battleship, all[10].Battleship) {
			t.Errorf("learn %v: got %+v, want %+v", learn, alone[10].Battleship, all[10].Battleship)
		}
		if all[10].Battleship.Learned != [2]bool{false, learn} || !slices.Equal(logged, []int64{10}) {
			t.Errorf("learn %v: learned %v, logged %v", learn, all[10].Battleship.Learned, logged)
		}
	}
}

func TestABotThatFinishesNoGameIsBenched(t *testing.T) {
	for _, learn := range []bool{false, true} {
		a := small(
			script(t, "good", "echo random", sweep), script(t, "no fleet", "echo nonsense", sweep),
			script(t, "no shots", "echo random", "echo Z99"), level(ai.Easy),
			Player{Name: "gone", Command: "./gone", Dir: t.TempDir()},
		)
		a.Learn = learn
		results, saved := play(t, a, 40)
		for i, want := range []struct{ games, forfeits int64 }{{4, 0}, {3, 3}, {3, 3}, {4, 0}, {0, 0}} {
			s := results.Players[i]
			if s.Games != want.games || s.Forfeits.Count() != want.forfeits || (s.Benched != nil) != (want.games < 4) {
				t.Errorf("learn %v: %+v, want %+v", learn, s, want)
			}
		}
		if good, easy := results.Players[0], results.Players[3]; good.Wins+easy.Wins != 4 || good.sunk+easy.sunk != 4 {
			t.Errorf("learn %v: %+v and %+v", learn, good, easy)
		}
		for number, game := range saved {
			names := game.Names()
			if game.Battleship == nil || (game.Battleship.Forfeit != "") != slices.Contains(names[:], "no shots") {
				t.Errorf("game %d of %v: %+v", number, names, game.Battleship)
			}
		}
	}
}

func TestABotThatForfeitsItsOnlyGameIsBenched(t *testing.T) {
	results, _ := play(t, small(script(t, "bad", "echo nonsense", sweep), script(t, "good", "echo random", sweep)), 1)
	if bad, good := results.Players[0], results.Players[1]; bad.Benched == nil || good.Benched != nil || bad.Games != 1 {
		t.Errorf("%+v and %+v", bad, good)
	}
}

func TestATranscriptSaysHowItsGameEnded(t *testing.T) {
	for fire, ending := range map[string]string{sweep: " won, in ", "echo Z99": "# easy won, because ann forfeited.\n"} {
		a, logs := small(level(ai.Easy), script(t, "ann", "echo random", fire)), map[int64]string{}
		a.Learn = true // so that one worker writes the logs
		a.Log = func(number int64, names [2]string, transcript []byte) error {
			logs[number] = fmt.Sprint(names, string(transcript))
			return nil
		}
		play(t, a, 2)
		for _, number := range []int64{1, 2} {
			heading := fmt.Sprintf("[ann easy]# Game %d with --seed 1, as ann saw it.", number)
			if log := logs[number]; !strings.HasPrefix(log, heading) || !strings.Contains(log, ending) {
				t.Errorf("game %d:\n%s", number, log)
			}
		}
	}
}

func TestARunStopsAtAnErrorOrAnInterruption(t *testing.T) {
	const many = 100_000
	for _, learn := range []bool{false, true} {
		for _, failure := range []error{nil, errors.New("the disk is full")} {
			ctx, interrupt := context.WithCancel(t.Context())
			a := small(level(ai.Easy), level(ai.Easy))
			a.Learn, a.Save = learn, func(int64, record.Record) error {
				if failure == nil {
					interrupt()
				}
				return failure
			}
			run := sim.Run{Games: many, Started: new(atomic.Int64)}
			results, err := a.Play(ctx, run)
			if games := results.Games(); !errors.Is(err, failure) || games == 0 || games == many || run.Started.Load() < games {
				t.Errorf("learn %v: %d games of %d started, %v", learn, games, run.Started.Load(), err)
			}
			interrupt()
		}
	}
}

func TestATypedCommandThatCannotStartIsAnError(t *testing.T) {
	a := small(level(ai.Easy), Player{Name: "ann", Command: "./gone"})
	a.Only = 1
	if results, err := a.Play(t.Context(), sim.Run{Games: 1}); err == nil || results.Games() > 0 {
		t.Errorf("%d games, %v", results.Games(), err)
	}
	series := a.Series(sim.Run{Games: 1})
	_, played := series.Next()
	if _, err := series.Close(); played || err == nil || !strings.HasPrefix(err.Error(), "the bot ann ") {
		t.Errorf("in a series: played %v, %v", played, err)
	}
}

func TestSoloKeepsForfeitsOutOfTheShots(t *testing.T) {
	for fire, sunk := range map[string]int64{sweep: 3, "echo Z99": 0} {
		a := small(script(t, "ann", "echo random", fire))
		tally, forfeits, err := a.Solo(t.Context(), sim.Run{Games: 3}, sim.Uniform)
		if tally.Games() != sunk || forfeits.Count() != 3-sunk || err != nil {
			t.Errorf("%s: %d sunk, %d forfeits, %v", fire, tally.Games(), forfeits.Count(), err)
		}
	}
}

func TestEachFolderWithABotIsAPlayer(t *testing.T) {
	dir := t.TempDir()
	for path, text := range map[string]string{
		"ada/Run.txt": "# my bot\r\n\n  # by Ada\r ./ada fast \r\nignored", "ada/bot.py": "", "bob/bot.py": "",
		"bob/run.txt":   "# nothing",
		"cat/notes.txt": "", "dan/run.txt/file": "", ".git/bot.py": "", "readme.txt": "",
	} {
		write(t, filepath.Join(dir, path), text)
	}
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "py"
	}
	want := []Player{
		{Name: "ada", Command: "./ada fast", Dir: filepath.Join(dir, "ada"), Problem: "run.txt has several lines, but only the first runs: build the bot beforehand"},
		{Name: "bob", Command: python + " bot.py", Dir: filepath.Join(dir, "bob")},
	}
	players, empty, err := InFolder(dir)
	if !slices.Equal(players, want) || !slices.Equal(empty, []string{"cat", "dan"}) || err != nil {
		t.Errorf("%+v, %v, %v", players, empty, err)
	}
}

func TestASlowBotIsNamedUntilItHasPlayedAQuickGame(t *testing.T) {
	a := small(script(t, "ann", "echo random", sweep), level(ai.Easy))
	w := worker{contest: a.begin(t.Context(), sim.Run{Games: 3})}
	defer w.close()
	w.play(1)
	for waited, want := range map[time.Duration]bool{patience: true, 0: false} {
		ann := w.bots[0]
		ann.waited = waited
		w.run.HeldUpBy.Store(&ann.player.Name)
		if _, err := ann.Fleet(a.Rules, engine.Seed(1).Rand()); err != nil || (w.run.HeldUpBy.Load() != nil) != want {
			t.Errorf("after a game of %v: %v, named %v", waited, err, !want)
		}
	}
}
