//go:build unix

package bot

import (
	"os/exec"
	"syscall"
)

// group is a bot and its children, in a process group of their own. The
// terminal's Ctrl+C does not reach it, and so cannot pass for a crash.
type group struct {
	id    int
	guard *exec.Cmd // nil on a system with no shell
}

// startGroup starts cmd as the leader of a new group.
func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Start()
	if err != nil {
		return nil, err
	}
	return &group{id: cmd.Process.Pid, guard: startGuard(cmd.Process.Pid)}, nil
}

// startGuard adds a process to the group that kills it when warroom ends, even
// by SIGKILL: it waits on a pipe that only warroom holds open. Linux's
// Pdeathsig would miss the bot's children, and macOS has no such thing.
func startGuard(id int) *exec.Cmd {
	guard := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: id}
	_, err := guard.StdinPipe() // guard keeps it open until Wait
	if err != nil {
		return nil
	}
	err = guard.Start()
	if err != nil {
		return nil
	}
	return guard
}

// end kills whatever is left of the group.
func (g *group) end() {
	_ = syscall.Kill(-g.id, syscall.SIGKILL)
	if g.guard != nil {
		_ = g.guard.Wait()
	}
}
