package cli

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/terminal"
	"example.com/warroom/views"
)

func TestTheReadingFrameEndsWithTheWorkOrWhenAsked(t *testing.T) {
	done := make(chan struct{})
	frame := &reading{done: done, page: views.Page{Theme: terminal.NewTheme(func(string) string { return "" })}}
	frame.Update(tea.WindowSizeMsg{Width: 40, Height: 18})
	if !strings.Contains(frame.View(), "Reading saved games") {
		t.Errorf("the frame is\n%s", frame.View())
	}
	if _, quit := frame.Update(tea.KeyMsg{Type: tea.KeyCtrlC}); quit == nil || frame.finished {
		t.Error("Ctrl+C did not give up")
	}
	close(done)
	if _, quit := frame.Update(frame.Init()()); quit == nil || !frame.finished {
		t.Error("the frame outlasted the work")
	}
}
