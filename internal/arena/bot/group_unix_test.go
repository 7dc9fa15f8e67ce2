//go:build unix

package bot

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestNoProcessOutlivesWarroom(t *testing.T) {
	for _, ending := range []string{"close", "kill"} {
		t.Run(ending, func(t *testing.T) {
			pipe := filepath.Join(t.TempDir(), "pipe")
			must(t, unix.Mkfifo(pipe, 0o600))
			warroom := exec.Command(os.Args[0], "fake", "warroom", pipe)
			stdin, _ := warroom.StdinPipe()
			stdout, _ := warroom.StdoutPipe()
			must(t, warroom.Start())
			held, err := os.Open(pipe)
			must(t, err)
			defer closeFiles(held)
			line, _ := bufio.NewReader(stdout).ReadString('\n')
			if line != "<nil>\n" {
				t.Errorf("placing: %s", line)
			}
			if ending == "kill" {
				must(t, warroom.Process.Kill())
			} else {
				must(t, stdin.Close())
			}
			_ = warroom.Wait()
			// The pipe ends when the bot and its child both have.
			_ = held.SetReadDeadline(time.Now().Add(10 * time.Second))
			_, err = io.ReadAll(held)
			must(t, err)
		})
	}
}

func TestCtrlCDoesNotReachABot(t *testing.T) {
	p, err := start("", []string{os.Args[0], "fake", "hang"}, false, io.Discard, nil)
	must(t, err)
	defer p.stop(0)
	id, err := syscall.Getpgid(p.cmd.Process.Pid)
	if err != nil || id == syscall.Getpgrp() {
		t.Errorf("the bot is in warroom's process group: %v", err)
	}
}
