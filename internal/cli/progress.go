package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/terminal"
)

// showProgress keeps a bar on standard error, if that is a terminal, until stop is called.
// A quick run is over before the bar first appears.
func showProgress(out output, run sim.Run) (stop func()) {
	file, ok := progressTerminal(out.stderr)
	if !ok {
		return func() {}
	}
	profile := terminal.NewRenderer(os.Getenv).ColorProfile()
	// The classic Windows console prints escape sequences unless it is told not to.
	restore, err := termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(file, termenv.WithProfile(profile)))
	if err != nil {
		profile, restore = termenv.Ascii, func() error { return nil }
	}
	bar := progress.New(progress.WithSolidFill("6"), progress.WithColorProfile(profile), progress.WithWidth(40))
	done := make(chan struct{})
	go func() {
		ticker := time.NewTicker(200 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
				_, _ = fmt.Fprint(file, "\r", out.redraw(bar.ViewAs(float64(run.Started.Load())/float64(run.Games))))
			}
		}
	}()
	return func() {
		done <- struct{}{}
		_, _ = fmt.Fprint(file, "\r", strings.Repeat(" ", bar.Width), "\r")
		_ = restore()
	}
}

// printOverProgress prints a line where the bar is, which then moves down. The
// line must be longer than the bar.
func printOverProgress(out output, err error) {
	var line strings.Builder
	if _, ok := progressTerminal(out.stderr); ok {
		line.WriteByte('\r')
	}
	output{stderr: &line, glyphs: out.glyphs}.printError(err)
	_, _ = io.WriteString(out.stderr, line.String()) // in one piece, so that the bar cannot come between
}

// progressTerminal returns w as a file, if a bar can be drawn on it.
func progressTerminal(w io.Writer) (*os.File, bool) {
	file, ok := w.(*os.File)
	return file, ok && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"
}
