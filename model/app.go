package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// overlay is what the app shows in place of its screen.
type overlay uint8

const (
	noOverlay overlay = iota
	helping
	askingToLeave
	askingToQuit
)

// app is the root model. It owns the window and the keys that work everywhere.
type app struct {
	env     *env
	screen  screen
	overlay overlay
	size    tea.WindowSizeMsg
	first   tea.Cmd
	// held keeps the ticks that came while the screen was out of sight. Play
	// moves only on ticks, so holding them is all that it takes to wait.
	held []tickMsg
	// ahead keeps the keys that came while the next screen was loading.
	ahead []tea.KeyMsg
	// next is where leaving leads, if not to the menu.
	next     opener
	quitting bool
}

func openApp(e *env, open opener) app {
	e.Settings = e.Settings.tidied()
	a := app{env: e}
	a.screen, a.first = open(e)
	a.first = tea.Batch(a.first, e.watchTrouble())
	return a
}

// Init implements tea.Model.
func (a app) Init() tea.Cmd { return a.first }

// Update implements tea.Model.
func (a app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if a.quitting {
		return a, nil
	}
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case troubleMsg:
		cmd = a.env.watchTrouble()
	case leaveMsg:
		a.next = msg.open
		cmd = a.request(askingToLeave)
	case loadedMsg:
		a.screen, cmd = msg.open(a.env)
		ahead := a.ahead
		a.ahead = nil
		for _, press := range ahead {
			cmd = tea.Batch(cmd, a.press(press))
		}
	case tea.WindowSizeMsg:
		a.size = msg
	case tea.KeyMsg:
		cmd = a.press(msg)
	case tea.MouseMsg:
		cmd = a.point(msg)
	case tickMsg:
		a.held = append(a.held, msg)
	default:
		cmd = a.forward(msg)
	}
	if a.inSight() {
		for _, tick := range a.held {
			cmd = tea.Batch(cmd, a.forward(tick))
		}
		a.held = nil
	}
	return a, cmd
}

func (a *app) inSight() bool { return a.overlay == noOverlay && a.page().Fits() }

func (a *app) forward(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	a.screen, cmd = a.screen.Update(msg)
	return cmd
}

func (a *app) press(press tea.KeyMsg) tea.Cmd {
	catcher, ok := a.screen.(catcher)
	caught := ok && a.overlay == noOverlay && catcher.catches(press)
	_, waiting := a.screen.(loading)
	switch {
	case a.quitting:
		return nil
	case key.Matches(press, keyInterrupt):
		return a.quit()
	case waiting:
		a.ahead = append(a.ahead, press)
		return nil
	}
	a.env.lastStroke = strokeOf(press)
	switch {
	case key.Matches(press, keySuspend):
		if !a.env.CanSuspend {
			return nil
		}
		return tea.Batch(a.forward(suspendMsg{}), tea.Suspend)
	case !a.page().Fits():
		if key.Matches(press, keyQuit) && !caught && a.risk() == "" {
			return a.quit()
		}
		return nil
	case caught:
		return a.forward(press)
	case press.Paste:
		return nil
	case a.overlay != noOverlay:
		return a.answer(press)
	case key.Matches(press, keyHelp):
		a.overlay = helping
		return nil
	case key.Matches(press, keyQuit):
		return a.request(askingToQuit)
	case key.Matches(press, keyMenu):
		a.next = nil
		return a.request(askingToLeave)
	default:
		return a.forward(press)
	}
}

// answer handles a key on an overlay.
func (a *app) answer(press tea.KeyMsg) tea.Cmd {
	switch {
	case a.overlay == helping && key.Matches(press, keyQuit):
		return a.request(askingToQuit)
	case a.overlay == helping && key.Matches(press, keyCloseHelp), a.overlay != helping && key.Matches(press, keyNo):
		a.overlay = noOverlay
	case a.overlay != helping && key.Matches(press, keyYes):
		return a.depart(a.overlay)
	}
	return nil
}

func (a *app) point(mouse tea.MouseMsg) tea.Cmd {
	point := pointMsg{Target: a.frame().At(mouse.X, mouse.Y)}
	if mouse.Action == tea.MouseActionPress {
		point.button, a.env.lastStroke = mouse.Button, clickStroke
	}
	switch {
	case a.inSight():
		return a.forward(point)
	case point.clickedItem(0):
		return a.depart(a.overlay)
	case point.clickedItem(1), point.clicked() && a.overlay == helping:
		a.overlay = noOverlay
	}
	return nil
}

func (a *app) risk() string {
	if game, ok := a.screen.(game); ok {
		return game.risk()
	}
	return ""
}

// request leaves or quits, but asks first if that would cost something.
func (a *app) request(question overlay) tea.Cmd {
	if a.risk() != "" {
		a.overlay = question
		return nil
	}
	return a.depart(question)
}

// depart does what the question asks about.
func (a *app) depart(question overlay) tea.Cmd {
	a.overlay = noOverlay
	var cmd tea.Cmd
	switch _, atMenu := a.screen.(menu); {
	case question == askingToQuit:
		return a.quit()
	case a.next != nil:
		letGo(a.screen)
		a.screen, cmd = a.next(a.env)
	case !atMenu:
		a.screen, cmd = toMenu(a.env, a.screen)
	}
	return cmd
}

func (a *app) quit() tea.Cmd {
	letGo(a.screen)
	a.quitting = true
	return tea.Quit
}

// View implements tea.Model.
func (a app) View() string { return a.frame().String() }

func (a *app) page() views.Page {
	page := views.Page{Theme: a.env.Theme, Width: a.size.Width, Height: a.size.Height}
	if a.env.trouble != nil {
		page.Notice = "Games are not being saved: " + a.env.trouble.Error()
	}
	return page
}

// offered corrects a list of keys for what this app can really do.
func (a *app) offered(keys []key.Binding) []key.Binding {
	var offered []key.Binding
	for _, binding := range keys {
		switch {
		case binding.Help() == keySuspend.Help() && !a.env.CanSuspend:
		case binding.Help() == keyMenu.Help() && a.env.guest:
			offered = append(offered, meaning(keyMenu, "leave"))
		default:
			offered = append(offered, binding)
		}
	}
	return offered
}

func (a *app) frame() views.Frame {
	page := a.page()
	switch {
	case !page.Fits():
		return page.TooSmall()
	case a.overlay == noOverlay:
		page.Keys = a.offered(a.screen.footer())
		return a.screen.View(page)
	case a.overlay == helping:
		help := a.screen.help()
		help.Keys = a.offered(append(help.Keys, keyQuit, keySuspend))
		page.Keys = []key.Binding{keyCloseHelp}
		return page.Help(help)
	}
	verb := "Leave"
	if a.overlay == askingToQuit {
		verb = "Quit"
	}
	page.Keys = []key.Binding{keyYes, keyNo}
	return page.Question(views.Question{
		Title:   verb + " this game?",
		Text:    a.risk(),
		Buttons: []views.Button{{Label: verb, Key: "y"}, {Label: "Keep playing", Key: "n"}},
	})
}
