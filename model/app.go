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
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// app is the root model. It owns the window and the keys that work everywhere,
// and passes everything else to its screen.
type app struct {
	*dependencies
	screen        screen.Screen
	overlay       screen.Overlay // covers the screen, if set
	covered       screen.Screen  // the game under the screen, if that is its replay
	backStack     backStack
	keyHome       key.Binding // Esc, when it leads home
	first         tea.Cmd
	width, height int
	noMenu        bool // a guest's app ends where another would show the menu

	theme  *draw.Theme     // the terminal's, changed by the settings
	themed library.Display // the settings that theme was made for
	notice string          // from the library, until the next key

	loading   *loading
	heldInput []tea.Msg        // keys and clicks that wait for the screen, oldest first
	heldTicks []screen.TickMsg // those that came while the screen was out of sight
	quitting  bool
	endWork   context.CancelFunc // ends env.Context
}

func newApp(deps *dependencies, first screen.Screen) *app {
	// The usual size stands until Bubble Tea reports one, which it may never do.
	a := &app{
		dependencies: deps,
		screen:       first,
		keyHome:      deps.env.Back,
		theme:        deps.config.Theme,
		width:        80,
		height:       24,
	}
	a.env.Context, a.endWork = context.WithCancel(a.life)
	a.first = tea.Batch(first.Init(), a.watchSaving(), a.awaitMidnight(), a.awaitCall())
	a.refresh()
	return a
}

type (
	// savingChangedMsg says that saving has begun to fail, or works again.
	savingChangedMsg struct{}
	// readyToSuspendMsg ends the pause in which a guest is told of a suspension.
	readyToSuspendMsg struct{}
)

func (a *app) watchSaving() tea.Cmd {
	changed, err := a.kept.Trouble()
	a.env.SaveError = err
	return a.env.Clock.When(changed, savingChangedMsg{})
}

func (a *app) awaitMidnight() tea.Cmd {
	return a.env.Clock.After(screen.UntilMidnight(a.env.Clock.Now()), screen.MidnightMsg{})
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
	case screen.MidnightMsg:
		cmd = a.awaitMidnight()
	case calledMsg:
		cmd = tea.Batch(a.env.Bell(), a.awaitCall())
	case openedMsg:
		cmd = a.arrive(msg)
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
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
	if a.overlay == nil && a.page().Fits() {
		for _, tick := range a.heldTicks {
			cmd = tea.Batch(cmd, a.tell(tick))
		}
		a.heldTicks = nil
	}
	cmd = tea.Batch(cmd, a.deliverHeldInput())
	a.refresh()
	return a, cmd
}

// Close leaves the screen, and ends everything that the app waits for. Package
// terminal calls it however the program ends.
func (a *app) Close() {
	if !a.quitting && a.loading == nil { // or else it is closed already
		a.closeScreen()
	}
	a.end()
}

// refresh brings what is derived from the settings, the library and the window
// up to date.
func (a *app) refresh() {
	if d := a.env.Display(); d != a.themed {
		a.theme, a.themed = a.config.Theme.With(d.Glyphs, d.HighContrast), d
	}
	a.notice = cmp.Or(strings.Join(a.kept.Notices(), " "), a.notice)
	if resizer, ok := a.top().(screen.Resizer); ok {
		resizer.Resize(a.page())
	}
}

// top returns what the player is looking at: the overlay, or else the screen.
func (a *app) top() screen.Overlay {
	if a.overlay != nil {
		return a.overlay
	}
	return a.screen
}

// tell passes a message that is not input to the screen, and to the game that it
// covers. A rematch that begins there ends the replay.
func (a *app) tell(msg tea.Msg) tea.Cmd {
	cmd := a.forward(a.screen, msg)
	if a.covered != nil {
		cmd = tea.Batch(cmd, a.forward(a.covered, msg))
	}
	if unfinished(a.covered) {
		a.uncover()
	}
	return cmd
}

// View implements tea.Model.
func (a *app) View() string { return a.frame().String() }

// Display implements display.Model.
func (a *app) Display() display.State {
	frame := a.frame()
	releaser, ok := a.screen.(screen.MouseReleaser)
	released := ok && a.overlay == nil && releaser.ReleasesMouse()
	state := display.State{Text: frame.String(), Mouse: !a.env.Display().NoMouse && !released}
	state.CursorX, state.CursorY = frame.Cursor()
	state.Title = "warroom"
	if titler, ok := a.base().(screen.Titler); ok && titler.Title() != "" {
		state.Title = a.theme.Redraw(titler.Title()) + " - warroom"
	}
	return state
}

func (a *app) page() views.Page {
	page := views.Page{Theme: a.theme, Width: a.width, Height: a.height, Notice: a.notice}
	switch {
	case a.loading != nil && a.loading.slow:
		page.Notice = "Reading saved games…"
	case a.env.SaveError != nil:
		page.Notice = "Games are not being saved: " + a.env.SaveError.Error()
	}
	if game, ok := a.covered.(screen.Noticer); ok {
		page.Notice = strings.TrimSpace(game.Notice() + " " + page.Notice)
	}
	return page
}

func (a *app) frame() layout.Frame {
	page := a.page()
	if !page.Fits() {
		return page.TooSmall()
	}
	page.Keys = a.top().Keys().Short
	return a.top().View(page)
}
