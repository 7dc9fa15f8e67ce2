package terminal

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/display"
)

// adapter stands between Bubble Tea and a model. It hands the model's views to
// the painter, and carries out what else the model asks of the terminal. The
// model never gets a window without a size, and its panics end only its own program.
type adapter struct {
	model   tea.Model
	painter *painter
	send    func(tea.Msg)
	stop    stopper
	remote  bool // Bubble Tea has no renderer, and so sets no modes

	frame frame

	// The mouse is switched through Bubble Tea, because on Windows that takes
	// more than an escape sequence. Only one request is on its way at a time,
	// so that two cannot overtake each other.
	mouse, switchingMouse bool
}

func (a *adapter) Init() tea.Cmd {
	defer a.stop.catchPanic()
	return a.guard(a.model.Init())
}

func (a *adapter) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return a, a.guard(a.update(msg)) }

func (a *adapter) update(msg tea.Msg) tea.Cmd {
	defer a.stop.catchPanic()
	switch event := msg.(type) {
	case tea.WindowSizeMsg:
		size := windowSize(event.Width, event.Height)
		a.frame.width, a.frame.height = size.Width, size.Height
		a.frame.resizes++
		msg = size
	case tea.ResumeMsg:
		a.mouse = false // Bubble Tea turns it off to suspend, and leaves it off
	case display.Bell:
		a.frame.bells++
	case display.Copy:
		a.frame.clipboard = event.Text
		a.frame.copies++
	}
	if on := msg == tea.EnableMouseAllMotion(); on || msg == tea.DisableMouse() {
		a.mouse, a.switchingMouse = on, false
	}
	if a.remote {
		a.painter.obey(msg)
	}
	var cmd tea.Cmd
	a.model, cmd = a.model.Update(msg)
	return cmd
}

func (a *adapter) View() string {
	defer a.stop.catchPanic()
	a.frame.State = a.state()
	a.painter.setFrame(a.frame)
	if a.frame.Mouse != a.mouse && !a.switchingMouse {
		a.switchingMouse = true
		request := tea.DisableMouse()
		if a.frame.Mouse {
			request = tea.EnableMouseAllMotion()
		}
		go a.send(request)
	}
	return ""
}

func (a *adapter) close() {
	if model, ok := a.model.(interface{ Close() }); ok {
		model.Close()
	}
}

func (a *adapter) state() display.State {
	if model, ok := a.model.(display.Model); ok {
		return model.Display()
	}
	return display.State{Text: a.model.View(), Mouse: true}
}

// guard catches a panic in cmd. It starts the commands of a batch itself, because
// Bubble Tea would do that only after the next frame, and a move should be saved meanwhile.
func (a *adapter) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer a.stop.catchPanic()
		msg := cmd()
		batch, isBatch := msg.(tea.BatchMsg)
		if !isBatch {
			return msg
		}
		for _, cmd := range batch {
			go func() { a.send(a.guard(cmd)()) }()
		}
		return nil
	}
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
