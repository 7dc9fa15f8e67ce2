package terminal

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/viewdata/display"
)

// outputAdapter hands a model's views to the painter in place of Bubble Tea,
// and carries out what else the model asks of the terminal.
type outputAdapter struct {
	model   tea.Model
	painter *painter
	send    func(tea.Msg)
	remote  bool // Bubble Tea has no renderer, and so sets no modes

	frame frame

	// The mouse is switched through Bubble Tea, because on Windows that takes
	// more than an escape sequence. Only one request is on its way at a time,
	// so that two cannot overtake each other.
	mouse, switchingMouse bool
}

func (a *outputAdapter) Init() tea.Cmd { return a.model.Init() }

func (a *outputAdapter) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.frame.width, a.frame.height = msg.Width, msg.Height
		a.frame.resizes++
	case tea.ResumeMsg:
		a.mouse = false // Bubble Tea turns it off to suspend, and leaves it off
	case display.Bell:
		a.frame.bells++
	case display.Copy:
		a.frame.clipboard = msg.Text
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

func (a *outputAdapter) View() string {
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

func (a *outputAdapter) close() {
	if model, ok := a.model.(interface{ Close() }); ok {
		model.Close()
	}
}

func (a *outputAdapter) state() display.State {
	if model, ok := a.model.(display.Model); ok {
		return model.Display()
	}
	return display.State{Text: a.model.View(), Mouse: true}
}
