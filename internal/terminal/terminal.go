// Package terminal starts and leaves the full screen, and keeps the remedies
// for Bubble Tea's rough edges in one place so that models need none.
package terminal

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
)

// fps is Bubble Tea's maximum. It halves the wait between a key and its frame.
const fps = 120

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
// told to end, and leaves the terminal as it found it.
func Run(model tea.Model, mouse bool) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if mouse {
		defer discardInput(os.Stdin) // reports still on their way would land in the shell
	}
	width, height, _ := term.GetSize(os.Stdout.Fd()) // zeros stand for the usual size
	_, err := newProgram(ctx, model, windowSize(width, height), mouse, tea.WithInput(keyboard(os.Stdin))).Run()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func newProgram(ctx context.Context, model tea.Model, size tea.WindowSizeMsg, mouse bool, options ...tea.ProgramOption) *tea.Program {
	// Bubble Tea's own signal handler races with the context and can hang.
	options = append(options, tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithAltScreen(), tea.WithFPS(fps))
	if mouse {
		options = append(options, tea.WithMouseAllMotion())
	}
	// Bubble Tea reports the size only after the first frame.
	model, _ = model.Update(size)
	return tea.NewProgram(repaired{model: model, mouse: mouse}, options...)
}
