package terminal

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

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
