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

// press handles the keys that never wait, and queues the rest.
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
	// The player can leave without waiting for a slow disk, or for a bot that hangs.
	case screen.Pressed(press, screen.KeyQuit) && a.stalled(press) && !a.top().Captures(press):
		a.queue.waiting = nil
		return a.request(screen.Quit{})
	case screen.Pressed(press, a.env.Back) && a.stalled(press) && a.loading == nil && a.screen.Status().Unfinished:
		a.queue.waiting = nil
		return a.request(screen.Back{})
	default:
		return a.enqueue(press)
	}
}

// act does what a key stands for on this screen.
func (a *app) act(press tea.KeyMsg) tea.Cmd {
	captured := a.overlay == nil && a.screen.Captures(press)
	switch quits := screen.Pressed(press, screen.KeyQuit); {
	case !a.fits():
		if quits && !captured && a.base().Status().LeaveWarning == "" {
			return a.goTo(screen.Quit{})
		}
	case captured, a.overlay != nil:
		return a.forward(a.top(), press)
	case press.Paste:
	case quits:
		return a.request(screen.Quit{})
	case screen.Pressed(press, screen.KeyHelp):
		suspend := screen.OnlyIf(a.config.CanSuspend, appKeys.suspend)
		a.overlay = newHelp(a.env, a.screen, screen.KeySettings, screen.KeyQuit, appKeys.repaint, suspend)
	case screen.Pressed(press, screen.KeySettings):
		return a.request(screen.ToSettings{})
	case screen.Pressed(press, a.env.Back) && !a.screen.Status().Home:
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
	if a.env.Display().NoMouse || !a.fits() {
		return nil
	}
	now := a.env.Clock.Now()
	pointer := screen.PointerMsg{
		Target:   screen.Frame(a.top()).At(mouse.X, mouse.Y),
		Released: mouse.Action == tea.MouseActionRelease,
	}
	if mouse.Action == tea.MouseActionPress && (tea.MouseEvent(mouse).IsWheel() || !a.env.Input.TakeFocusClick(now)) {
		pointer.Button = mouse.Button
	}
	if screen.Clicked(pointer) && pointer.Kind == draw.OnSquare && a.env.Input.MayBeFocusClick(now) {
		pointer.Button = tea.MouseButtonNone
	}
	if screen.Clicked(pointer) && a.lastClick.carriesThrough(click{mouse, pointer.Target, now}) {
		return nil
	}
	if screen.Clicked(pointer) && pointer.Kind == draw.OnKey {
		return a.clickKey(pointer.Key)
	}
	if pointer.Kind == draw.OnKey {
		pointer.Target = draw.Target{}
	}
	return a.enqueue(pointer)
}

// click is a click of the left button, and what it hit.
type click struct {
	mouse  tea.MouseMsg
	target draw.Target
	at     time.Time
}

// carriesThrough notes the next click. It reports whether that is the second half of a double
// click on a key's description, which now lands on something else, or the other way round.
func (c *click) carriesThrough(next click) bool {
	doubled := next.mouse == c.mouse && next.at.Sub(c.at) < screen.DoubleClick
	if doubled && next.target != c.target && (next.target.Kind == draw.OnKey || c.target.Kind == draw.OnKey) {
		return true
	}
	*c = next
	return false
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
func (a *app) forward(receiver screen.Screen, msg tea.Msg) tea.Cmd {
	if a.loading != nil || a.quitting {
		return nil
	}
	_, cmd := receiver.Update(msg)
	if to := receiver.TakeDestination(); to != nil {
		cmd = tea.Batch(cmd, a.request(to))
	}
	return cmd
}
