package model

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

var appKeys = struct{ interrupt, suspend, repaint key.Binding }{
	interrupt: screen.Bind("ctrl+c", "quit", "ctrl+c"),
	suspend:   screen.Bind("ctrl+z", "suspend", "ctrl+z"),
	repaint:   screen.Bind("ctrl+l", "repaint", "ctrl+l"),
}

// press handles the keys that work everywhere, and passes on the rest.
func (a *app) press(press tea.KeyMsg) tea.Cmd {
	switch {
	case a.quitting:
		return nil
	case screen.Pressed(press, appKeys.interrupt):
		return a.goTo(screen.Quit{})
	case screen.Pressed(press, appKeys.repaint):
		return tea.ClearScreen
	case screen.Pressed(press, appKeys.suspend):
		return a.suspend()
	case a.hold(press):
		return nil
	}
	a.notice = ""
	a.env.Input.NoteKey(press, a.env.Clock.Now())
	if asker, ok := a.screen.(screen.Asker); ok && a.overlay == nil && a.page().Fits() {
		if question, asks := asker.AsksFirst(press); asks {
			a.overlay = &questionOverlay{Question: question, To: screen.Confirmed{Key: press}}
			return nil
		}
	}
	return a.act(press)
}

// hold keeps input for later if the screen is not ready for it, and reports whether it did.
func (a *app) hold(msg tea.Msg) bool {
	if len(a.heldInput) == 0 && a.readyFor(msg) {
		return false
	}
	a.heldInput = append(a.heldInput, msg)
	return true
}

func (a *app) readyFor(msg tea.Msg) bool {
	holder, ok := a.top().(screen.InputHolder)
	return a.loading == nil && (!ok || !holder.HoldsInput(msg))
}

// deliverHeldInput passes on the held input, in order. Some of it may be held again.
func (a *app) deliverHeldInput() (cmd tea.Cmd) {
	if len(a.heldInput) == 0 || !a.readyFor(a.heldInput[0]) {
		return nil
	}
	held := a.heldInput
	a.heldInput = nil
	for _, msg := range held {
		if press, ok := msg.(tea.KeyMsg); ok {
			cmd = tea.Batch(cmd, a.press(press))
		} else if !a.hold(msg) {
			cmd = tea.Batch(cmd, a.forward(a.top(), msg))
		}
	}
	return cmd
}

// act does what a key stands for on this screen.
func (a *app) act(press tea.KeyMsg) tea.Cmd {
	captured := a.overlay == nil && screen.Captures(a.screen, press)
	_, atHome := a.screen.(screen.Home)
	switch quits := screen.Pressed(press, screen.KeyQuit); {
	case !a.page().Fits():
		if quits && !captured && a.leaveWarning() == "" {
			return a.goTo(screen.Quit{})
		}
	case captured, a.overlay != nil:
		return a.forward(a.top(), press)
	case press.Paste:
	case quits:
		return a.request(screen.Quit{})
	case screen.Pressed(press, screen.KeyHelp):
		suspend := screen.OnlyIf(a.config.CanSuspend, appKeys.suspend)
		a.overlay = newHelp(a.screen, screen.KeySettings, screen.KeyQuit, appKeys.repaint, suspend)
	case screen.Pressed(press, screen.KeySettings):
		return a.request(screen.ToSettings{})
	case screen.Pressed(press, a.env.Back) && !atHome:
		return a.request(screen.Back{})
	default:
		return a.forward(a.screen, press)
	}
	return nil
}

// suspend stops for the shell, after a pause in which a guest can be told.
func (a *app) suspend() tea.Cmd {
	if !a.config.CanSuspend {
		return nil
	}
	const pause = 150 * time.Millisecond
	return tea.Batch(a.tell(screen.SuspendingMsg{}), a.env.Clock.After(pause, readyToSuspendMsg{}))
}

// point turns the mouse into what it points at. A click on a key's description
// presses that key.
func (a *app) point(mouse tea.MouseMsg) tea.Cmd {
	if a.env.Display().NoMouse || !a.page().Fits() {
		return nil
	}
	now := a.env.Clock.Now()
	pointer := screen.PointerMsg{
		Target:   a.frame().At(mouse.X, mouse.Y),
		Released: mouse.Action == tea.MouseActionRelease,
	}
	if mouse.Action == tea.MouseActionPress && (tea.MouseEvent(mouse).IsWheel() || !a.env.Input.TakeFocusClick(now)) {
		pointer.Button = mouse.Button
	}
	if screen.Clicked(pointer) && pointer.Kind == draw.OnKey {
		return a.clickKey(pointer.Key)
	}
	if screen.Clicked(pointer) {
		a.env.Input.NoteClick(now)
	}
	if pointer.Kind == draw.OnKey {
		pointer.Target = draw.Target{}
	}
	// A click on a screen that is being left means nothing on the next one.
	if screen.Clicked(pointer) && a.loading == nil && a.hold(pointer) {
		return nil
	}
	return a.forward(a.top(), pointer)
}

// clickKey presses the key of a name. One that the help lists for the screen
// under it closes the help first.
func (a *app) clickKey(name string) tea.Cmd {
	press := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
	for kind := tea.KeyF20; kind <= tea.KeyBackspace; kind++ {
		if kind != tea.KeyRunes && kind.String() == name {
			press.Type = kind
		}
	}
	if help, ok := a.overlay.(*helpOverlay); ok && !screen.Pressed(press, help.Keys().Short...) {
		a.overlay = nil
	}
	return a.press(press)
}

// forward passes a message to the screen or its overlay, and goes where that leads.
func (a *app) forward(receiver screen.Overlay, msg tea.Msg) tea.Cmd {
	if a.loading != nil || a.quitting {
		return nil
	}
	to, cmd := receiver.Update(msg)
	if to != nil {
		cmd = tea.Batch(cmd, a.request(to))
	}
	return cmd
}
