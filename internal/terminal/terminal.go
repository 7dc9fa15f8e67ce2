// Package terminal starts and leaves the full screen, and holds the
// workarounds for Bubble Tea's handling of input, output and signals.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime/debug"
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

// stopper ends a program, with a cause.
type stopper context.CancelCauseFunc

// catchPanic, when deferred, ends the program with a panic as its error. Bubble
// Tea would print it on this process's terminal, even if it was a guest's.
func (stop stopper) catchPanic() {
	if cause := recover(); cause != nil {
		stop(fmt.Errorf("%w: %v\n\n%s", tea.ErrProgramPanic, cause, debug.Stack()))
	}
}

// start runs work in a goroutine whose panic ends the program, and not the process.
func (stop stopper) start(work func()) {
	go func() {
		defer stop.catchPanic()
		work()
	}()
}

// program is a Bubble Tea program with our own input and painter.
type program struct {
	*tea.Program
	ctx     context.Context // done once the program is to end
	stop    stopper
	adapter *adapter
}

func newProgram(ctx context.Context, model tea.Model, input io.Reader, output io.Writer) *program {
	ctx, stop := context.WithCancelCause(ctx)
	p := &program{ctx: ctx, stop: stopper(stop)}
	p.adapter = &adapter{model: model, painter: newPainter(output), stop: p.stop}
	p.Program = tea.NewProgram(p.adapter,
		tea.WithInput(input), tea.WithAltScreen(), tea.WithReportFocus(),
		tea.WithOutput(p.adapter.painter.output()), tea.WithFPS(1),
		// Bubble Tea's own signal handler races with the context and can hang.
		tea.WithContext(ctx), tea.WithoutSignalHandler(),
	)
	p.adapter.send = p.Send
	if input, ok := input.(interface{ connect(*program) }); ok {
		input.connect(p)
	}
	return p
}

// run shows the model until it quits or the context is done, and then closes
// it. The end of the context is no error, unless a panic caused it.
func (p *program) run(size tea.WindowSizeMsg) error {
	defer p.stop(nil)
	err := p.show(size)
	if cause := context.Cause(p.ctx); errors.Is(cause, tea.ErrProgramPanic) {
		return cause
	} else if cause != nil {
		return nil
	}
	return err
}

func (p *program) show(size tea.WindowSizeMsg) error {
	defer p.stop.catchPanic()
	defer p.adapter.close()
	p.stop.start(func() { p.adapter.painter.run(p.ctx, p.stop) })
	p.adapter.Update(size) // Bubble Tea reports the size only after the first frame
	if p.adapter.mouse = p.adapter.state().Mouse; p.adapter.mouse {
		tea.WithMouseAllMotion()(p.Program)
	}
	if p.adapter.remote {
		tea.WithoutRenderer()(p.Program)
		p.adapter.painter.enter(p.adapter.mouse)
		defer p.adapter.painter.leave()
	}
	_, err := p.Run()
	return err
}
