package bot

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"example.com/warroom/engine/battleship"
)

// put writes a file that can be run, and its folders.
func put(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o700))
}

// runConfined runs a command in dir until it forfeits, and returns its standard error.
func runConfined(t *testing.T, dir, command string) string {
	t.Helper()
	if err := CheckConfinement(dir); err != nil {
		t.Skip(err)
	}
	b, err := NewIn(dir, command, true, time.Minute)
	must(t, err)
	defer b.Close()
	_, err = b.Fleet(battleship.Classic(), newRand())
	forfeit, ok := errors.AsType[*Forfeit](err)
	if !ok {
		t.Fatalf("%s: %v", command, err)
	}
	return forfeit.Log
}

// startSleeper starts a process for a bot to aim at.
func startSleeper(t *testing.T) int {
	sleeper := exec.Command("sleep", "60")
	must(t, sleeper.Start())
	t.Cleanup(func() { _, _ = sleeper.Process.Kill(), sleeper.Wait() })
	return sleeper.Process.Pid
}

func TestAConfinedBotHasOnlyItsOwnFolder(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("the bot is in Python")
	}
	root := t.TempDir()
	dir, canary := filepath.Join(root, "class", "eve"), filepath.Join(root, "class", "ben", "bot.py")
	put(t, canary, "canary")
	put(t, filepath.Join(root, "grades.txt"), "canary")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { _ = listener.Close() }()
	inherited, err := syscall.Open(canary, syscall.O_RDONLY, 0)
	must(t, err)
	defer func() { _ = syscall.Close(inherited) }()
	t.Setenv("CANARY", "secret")
	t.Setenv("LANG", "C.UTF-8")
	const allowed = `
open("notes", "w").write("x"); os.mkdir("sub"); os.rename("notes", "sub/notes"); open(os.devnull, "w")
assert os.environ["HOME"] == os.environ["TMPDIR"] == os.getcwd() and os.environ["LANG"] == "C.UTF-8"
subprocess.run("true", check=True); os.kill(os.getpid(), 0); bytes(512 << 20)
assert "CapEff:\t000000000000000" in open("/proc/self/status").read()`
	denied := []string{
		`open(ben)`, `open(ben, "w")`, `open("../../grades.txt")`, `open("../new", "w")`, `os.listdir("..")`,
		`os.remove(ben)`, `os.rename(ben, "mine")`, `os.link(ben, "hard")`, `os.symlink(ben, "soft"); open("soft")`,
		`os.truncate(ben, 0)`, `os.chmod(ben, 0)`, `os.chown(ben, os.getuid(), -1)`, `os.utime(ben, (0, 0))`,
		`os.setxattr(ben, "user.x", b"")`, `os.mkfifo("pipe")`, `os.read(inherited, 1)`, `os.environ["CANARY"]`,
		`open(f"/proc/{other}/environ")`, `open(f"/proc/{other}/cmdline")`, `os.kill(other, 0)`,
		`os.setpriority(os.PRIO_PROCESS, other, 19)`, `resource.prlimit(other, resource.RLIMIT_CPU, (99, 99))`,
		`socket.socket().connect(address)`, `socket.socket(type=socket.SOCK_DGRAM)`, `socket.socket(socket.AF_UNIX)`,
		`socket.socketpair(type=socket.SOCK_DGRAM)`, `subprocess.run("true", start_new_session=True)`,
		`bytes(1 << 30)`, `resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))`,
	}
	put(t, filepath.Join(dir, "denied"), strings.Join(denied, "\n"))
	put(t, filepath.Join(dir, "bot.py"), fmt.Sprintf(`import os, resource, socket, subprocess, sys
ben, other, inherited, address = "../ben/bot.py", %d, %d, ("127.0.0.1", %d)%s
done = []
for line in open("denied"):
    try:
        exec(line)
        done.append(line.strip())
    except (OSError, KeyError, MemoryError, ValueError):
        pass
sys.exit(f"allowed: {done}")`, startSleeper(t), inherited, listener.Addr().(*net.TCPAddr).Port, allowed))
	if log := runConfined(t, dir, "python3 bot.py"); log != "allowed: []" {
		t.Error(log)
	}
	if text, err := os.ReadFile(canary); string(text) != "canary" {
		t.Errorf("the canary is %q: %v", text, err)
	}
}

func TestAnInterpreterCanBeReadButNotWhatLiesBesideIt(t *testing.T) {
	home, dir := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	local := filepath.Join(home, ".local")
	put(t, local+"/bin/node", "#!/bin/sh\ncat "+local+"/lib/library "+local+"/share/key "+home+"/lib/notes >&2 2>/dev/null")
	put(t, local+"/lib/library", "library")
	put(t, local+"/share/key", "key")
	put(t, home+"/bin/ruby", "#!/bin/sh\necho ran >&2")
	put(t, home+"/lib/notes", "notes")
	put(t, home+"/bin/marks", "#!/bin/sh\necho ran >&2")
	t.Setenv("PATH", local+"/bin:"+home+"/bin:/usr/bin:/bin")
	for command, want := range map[string]string{
		"node": "library", "ruby": "ran", "marks": "warroom cannot run marks: permission denied",
	} {
		if log := runConfined(t, dir, command); log != want {
			t.Errorf("%s: %q", command, log)
		}
	}
	inside := local + "/lib/class/ada"
	must(t, os.MkdirAll(inside, 0o700))
	if err := CheckConfinement(inside); !strings.Contains(fmt.Sprint(err), "every bot may read") {
		t.Errorf("a class among the libraries: %v", err)
	}
}

func TestWithoutLandlocksHelpABotSignalsOnlyItself(t *testing.T) {
	if os.Getenv("FILTERED") == "" { // a filter cannot be lifted, so the test gets a process of its own
		test := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		test.Env = append(os.Environ(), "FILTERED=1")
		if out, err := test.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, out)
		}
		return
	}
	other, results := startSleeper(t), make(chan []error)
	go func() {
		runtime.LockOSThread() // the filter is this thread's alone
		loaded := filterCalls(false)
		_, setOwner := unix.FcntlInt(0, unix.F_SETOWN, other)
		_, getFlags := unix.FcntlInt(2, unix.F_GETFL, 0)
		results <- []error{loaded, unix.Kill(os.Getpid(), 0), getFlags, unix.Kill(other, 0), unix.Tgkill(other, other, 0), setOwner}
	}()
	if got := <-results; !slices.Equal(got, []error{nil, nil, nil, unix.EPERM, unix.EPERM, unix.EPERM}) {
		t.Error(got)
	}
}
