//go:build unix

package terminal

import (
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

func TestAMouseReportLeftOverNeverReachesTheShell(t *testing.T) {
	outside, inside, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = outside.Close(), inside.Close() })
	lineMode, _ := term.MakeRaw(inside.Fd())
	if _, err := outside.WriteString("\x1b[<35;5;5M"); err != nil || !(pollable{inside}).ready(time.Minute) {
		t.Fatal("the report did not arrive:", err)
	}
	_ = term.Restore(inside.Fd(), lineMode)

	discardInput(inside)
	_, _ = term.MakeRaw(inside.Fd())
	if (pollable{inside}).ready(0) {
		t.Error("the report is still there")
	}
}
