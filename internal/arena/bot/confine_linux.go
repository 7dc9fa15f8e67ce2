package bot

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"github.com/landlock-lsm/go-landlock/landlock"
	landlockcall "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// Versions of Landlock: the first that guards against truncation, and the first that limits signals.
const landlockTruncate, landlockSignals = 3, 6

// systemPaths are the patterns of what every bot may read. Most of /etc and /proc is left
// out, because they hold keys, and the command lines and environments of other programs.
var systemPaths = strings.Fields(`/usr /bin /sbin /lib /lib32 /lib64 /nix/store /snap /dev/zero /dev/random /dev/urandom
	/etc/ld.so.* /etc/localtime /etc/passwd /etc/group /etc/nsswitch.conf /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf
	/etc/crypto-policies /etc/java* /etc/python* /etc/perl /etc/php /etc/mono /etc/R
	/proc/self /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu`)

// interpreterParts are what a bot may read of the prefix in which an interpreter is installed.
var interpreterParts = strings.Fields("bin lib lib64 libexec conf pyvenv.cfg shims version versions plugins pyenv.d")

// passedOn matches the environment variables that a bot is given.
var passedOn = regexp.MustCompile(`^(PATH|LANG|LC_\w+|PYTHONIOENCODING|PYENV_VERSION)=`)

// The launcher runs in init, which keeps to one thread and comes before most of the program's start-up.
func init() {
	if os.Args[0] == launcherName {
		err := launch(os.Args[1:])
		fmt.Fprintf(os.Stderr, "warroom cannot run %s: %v\n", os.Args[1], err)
		os.Exit(126) // as a shell does
	}
}

// CheckConfinement says why a bot in dir cannot be confined, or returns nil.
func CheckConfinement(dir string) error {
	if version, _ := landlockcall.LandlockGetABIVersion(); version < landlockTruncate || !seccomp.Supported() {
		return errors.New("that needs Linux 6.2 or later, with Landlock and seccomp switched on")
	}
	dir, _ = filepath.Abs(dir)
	for _, path := range readablePaths() {
		if holds(path, dir) {
			return fmt.Errorf("its folder is in %s, which every bot may read", path)
		}
	}
	return nil
}

// holds reports whether path is folder or lies in it, once links are followed.
func holds(folder, path string) bool {
	folder, _ = filepath.EvalSymlinks(folder)
	path, _ = filepath.EvalSymlinks(path)
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// readablePaths returns the system's files and those of the interpreters on the PATH.
// They do not depend on the bot's command, which its author chooses.
func readablePaths() (paths []string) {
	for _, pattern := range systemPaths {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	for _, name := range []string{"python3", "python", "pypy3", "java", "node", "ruby"} {
		found, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		target, _ := filepath.EvalSymlinks(found)
		paths = append(paths, target)
		for _, program := range []string{found, target} {
			if prefix := filepath.Dir(filepath.Dir(program)); prefix != "/usr" && !holds(prefix, os.Getenv("HOME")) {
				for _, part := range interpreterParts {
					paths = append(paths, filepath.Join(prefix, part))
				}
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// launch confines this process to its working folder, and replaces it with the bot.
func launch(words []string) error {
	dir, dirErr := os.Getwd()
	program, err := exec.LookPath(words[0])
	version, versionErr := landlockcall.LandlockGetABIVersion()
	if err := cmp.Or(dirErr, err, versionErr); err != nil {
		return err
	}
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool { return !passedOn.MatchString(variable) })
	// Java sizes its heap by the machine's memory, and would not start within the limit on a large one.
	env = append(env, "HOME="+dir, "TMPDIR="+dir, "JAVA_TOOL_OPTIONS=-Xms16m -Xmx640m")
	rules := []landlock.Rule{landlock.RWDirs(dir).WithRefer(), landlock.RWFiles(os.DevNull)}
	for _, path := range readablePaths() {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	if err := cmp.Or(
		landlock.V11.BestEffort().Restrict(rules...),
		dropCapabilities(),
		filterCalls(version >= landlockSignals),
		unix.CloseRange(3, ^uint(0), unix.CLOSE_RANGE_CLOEXEC), // files that warroom inherited
		unix.Setrlimit(unix.RLIMIT_DATA, &unix.Rlimit{Cur: 1 << 30, Max: 1 << 30}),
	); err != nil {
		return err
	}
	return unix.Exec(program, words, env)
}

// dropCapabilities leaves root only the right to use a bot's folder that another user owns.
func dropCapabilities() error {
	header, sets := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
	err := unix.Capget(&header, &sets[0])
	kept := sets[0].Permitted & (1 << unix.CAP_DAC_OVERRIDE)
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return cmp.Or(err, unix.Capset(&header, &sets[0]))
}

// deniedCalls are the system calls that would reach past Landlock: to the attributes of
// files, the network, shared memory and keys, other processes, or out of the process group.
var deniedCalls = strings.Fields(`chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat mknod mknodat
	utime utimes futimesat utimensat setxattr lsetxattr fsetxattr setxattrat removexattr lremovexattr fremovexattr removexattrat
	socket io_uring_setup shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semtimedop semctl mq_open mq_unlink
	add_key request_key keyctl setpriority ioprio_set sched_setaffinity sched_setattr sched_setparam sched_setscheduler
	perf_event_open bpf syslog unshare setns setsid setpgid`)

// filterCalls makes the denied system calls fail. Unless Landlock limits signals,
// the bot may signal only its first process.
func filterCalls(landlockLimitsSignals bool) error {
	known, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	denied := deniedCalls
	deniedIf := map[string]seccomp.ArgumentConditions{
		"prlimit64":  {{Argument: 0, Operation: seccomp.NotEqual, Value: 0}},              // another process's limits
		"socketpair": {{Argument: 1, Operation: seccomp.BitsSet, Value: unix.SOCK_DGRAM}}, // can send to any address
	}
	if !landlockLimitsSignals {
		denied = slices.Concat(denied, []string{"tkill", "pidfd_send_signal", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "socketpair"})
		other := seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.NotEqual, Value: uint64(os.Getpid())}}
		deniedIf["kill"], deniedIf["tgkill"] = other, other
		deniedIf["fcntl"] = seccomp.ArgumentConditions{ // F_SETOWN, F_SETSIG and F_SETOWN_EX are among 8 to 15
			{Argument: 1, Operation: seccomp.BitsSet, Value: 8}, {Argument: 1, Operation: seccomp.BitsNotSet, Value: 0xfffffff0},
		}
	}
	// Each condition has a filter of its own, because the library loses the call's number once it has tested an argument.
	for name, conditions := range deniedIf {
		calls := []seccomp.NameWithConditions{{Name: name, Conditions: conditions}}
		err = cmp.Or(err, loadFilter(seccomp.SyscallGroup{NamesWithCondtions: calls, Action: seccomp.ActionErrno}, seccomp.ActionAllow))
	}
	// Denying by default covers calls newer than the library, and those of another architecture.
	isDenied := func(name string) bool { return slices.Contains(denied, name) }
	allowed := slices.DeleteFunc(slices.Sorted(maps.Keys(known.SyscallNames)), isDenied)
	return cmp.Or(err, loadFilter(seccomp.SyscallGroup{Names: allowed, Action: seccomp.ActionAllow}, seccomp.ActionErrno))
}

func loadFilter(calls seccomp.SyscallGroup, otherwise seccomp.Action) error {
	policy := seccomp.Policy{Syscalls: []seccomp.SyscallGroup{calls}, DefaultAction: otherwise}
	return seccomp.LoadFilter(seccomp.Filter{NoNewPrivs: true, Policy: policy})
}
