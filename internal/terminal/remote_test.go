package terminal

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// fault names the place that panics.
type fault string

func (f fault) at(place fault) {
	if f == place {
		panic("in " + place)
	}
}

// faultyApp quits on a key.
type faultyApp struct {
	fault
	closed *atomic.Int32
}

func (a faultyApp) Init() tea.Cmd {
	a.at("Init")
	return func() tea.Msg { a.at("command"); return tea.FocusMsg{} }
}

// View is long enough to need a round trip.
func (a faultyApp) View() string {
	a.at("first View")
	return strings.Repeat("sea"+strings.Repeat("≈", 70)+"\n", 24)
}

func (a faultyApp) Close() { a.closed.Add(1); a.at("Close") }

func (a faultyApp) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.at("first Update")
	switch msg.(type) {
	case tea.FocusMsg:
		a.at("Update")
		if a.fault == "View" {
			return brokenView{a}, nil
		}
	case tea.KeyMsg:
		return a, tea.Quit
	}
	return a, nil
}

type brokenView struct{ faultyApp }

func (b brokenView) View() string { b.at("View"); return "" }

type faultyConn struct {
	fault
	*farEnd
	keys io.Reader
}

func (c faultyConn) RoundTrip()                 { c.at("RoundTrip") }
func (c faultyConn) Read(p []byte) (int, error) { c.at("Read"); return c.keys.Read(p) }

func (c faultyConn) Write(p []byte) (int, error) {
	if strings.Contains(string(p), "sea") {
		c.at("painter")
	}
	return c.farEnd.Write(p)
}

// synctest fails a test that leaves a goroutine behind.
func TestEveryEndClosesTheModelAndLeavesNoGoroutine(t *testing.T) {
	for _, end := range []fault{
		"quit", "drop", "cancel",
		"first Update", "first View", "Init", "Update", "View", "command", "Close", "Read", "painter", "RoundTrip",
	} {
		t.Run(string(end), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				keys, keyboard := io.Pipe()
				defer func() { _ = keys.Close() }()
				leave := map[fault]func(){"drop": func() { _ = keyboard.Close() }, "cancel": cancel}[end]
				if leave == nil {
					leave = func() { _, _ = io.WriteString(keyboard, "q") }
				}
				defer time.AfterFunc(time.Minute, leave).Stop()
				app, far, sizes := faultyApp{end, new(atomic.Int32)}, new(farEnd), make(chan Size, 1)
				sizes <- Size{}

				err := RunRemote(ctx, app, faultyConn{end, far, keys}, sizes)
				panics := end != "quit" && end != "drop" && end != "cancel"
				if panics != (err != nil) || panics && !strings.Contains(err.Error(), "in "+string(end)) {
					t.Errorf("err = %v", err)
				}
				if app.closed.Load() != 1 {
					t.Errorf("closed %d times", app.closed.Load())
				}
				if sent := far.take(); strings.Count(sent, ansi.SetModeAltScreenSaveCursor) != strings.Count(sent, ansi.ResetModeAltScreenSaveCursor) {
					t.Errorf("the terminal was not restored: %q", sent)
				}
			})
		})
	}
}

func TestAPanicInTheReaderEndsOnlyItsProgram(t *testing.T) {
	broken := &sequenceReader{} // it has no source
	err := newProgram(t.Context(), shower{}, broken, io.Discard).run(windowSize(0, 0))
	if !errors.Is(err, tea.ErrProgramPanic) {
		t.Errorf("err = %v", err)
	}
}
