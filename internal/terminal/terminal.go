// Package terminal starts and leaves the full screen, and holds the
// workarounds for Bubble Tea's handling of input, output and signals.
package terminal

import (
	"context"
	"errors"
	"io"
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
// told to end, and leaves the terminal as it found it.
func Run(model tea.Model) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer discardInput(os.Stdin)                     // mouse and focus reports still on their way would land in the shell
	width, height, _ := term.GetSize(os.Stdout.Fd()) // zeros stand for the usual size
	program := newProgram(ctx, model, windowSize(width, height), keyboard(os.Stdin), os.Stdout)
	if _, err := program.Run(); ctx.Err() == nil {
		return err
	}
	return nil
}

// newProgram returns a program that paints until ctx is done.
func newProgram(ctx context.Context, model tea.Model, size tea.WindowSizeMsg, input io.Reader, output io.Writer) *tea.Program {
	painter := newPainter(output)
	go painter.run(ctx)
	options := []tea.ProgramOption{
		tea.WithInput(input), tea.WithAltScreen(), tea.WithReportFocus(),
		tea.WithOutput(painter.output()), tea.WithFPS(1),
		// Bubble Tea's own signal handler races with the context and can hang.
		tea.WithContext(ctx), tea.WithoutSignalHandler(),
	}
	adapter := &outputAdapter{model: model, painter: painter}
	adapter.Update(size) // Bubble Tea reports the size only after the first frame
	adapter.mouse = adapter.state().Mouse
	if adapter.mouse {
		options = append(options, tea.WithMouseAllMotion())
	}
	program := tea.NewProgram(inputAdapter{model: adapter}, options...)
	adapter.send = program.Send
	connect(input, program)
	return program
}
