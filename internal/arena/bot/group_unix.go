//go:build unix

package bot

import (
	"os/exec"
	"strconv"
	"syscall"
)

// shortages are the failures to start a process that are not its fault.
var shortages = []error{syscall.EMFILE, syscall.ENFILE, syscall.EAGAIN, syscall.ENOMEM}

// group is a bot and its children, in a session of their own, which has no
// terminal. So Ctrl+C cannot pass for a crash, and a bot that opens /dev/tty
// gets an error where it would have been stopped.
type group struct {
	id    int
	guard *exec.Cmd // nil on a system with no shell
}

// startGroup starts cmd as the leader of a new group.
func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{id: cmd.Process.Pid, guard: startGuard(cmd.Process.Pid)}, nil
}

// startGuard starts a process that kills the group when warroom ends, even
// by SIGKILL: it waits on a pipe that only warroom holds open. Linux's
// Pdeathsig would miss the bot's children, and macOS has no such thing.
func startGuard(id int) *exec.Cmd {
	guard := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -KILL -"+strconv.Itoa(id))
	guard.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of a signal to warroom's group
	// exec.Cmd keeps the pipe open until Wait.
	if _, err := guard.StdinPipe(); err != nil || guard.Start() != nil {
		return nil
	}
	return guard
}

// end kills whatever is left of the group.
func (g *group) end() {
	_ = syscall.Kill(-g.id, syscall.SIGKILL)
	if g.guard != nil {
		_ = g.guard.Process.Kill()
		_ = g.guard.Wait()
	}
}
