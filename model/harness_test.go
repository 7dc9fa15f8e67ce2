package model

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/display"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// fakeClock lets a test decide when time passes. Its commands only describe a
// wait, which the player who runs them keeps.
type fakeClock struct{ time time.Time }

type signalWait struct {
	signal <-chan struct{}
	msg    tea.Msg
}

type alarm struct {
	at  time.Time
	msg tea.Msg
}

func (c *fakeClock) Now() time.Time { return c.time }

func (c *fakeClock) After(delay time.Duration, msg tea.Msg) tea.Cmd {
	return func() tea.Msg { return alarm{c.time.Add(delay), msg} }
}

func (c *fakeClock) When(signal <-chan struct{}, msg tea.Msg) tea.Cmd {
	return func() tea.Msg { return signalWait{signal, msg} }
}

// player drives the app as a person would, and runs its commands in line. It
// knows only the screen and the saved games.
type player struct {
	t       testing.TB
	app     *app
	clock   *fakeClock
	library *fakeLibrary
	alarms  []alarm
	watches []signalWait
	quit    bool
	effects []tea.Msg  // what it has asked of the terminal
	late    *[]tea.Msg // if set, collects the results of commands instead of delivering them
}

func theme(profile termenv.Profile, ascii bool) *views.Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	return views.NewTheme(renderer, ascii)
}

func play(t testing.TB, to screen.Destination, tweaks ...func(*Config)) *player {
	config := Config{Theme: theme(termenv.TrueColor, false), Library: newFakeLibrary(t), Server: new(fakeServer), Seed: 1, CanSuspend: true}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	clock := &fakeClock{time: time.Date(2026, time.March, 14, 15, 9, 0, 0, time.UTC)}
	model, err := start(screen.NewEnv(config, clock), to)
	if err != nil {
		t.Fatal(err)
	}
	return drive(t, model, clock, config.Library.(*fakeLibrary))
}

func drive(t testing.TB, model tea.Model, clock *fakeClock, library *fakeLibrary) *player {
	p := &player{t: t, app: model.(*app), clock: clock, library: library}
	p.run(p.app.Init())
	return p
}

func (p *player) send(msg tea.Msg) {
	_, cmd := p.app.Update(msg)
	p.run(cmd)
	p.notice()
}

// notice delivers the messages whose signals have come.
func (p *player) notice() {
	for i, w := range p.watches {
		select {
		case <-w.signal:
			p.watches = slices.Delete(p.watches, i, i+1)
			p.send(w.msg)
			return
		default:
		}
	}
}

func (p *player) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.run(cmd)
		}
	case display.Bell, display.Copy:
		p.effects = append(p.effects, msg)
	case alarm:
		p.alarms = append(p.alarms, msg)
		slices.SortStableFunc(p.alarms, func(a, b alarm) int { return a.at.Compare(b.at) })
	case signalWait:
		p.watches = append(p.watches, msg)
	case tea.QuitMsg:
		p.quit = true
	default:
		if p.late != nil {
			*p.late = append(*p.late, msg)
			return
		}
		p.send(msg)
	}
}

// pressSlowly presses keys whose commands take a long time, and returns a
// function that delivers their results.
func (p *player) pressSlowly(script string) (deliver func()) {
	var late []tea.Msg
	p.late = &late
	p.press(script)
	if p.late = nil; len(late) == 0 {
		p.t.Fatalf("%q started no command", script)
	}
	return func() {
		for _, msg := range late {
			p.send(msg)
		}
	}
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

// wait lets time pass, delivering the ticks that fall due.
func (p *player) wait(d time.Duration) {
	end := p.clock.time.Add(d)
	for len(p.alarms) > 0 && !p.alarms[0].at.After(end) {
		due := p.alarms[0]
		p.alarms = p.alarms[1:]
		if due.at.After(p.clock.time) { // the other player may have moved the clock on
			p.clock.time = due.at
		}
		p.send(due.msg)
	}
	p.clock.time = end
}

var namedKeys = map[string]tea.KeyType{
	"enter": tea.KeyEnter, "space": tea.KeySpace, "esc": tea.KeyEsc, "tab": tea.KeyTab, "backspace": tea.KeyBackspace,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "home": tea.KeyHome, "end": tea.KeyEnd,
	"ctrl+c": tea.KeyCtrlC, "ctrl+z": tea.KeyCtrlZ, "ctrl+u": tea.KeyCtrlU,
}

// press sends keys all at once. A word that names no key is typed letter by
// letter, and a dot is a pause long enough for any guard.
func (p *player) press(script string) {
	for _, word := range strings.Fields(script) {
		switch kind, named := namedKeys[word]; {
		case word == ".":
			p.wait(time.Second + time.Millisecond)
		case kind == tea.KeySpace:
			p.send(tea.KeyMsg{Type: kind, Runes: []rune{' '}})
		case named:
			p.send(tea.KeyMsg{Type: kind})
		default:
			for _, r := range word {
				p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
			}
		}
	}
}

func (p *player) paste(text string) {
	p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// find returns where text first appears on the screen.
func (p *player) find(text string) (x, y int) {
	p.t.Helper()
	p.expect(text)
	before, _, _ := strings.Cut(p.screen(), text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

func (p *player) mouse(x, y int, button tea.MouseButton) {
	action := tea.MouseActionPress
	if button == tea.MouseButtonNone {
		action = tea.MouseActionMotion
	}
	p.send(tea.MouseMsg{X: x, Y: y, Button: button, Action: action})
}

func (p *player) click(text string) {
	p.t.Helper()
	x, y := p.find(text)
	p.mouse(x, y, tea.MouseButtonLeft)
}

func (p *player) screen() string { return ansi.Strip(p.app.View()) }

func (p *player) shows(text string) bool { return strings.Contains(p.screen(), text) }

func (p *player) expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.t.Fatalf("no %q on the screen:\n%s", text, p.screen())
		}
	}
}

func (p *player) expectNo(text string) {
	p.t.Helper()
	if p.shows(text) {
		p.t.Fatalf("%q is on the screen:\n%s", text, p.screen())
	}
}

// expectRest checks that no tick is on its way once animations have had time to end.
func (p *player) expectRest() {
	p.t.Helper()
	if p.wait(3 * time.Second); len(p.alarms) > 0 {
		p.t.Fatalf("still ticking on:\n%s", p.screen())
	}
}
