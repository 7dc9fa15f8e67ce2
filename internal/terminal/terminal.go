// Package terminal starts and leaves the full screen, and holds the
// workarounds for Bubble Tea's handling of input, output and signals.
package terminal

import (
	"context"
	"errors"
	"log"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
)

// Check says why this process cannot show a full screen, or returns nil.
func Check() error {
	switch {
	case !term.IsTerminal(os.Stdout.Fd()):
		return errors.New("needs a terminal, but standard output is not one")
	case !term.IsTerminal(os.Stdin.Fd()):
		return errors.New("needs a terminal, but standard input is not one")
	case os.Getenv("TERM") == "dumb":
		return errors.New("needs a terminal that can move its cursor, but TERM is dumb")
	}
	return nil
}

// Run shows model on this process's terminal until it quits or the process is
// told to end, and leaves the terminal as it found it. Then it calls the
// model's Close method, if it has one.
func Run(model tea.Model) error {
	ctx, stop := UntilInterrupted()
	defer stop()
	defer discardInput(os.Stdin)                     // mouse and focus reports still on their way would land in the shell
	width, height, _ := term.GetSize(os.Stdout.Fd()) // zeros stand for the usual size
	err := newProgram(ctx, model, keyboard(os.Stdin), os.Stdout).run(windowSize(width, height))
	if errors.Is(err, tea.ErrProgramPanic) {
		log.Print(err) // a stack is too long for an error's one line
		return tea.ErrProgramPanic
	}
	return err
}

// UntilInterrupted returns a context that ends when the process is told to.
// It leaves a signal ignored, as nohup asks for a hang-up and a script asks for
// an interrupt of its background job. Listening for one would undo that.
func UntilInterrupted() (context.Context, context.CancelFunc) {
	signals := []os.Signal{syscall.SIGTERM} // Go's runtime handles it even if it was ignored
	for _, ending := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(ending) {
			signals = append(signals, ending)
		}
	}
	return signal.NotifyContext(context.Background(), signals...)
}
