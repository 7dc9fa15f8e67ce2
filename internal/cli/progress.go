package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/terminal"
)

// showProgress keeps a bar on standard error, if that is a terminal, until stop is called.
// A quick run is over before the bar first appears.
func showProgress(out output, run sim.Run) (stop func()) {
	file, ok := out.stderr.(*os.File)
	if !ok || !term.IsTerminal(file.Fd()) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	profile := terminal.NewRenderer(os.Getenv).ColorProfile()
	// The classic Windows console prints escape sequences unless it is told not to.
	restore, err := termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(file, termenv.WithProfile(profile)))
	if err != nil {
		profile, restore = termenv.Ascii, func() error { return nil }
	}
	bar := progress.New(progress.WithSolidFill("6"), progress.WithColorProfile(profile), progress.WithWidth(30))
	width := 79
	if columns, _, err := term.GetSize(file.Fd()); err == nil && columns > 0 {
		width = min(width, columns-1)
	}
	blank := strings.Repeat(" ", width)
	done := make(chan struct{})
	go func() {
		const tick = 200 * time.Millisecond
		var spent time.Duration // added up from ticks, so that time suspended is left out
		for ticks := time.Tick(tick); ; {
			select {
			case <-done:
				return
			case <-ticks:
				share := min(float64(run.Started.Load())/float64(run.Games), 1)
				if share > 0 {
					spent += tick
				}
				line := out.redraw(bar.ViewAs(share)) + progressNote(run, share, spent) + blank
				_, _ = fmt.Fprint(file, "\r", ansi.Truncate(line, width, ""))
			}
		}
	}()
	return func() {
		done <- struct{}{}
		_, _ = fmt.Fprint(file, "\r", blank, "\r")
		_ = restore()
	}
}

// progressNote gives the time left, once a share of the run has taken long enough to
// tell, and the bot that is holding it up.
func progressNote(run sim.Run, share float64, spent time.Duration) (note string) {
	if spent >= time.Second && share < 1 {
		left := time.Duration(min(float64(spent)*(1-share)/share, float64(9999*time.Hour)))
		note = fmt.Sprintf("  %v left", left.Truncate(time.Second)+time.Second)
	}
	if name := cmp.Or(run.HeldUpBy, new(atomic.Pointer[string])).Load(); name != nil {
		note += "  waiting for " + *name
	}
	return note
}
