package bot

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
)

// TestMain lets the test binary stand in for a bot.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "fake" {
		runFake(os.Args[2], os.Args[3:])
		return
	}
	// The race detector otherwise holds up each fake's exit for a second.
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

func fakeCommand(kind string, args ...string) string {
	return `"` + strings.Join(append([]string{os.Args[0], "fake", kind}, args...), `" "`) + `"`
}

func open(t testing.TB, command string) *Bot {
	t.Helper()
	b, err := New(command, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func runFake(kind string, args []string) {
	switch kind {
	case "answers": // gives its arguments in turn, and writes what it hears to its log
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fmt.Fprintln(os.Stderr, lines.Text())
			if lines.Text() == "place" || strings.HasPrefix(lines.Text(), "fire") {
				fmt.Println(args[0])
				args = args[1:]
			}
		}
	case "sweep":
		next := battleship.Square(0)
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			switch lines.Text()[:4] {
			case "game":
				next = 0
			case "fire":
				fmt.Println(next)
				next++
			}
		}
	case "crash":
		fmt.Fprint(os.Stderr, strings.Repeat("noise\n", 1<<18), "\x1b[31mIndexError\x07\n")
		os.Exit(3)
	case "quit":
	case "repeat":
		for {
			fmt.Print(args[0])
		}
	case "hang": // answers once, and then neither reads nor ends
		fmt.Println("random")
		time.Sleep(time.Minute)
	case "wrapper": // runs a child that holds the named pipe open
		child := exec.Command(os.Args[0], "fake", "hang")
		child.Stdout = os.Stdout
		child.Stderr, _ = os.OpenFile(args[0], os.O_WRONLY, 0)
		_ = child.Run()
	case "warroom": // runs a wrapper until it is killed
		b, _ := New(fakeCommand("wrapper", args...), time.Minute)
		_, err := b.Fleet(battleship.Classic(), newRand())
		fmt.Println(err)
		_, _ = io.Copy(io.Discard, os.Stdin)
		b.Close()
	}
}
