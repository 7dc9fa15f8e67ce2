package model

import (
	"cmp"
	"context"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/terminal/input"
	"example.com/warroom/model/menu"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// app is the root model. It owns the window and the keys that work everywhere,
// and passes everything else to its screen.
type app struct {
	dependencies
	calls  <-chan struct{} // is sent to when a club's game needs the member
	noMenu bool            // a guest's app ends where another would show the menu

	screen    screen.Screen
	overlay   screen.Screen // the help, the settings or a question, if one covers the screen
	covered   screen.Screen // the game under the screen, if that is its replay
	backStack backStack
	keyHome   key.Binding // Esc, when it leads home
	loading   *loading
	first     tea.Cmd

	size   tea.WindowSizeMsg
	themed library.Display // the settings that env.Theme was made for
	notice string          // from the library, until the next key

	queue     inputQueue
	lastClick click
	heldTicks []screen.TickMsg // those that came while the screen was out of sight
	quitting  bool
	endWork   context.CancelFunc // ends env.Context
}

// dependencies is what opening a screen needs. None of it is replaced once the app has
// started, so a command may use it. Screens get only env.
type dependencies struct {
	config screen.Config
	env    *screen.Env
	home   func(screen.ToMenu) screen.Screen
	life   context.Context // every wait and every seat ends with it
	end    context.CancelFunc
}

// newApp returns an app that has no screen yet.
func newApp(config screen.Config) *app {
	a := &app{size: tea.WindowSizeMsg{Width: 80, Height: 24}} // Bubble Tea may never report one
	a.life, a.end = context.WithCancel(context.Background())
	if _, wall := config.Clock.(screen.WallClock); wall || config.Clock == nil {
		config.Clock = screen.WallClock{Done: a.life.Done()}
	}
	a.config, a.env = config, screen.NewEnv(config)
	a.home = func(to screen.ToMenu) screen.Screen { return menu.Load(a.env, config.Library, to) }
	return a
}

// start shows the first screen.
func (a *app) start(first screen.Screen) *app {
	a.screen, a.keyHome = first, a.env.Back
	a.env.Context, a.endWork = context.WithCancel(a.life)
	a.first = tea.Batch(first.Init(), a.watchSaving(), a.awaitMidnight(), a.awaitCall(), a.refresh())
	return a
}

type (
	// calledMsg says that a game or a challenge needs the member. The library's notice says which.
	calledMsg struct{}
	// savingChangedMsg says that saving has begun to fail, or works again.
	savingChangedMsg struct{}
	// readyToSuspendMsg ends the pause in which a guest is told of a suspension.
	readyToSuspendMsg struct{}
)

func (a *app) watchSaving() tea.Cmd {
	changed, err := a.config.Library.Trouble()
	a.env.SaveError = err
	return a.env.Clock.When(changed, savingChangedMsg{})
}

func (a *app) awaitMidnight() tea.Cmd {
	return a.env.Clock.After(screen.UntilMidnight(a.env.Clock.Now()), screen.MidnightMsg{})
}

func (a *app) awaitCall() tea.Cmd { return a.env.Clock.When(a.calls, calledMsg{}) }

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
	case screen.MidnightMsg:
		cmd = a.awaitMidnight()
	case calledMsg:
		cmd = tea.Batch(a.env.Bell(), a.awaitCall())
	case openedMsg:
		cmd = a.arrive(msg)
	case tea.WindowSizeMsg:
		a.size = msg
	case tea.KeyMsg:
		for _, press := range input.Presses(msg) {
			cmd = tea.Batch(cmd, a.press(press))
		}
	case tea.MouseMsg:
		cmd = a.point(msg)
	case tea.FocusMsg:
		a.env.Input.NoteFocus(true, a.env.Clock.Now())
	case tea.BlurMsg:
		a.env.Input.NoteFocus(false, a.env.Clock.Now())
	case readyToSuspendMsg:
		cmd = tea.Suspend
	case tea.SuspendMsg: // it arrives on the way back, just after "fg" and Enter
		a.env.Input.NoteKey(tea.KeyMsg{Type: tea.KeyEnter}, a.env.Clock.Now())
		cmd = a.tell(msg)
	case screen.TickMsg:
		if a.loading != nil && a.loading.timer.Fired(msg) {
			a.loading.slow = true
		}
		a.heldTicks = append(a.heldTicks, msg)
	default:
		cmd = a.tell(msg)
	}
	if a.overlay == nil && a.fits() {
		for _, tick := range a.heldTicks {
			cmd = tea.Batch(cmd, a.tell(tick))
		}
		a.heldTicks = nil
	}
	return a, tea.Batch(cmd, a.deliverInput(), a.refresh())
}

// Close leaves the screen, and ends everything that the app waits for. Package
// terminal calls it however the program ends.
func (a *app) Close() {
	if !a.quitting && a.loading == nil { // or else it is closed already
		run(a.base().Close())
	}
	a.end()
}

// refresh brings the theme and the notice up to date. It tells each screen the window's
// size if the screen does not know it, or if another notice may leave it more or less room.
func (a *app) refresh() (cmd tea.Cmd) {
	if d := a.env.Display(); d != a.themed {
		a.env.Theme, a.themed = a.config.Theme.With(d.Glyphs, d.HighContrast), d
	}
	a.notice = cmp.Or(strings.Join(a.config.Library.Notices(), " "), a.notice)
	before := a.env.Notice
	a.env.Notice = a.fullNotice()
	for _, s := range []screen.Screen{a.screen, a.overlay} {
		if s != nil && (a.env.Notice != before || s.Size() != a.size) {
			_, resized := s.Update(a.size)
			cmd = tea.Batch(cmd, resized)
		}
	}
	return cmd
}

func (a *app) fits() bool { return views.Page{Width: a.size.Width, Height: a.size.Height}.Fits() }

func (a *app) fullNotice() string {
	notice := a.notice
	switch {
	case a.loading != nil && a.loading.slow:
		notice = "Opening…"
	case a.env.SaveError != nil:
		notice = "Games are not being saved: " + a.env.SaveError.Error()
	}
	if a.covered != nil {
		return strings.TrimSpace(a.covered.Status().Notice + " " + notice)
	}
	return notice
}

// top returns what the player is looking at: the overlay, or else the screen.
func (a *app) top() screen.Screen { return cmp.Or(a.overlay, a.screen) }

// tell passes a message that is not input to the screen, and to the game that it
// covers. A rematch that begins there ends the replay.
func (a *app) tell(msg tea.Msg) tea.Cmd {
	cmd := a.forward(a.screen, msg)
	if a.covered != nil {
		cmd = tea.Batch(cmd, a.forward(a.covered, msg))
	}
	if a.covered != nil && a.covered.Status().Unfinished {
		a.uncover()
	}
	return cmd
}

// View implements tea.Model.
func (a *app) View() string { return a.top().View() }

// Display implements display.Model.
func (a *app) Display() display.State {
	frame := screen.Frame(a.top())
	state := display.State{Text: frame.String(), Title: "warroom"}
	state.Mouse = !a.env.Display().NoMouse && !a.top().Status().ReleasesMouse
	state.CursorX, state.CursorY = frame.Cursor()
	if title := a.base().Status().Title; title != "" {
		state.Title = a.env.Theme.Redraw(title) + " - warroom"
	}
	return state
}
