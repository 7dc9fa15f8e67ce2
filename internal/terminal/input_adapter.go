package terminal

import tea "github.com/charmbracelet/bubbletea"

// inputAdapter stands between Bubble Tea and a model, so that the model never
// gets a window without a size, and its panics end only its own program.
type inputAdapter struct {
	model *outputAdapter
	stop  stopper
}

func (a inputAdapter) Init() tea.Cmd {
	defer a.stop.catchPanic()
	return a.guard(a.model.Init())
}

func (a inputAdapter) View() string {
	defer a.stop.catchPanic()
	return a.model.View()
}

func (a inputAdapter) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return a, a.update(msg) }

func (a inputAdapter) update(msg tea.Msg) tea.Cmd {
	defer a.stop.catchPanic()
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		msg = windowSize(size.Width, size.Height)
	}
	return a.guard(a.model.Update(msg))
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

// guard catches a panic in cmd, or in any command that it batches.
func (a inputAdapter) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer a.stop.catchPanic()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = a.guard(batch[i])
			}
		}
		return msg
	}
}
