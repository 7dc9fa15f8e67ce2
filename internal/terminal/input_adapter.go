package terminal

import (
	"fmt"
	"runtime/debug"

	tea "github.com/charmbracelet/bubbletea"
)

// inputAdapter stands between Bubble Tea and a model, so that the model never
// gets a window without a size, and a panic in a command is reported.
type inputAdapter struct {
	model tea.Model
}

// panicMsg carries a command's panic to the main loop. There Bubble Tea
// restores the terminal before printing; in a command it prints first, on the
// alternate screen, and the report is lost.
type panicMsg string

func (a inputAdapter) Init() tea.Cmd { return forwardPanics(a.model.Init()) }

func (a inputAdapter) View() string { return a.model.View() }

func (a inputAdapter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch m := msg.(type) {
	case panicMsg:
		panic(string(m))
	case tea.WindowSizeMsg:
		msg = windowSize(m.Width, m.Height)
	}
	model, cmd := a.model.Update(msg)
	return inputAdapter{model}, forwardPanics(cmd)
}

// measuring returns a filter that replaces the size in a resize with the one
// that measure gives. The Windows console reports its scrollback's size.
func measuring(measure func() (width, height int, err error)) func(tea.Model, tea.Msg) tea.Msg {
	return func(_ tea.Model, msg tea.Msg) tea.Msg {
		if _, resized := msg.(tea.WindowSizeMsg); resized {
			if width, height, err := measure(); err == nil {
				return tea.WindowSizeMsg{Width: width, Height: height}
			}
		}
		return msg
	}
}

// windowSize takes a terminal that reports no size to be the usual one.
func windowSize(width, height int) tea.WindowSizeMsg {
	if width <= 0 || height <= 0 {
		return tea.WindowSizeMsg{Width: 80, Height: 24}
	}
	return tea.WindowSizeMsg{Width: width, Height: height}
}

// forwardPanics turns a panic in cmd, or in any command it batches, into a panicMsg.
func forwardPanics(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				msg = panicMsg(fmt.Sprintf("%v\n\n%s", cause, debug.Stack()))
			}
		}()
		msg = cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = forwardPanics(batch[i])
			}
		}
		return msg
	}
}
