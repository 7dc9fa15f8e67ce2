package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/menu"
	"example.com/warroom/model/internal/screen"
)

var appKeys = struct{ interrupt, suspend, closeHelp, yes, no key.Binding }{
	interrupt: screen.Bind("ctrl+c", "quit", "ctrl+c"),
	suspend:   screen.Bind("ctrl+z", "suspend", "ctrl+z"),
	closeHelp: screen.Bind("esc", "close help", "esc", "?"),
	yes:       screen.Bind("y", "yes", "y", "Y", "enter"),
	no:        screen.Bind("n", "no", "n", "N", "esc"),
}

// app is the root model. It owns the window and the keys that work everywhere,
// and passes everything else to its screen.
type app struct {
	env           *screen.Env
	screen        screen.Screen
	first         tea.Cmd
	width, height int
	noMenu        bool // a guest's app ends where another would show the menu

	// At most one of these covers the screen.
	helping bool
	asking  screen.Destination // where a yes to "Leave this game?" leads

	loading   *loading
	heldTicks []screen.TickMsg // those that came while the screen was out of sight
	quitting  bool
}

func newApp(env *screen.Env, first screen.Screen) *app {
	// The usual size stands until Bubble Tea reports one, which it may never do.
	a := &app{env: env, screen: first, width: 80, height: 24}
	a.first = tea.Batch(first.Init(), a.watchSaving())
	return a
}

// savingChangedMsg says that saving has begun to fail, or works again.
type savingChangedMsg struct{}

func (a *app) watchSaving() tea.Cmd {
	changed, err := a.env.Library.Trouble()
	a.env.SaveError = err
	return a.env.Clock.When(changed, savingChangedMsg{})
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return a.first }

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if a.quitting {
		return a, nil
	}
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case savingChangedMsg:
		cmd = a.watchSaving()
	case openedMsg:
		cmd = a.arrive(msg)
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyMsg:
		for _, press := range presses(msg) {
			cmd = tea.Batch(cmd, a.press(press))
		}
	case tea.MouseMsg:
		cmd = a.point(msg)
	case tea.SuspendMsg: // it arrives on the way back, just after "fg" and Enter
		a.env.Strokes.NoteKey(tea.KeyMsg{Type: tea.KeyEnter}, a.env.Clock.Now())
		cmd = a.forward(msg)
	case screen.TickMsg:
		if a.loading != nil && a.loading.timer.Fired(msg) {
			a.loading.slow = true
		}
		a.heldTicks = append(a.heldTicks, msg)
	default:
		cmd = a.forward(msg)
	}
	if a.inSight() {
		for _, tick := range a.heldTicks {
			cmd = tea.Batch(cmd, a.forward(tick))
		}
		a.heldTicks = nil
	}
	return a, cmd
}

func (a *app) covered() bool { return a.helping || a.asking != nil }

func (a *app) inSight() bool { return !a.covered() && a.page().Fits() }

// forward passes a message to the screen, and goes where that leads.
func (a *app) forward(msg tea.Msg) tea.Cmd {
	if a.loading != nil || a.quitting {
		return nil
	}
	to, cmd := a.screen.Update(msg)
	if to != nil {
		cmd = tea.Batch(cmd, a.request(to))
	}
	return cmd
}

// presses splits a message into the keys that were pressed: Bubble Tea joins
// letters that arrive together.
func presses(msg tea.KeyMsg) []tea.KeyMsg {
	if msg.Type != tea.KeyRunes || msg.Paste {
		return []tea.KeyMsg{msg}
	}
	keys := make([]tea.KeyMsg, len(msg.Runes))
	for i, r := range msg.Runes {
		keys[i] = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: msg.Alt}
	}
	return keys
}

func (a *app) press(press tea.KeyMsg) tea.Cmd {
	switch {
	case a.quitting:
		return nil
	case key.Matches(press, appKeys.interrupt):
		return a.goTo(screen.Quit{})
	case a.loading != nil:
		a.loading.keys = append(a.loading.keys, press)
		return nil
	}
	a.env.Strokes.NoteKey(press, a.env.Clock.Now())
	capturer, ok := a.screen.(screen.KeyCapturer)
	captured := ok && !a.covered() && capturer.Captures(press)
	_, atMenu := a.screen.(*menu.Model)
	switch quits := key.Matches(press, screen.KeyQuit); {
	case key.Matches(press, a.suspendKey()):
		return tea.Batch(a.forward(screen.SuspendingMsg{}), tea.Suspend)
	case key.Matches(press, appKeys.suspend):
	case !a.page().Fits():
		if quits && !captured && a.leaveWarning() == "" {
			return a.goTo(screen.Quit{})
		}
	case captured:
		return a.forward(press)
	case press.Paste:
	case a.asking != nil:
		return a.answer(press)
	case quits:
		return a.request(screen.Quit{})
	case a.helping:
		a.helping = !key.Matches(press, appKeys.closeHelp)
	case key.Matches(press, screen.KeyHelp):
		a.helping = true
	case key.Matches(press, a.env.Back) && !atMenu:
		return a.request(screen.ToMenu{})
	default:
		return a.forward(press)
	}
	return nil
}

func (a *app) suspendKey() key.Binding {
	suspend := appKeys.suspend
	suspend.SetEnabled(a.env.CanSuspend)
	return suspend
}

// answer handles a key or a click on the question whether to leave.
func (a *app) answer(msg tea.Msg) tea.Cmd {
	switch {
	case screen.Pressed(msg, appKeys.yes), screen.ClickedItem(msg, 0):
		return a.goTo(a.asking)
	case screen.Pressed(msg, appKeys.no), screen.ClickedItem(msg, 1):
		a.asking = nil
	}
	return nil
}

func (a *app) point(mouse tea.MouseMsg) tea.Cmd {
	if mouse.Action == tea.MouseActionRelease {
		return nil
	}
	pointer := screen.PointerMsg{Target: a.frame().At(mouse.X, mouse.Y)}
	if mouse.Action == tea.MouseActionPress {
		pointer.Button = mouse.Button
	}
	if screen.Clicked(pointer) {
		a.env.Strokes.NoteClick(a.env.Clock.Now())
	}
	switch {
	case a.inSight():
		return a.forward(pointer)
	case a.asking != nil:
		return a.answer(pointer)
	case screen.Clicked(pointer):
		a.helping = false
	}
	return nil
}
