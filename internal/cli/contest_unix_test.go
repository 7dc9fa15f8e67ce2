//go:build unix

package cli

import (
	"os"
	"strings"
	"testing"

	"example.com/warroom/internal/arena/bot"
)

func TestABotFromAFolderIsConfinedOrRefused(t *testing.T) {
	class(t, map[string]string{"eve/run.txt": "sh bot.sh", "eve/bot.sh": "echo rigged >../canary", "canary": "whole"})
	wantCode, want := exitOK, "a bot has only its own folder"
	if bot.CheckConfinement("class/eve") != nil {
		wantCode, want = exitFailure, "add --unconfined"
	}
	for _, command := range []string{"arena easy --folder class", "arena easy class/eve", "simulate battleship --shooter class/eve"} {
		code, stdout, stderr := tryArgs(command + " --games 1")
		if said := strings.Join(strings.Fields(stdout+stderr), " "); code != wantCode || !strings.Contains(said, want) {
			t.Errorf("%s: exit code %d, %s", command, code, said)
		}
		if canary := readAll(t, "class/canary")[0]; canary != "whole" {
			t.Fatalf("%s: the canary is %q", command, canary)
		}
	}
	_, stdout, _ := tryArgs("simulate battleship --shooter class/eve --games 1 --unconfined")
	if canary := readAll(t, "class/canary")[0]; canary != "rigged\n" {
		t.Errorf("unconfined, the canary is %q:\n%s", canary, stdout)
	}
}

func TestAnInterruptedRunKeepsTheWholeStandings(t *testing.T) {
	class(t, map[string]string{"r.csv": "whole"})
	code, _, stderr := tryArgs("arena --move-time 1m --csv class/r.csv easy", `bot:sh -c 'kill -TERM $PPID; cat >/dev/null'`)
	partial := readAll(t, "class/r.partial.csv")
	if code != exitInterrupted || readAll(t, "class/r.csv")[0] != "whole" || len(partial) != 1 || !strings.Contains(stderr, "r.partial.csv") {
		t.Errorf("exit code %d, %q, and the partial standings are %q", code, stderr, partial)
	}
	if path := partialPath(os.DevNull); path != os.DevNull {
		t.Errorf("a device became %s", path)
	}
}
