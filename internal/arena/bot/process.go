package bot

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"example.com/warroom/internal/play/awake"
)

const (
	// A longer line, or more blank lines in a row, is a flood.
	maxLineBytes  = 4096
	maxBlankLines = 1000
	// exitTime is how long a bot has to end by itself once its input has.
	exitTime = 250 * time.Millisecond
	// launcherName is the name under which this program confines itself and then becomes a bot.
	launcherName = "warroom-confine"
)

var (
	errFlood      = errors.New("flooded its output; answer only place and fire, with one short line each")
	errNotReading = errors.New("stopped reading its input; read every line, even those that want no answer")
	errNoAnswer   = errors.New("gave no answer")
)

// process is a running bot. A goroutine serves each of its pipes, so that no
// bot can block the caller.
type process struct {
	cmd    *exec.Cmd
	group  *group
	cancel <-chan struct{}

	input   chan []byte
	answers chan string // closed when the output ends or floods
	flooded bool        // set before answers is closed
	log     log

	stdin, stdout, stderr *os.File
	exited, logEnded      chan struct{}
	stopped               chan struct{}
}

// start runs words in dir, and copies their standard error to log. Closing cancel
// ends any wait for the process with ErrClosed.
func start(dir string, words []string, confined bool, log io.Writer, cancel <-chan struct{}) (*process, error) {
	// Unlike those of exec.Cmd, these pipes can still be read after the exit.
	botIn, stdin, inErr := os.Pipe()
	stdout, botOut, outErr := os.Pipe()
	stderr, botLog, logErr := os.Pipe()
	defer closeFiles(botIn, botOut, botLog)
	p := &process{
		cmd: exec.Command(words[0], words[1:]...), cancel: cancel,
		input: make(chan []byte), answers: make(chan string),
		stdin: stdin, stdout: stdout, stderr: stderr,
		exited: make(chan struct{}), logEnded: make(chan struct{}), stopped: make(chan struct{}),
	}
	p.cmd.Dir = dir
	if confined {
		p.cmd.Path, p.cmd.Args = "/proc/self/exe", append([]string{launcherName}, words...)
	}
	// A name may be in any script, and Python on Windows would otherwise crash on some.
	p.cmd.Env = append([]string{"PYTHONIOENCODING=utf-8"}, p.cmd.Environ()...)
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = botIn, botOut, botLog
	err := cmp.Or(inErr, outErr, logErr)
	if err == nil {
		p.group, err = startGroup(p.cmd)
	}
	if err != nil {
		closeFiles(stdin, stdout, stderr)
		return nil, err
	}
	go p.writeInput()
	go p.readAnswers()
	go func() {
		defer close(p.logEnded)
		_, _ = io.Copy(io.MultiWriter(&p.log, log), stderr)
	}()
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // ProcessState says how it ended
		p.group.end()
	}()
	return p, nil
}

func closeFiles(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}

func (p *process) writeInput() {
	defer closeFiles(p.stdin)
	for lines := range p.input {
		_, _ = p.stdin.Write(lines) // if the bot has exited, reading its answer fails
	}
}

// readAnswers passes on the lines that are not blank. It reads no further
// until one is taken, which holds back a bot that prints without end.
func (p *process) readAnswers() {
	defer close(p.answers)
	lines := bufio.NewScanner(p.stdout)
	lines.Buffer(nil, maxLineBytes)
	blanks := 0
	for blanks <= maxBlankLines && lines.Scan() {
		line := lines.Text()
		if strings.TrimFunc(line, isSeparator) == "" {
			blanks++
			continue
		}
		blanks = 0
		select {
		case p.answers <- line:
		case <-p.stopped:
			return
		}
	}
	p.flooded = blanks > maxBlankLines || errors.Is(lines.Err(), bufio.ErrTooLong)
}

// tell sends lines, unless earlier ones are still stuck at the deadline.
func (p *process) tell(lines []byte, deadline <-chan struct{}) error {
	select {
	case p.input <- lines:
		return nil
	case <-deadline:
		return errNotReading
	case <-p.cancel:
		return ErrClosed
	}
}

// nextAnswer waits until the deadline. An answer that is waiting is never late.
// Any error but ErrClosed is the reason for a forfeit.
func (p *process) nextAnswer(deadline <-chan struct{}) (string, error) {
	var answer string
	var ok bool
	select {
	case answer, ok = <-p.answers:
	case <-deadline:
		select {
		case answer, ok = <-p.answers:
		default:
			return "", errNoAnswer
		}
	case <-p.cancel:
		return "", ErrClosed
	}
	if !ok {
		return "", p.whyOutputEnded(deadline)
	}
	return answer, nil
}

func (p *process) whyOutputEnded(deadline <-chan struct{}) error {
	if p.flooded {
		return errFlood
	}
	select {
	case <-p.exited:
	case <-deadline:
		return errors.New("closed its standard output; keep it open for the next answer")
	case <-p.cancel:
		return ErrClosed
	}
	state := p.cmd.ProcessState
	switch {
	case state.Success():
		return errors.New("ended without answering (exit code 0); keep reading lines, game after game, until the input ends")
	case state.Exited():
		return fmt.Errorf("crashed with exit code %d", state.ExitCode())
	default:
		return fmt.Errorf("crashed (%v)", state)
	}
}

// stop ends the bot's input, and kills it if it is still running after grace.
func (p *process) stop(grace time.Duration) {
	if grace == 0 {
		// Kill it before closing its input, or its log would end with a complaint about the closed input.
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
	close(p.input)
	close(p.stopped)
	waitFor(p.exited, grace)
	_ = p.cmd.Process.Kill()
	<-p.exited
	// A child that has left the group may hold the pipes open.
	waitFor(p.logEnded, exitTime)
	closeFiles(p.stdin, p.stdout, p.stderr)
}

func waitFor(done <-chan struct{}, limit time.Duration) {
	over, timer := awake.After(limit)
	defer timer.Stop()
	select {
	case <-done:
	case <-over:
	}
}
