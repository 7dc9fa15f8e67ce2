// Package apptest plays the app in tests as a person would: with keys and clicks,
// reading the screen, on a clock that moves only when told to.
package apptest

import (
	"io"
	"slices"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

// App is what the constructors of package model return.
type App interface {
	tea.Model
	Display() display.State
}

// Player drives the app as a person would, and runs its commands in line. It
// knows only the screen and the saved games.
type Player struct {
	T       testing.TB
	App     App
	Clock   *Clock
	Library *Library
	Quit    bool      // the app has asked to end
	Effects []tea.Msg // what it has asked of the terminal

	config  screen.Config
	alarms  []alarm
	watches []signalWait
	late    *[]tea.Msg // if set, collects the results of commands instead of delivering them
}

// Play starts an app at a destination. The tweaks change what it is given.
func Play(t testing.TB, to screen.Destination, tweaks ...func(*screen.Config)) *Player {
	t.Helper()
	p, err := Open(t, to, tweaks...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Open is Play for a destination that may be refused.
func Open(t testing.TB, to screen.Destination, tweaks ...func(*screen.Config)) (*Player, error) {
	config := screen.Config{
		Theme:      Theme(termenv.TrueColor, false),
		Library:    NewLibrary(t),
		Server:     new(Server),
		Seed:       1,
		CanSuspend: true,
	}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	clock := newClock()
	config.Clock = clock
	app, err := start(config, to)
	if err != nil {
		return nil, err
	}
	library, _ := config.Library.(*Library) // a club's member has another
	p := Drive(t, app, clock, library)
	p.config = config
	return p, nil
}

// start opens the app. If the library is a club member's, it begins where their ssh command says.
func start(config screen.Config, to screen.Destination) (tea.Model, error) {
	if member, ok := config.Library.(membership.Member); ok {
		return model.NewInClub(config, member), nil
	}
	return model.New(config, to)
}

// Show starts an app on a screen that no destination opens, without motion. The screen has an Env of its own.
func Show(t testing.TB, kept library.Library, open func(*screen.Env) screen.Open) *Player {
	t.Helper()
	config := Bare()
	config.Library, config.Clock, config.Override.NoAnimation = kept, newClock(), true
	app, err := model.New(config, open(screen.NewEnv(config)))
	if err != nil {
		t.Fatal(err)
	}
	return Drive(t, app, config.Clock.(*Clock), nil)
}

// Drive takes over an app that was made with the given clock and library.
func Drive(t testing.TB, app tea.Model, clock *Clock, library *Library) *Player {
	p := &Player{T: t, App: app.(App), Clock: clock, Library: library}
	p.Run(p.App.Init())
	p.Notice()
	return p
}

// TicksDue returns how many ticks are on their way, besides one for midnight.
func (p *Player) TicksDue() int {
	if slices.ContainsFunc(p.alarms, func(a alarm) bool { return a.msg == screen.MidnightMsg{} }) {
		return len(p.alarms) - 1
	}
	return len(p.alarms)
}

// Bare returns the least that an app can be given.
func Bare() screen.Config {
	return screen.Config{Theme: Theme(termenv.Ascii, false), Library: library.None}
}

// Theme returns the theme of a terminal with the given colours.
func Theme(profile termenv.Profile, ascii bool) *draw.Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	if ascii {
		return draw.NewTheme(renderer, display.ASCII, false)
	}
	return draw.NewTheme(renderer, display.Unicode, false)
}

// Send delivers a message, and whatever follows from it at once.
func (p *Player) Send(msg tea.Msg) {
	_, cmd := p.App.Update(msg)
	p.Run(cmd)
	p.Notice()
}

// Notice does the background jobs, and delivers the messages whose signals have come.
func (p *Player) Notice() {
	for job := p.Clock.nextJob(); job != nil; job = p.Clock.nextJob() {
		job()
	}
	for i, w := range p.watches {
		select {
		case <-w.signal:
			p.watches = slices.Delete(p.watches, i, i+1)
			p.Send(w.msg)
			return
		default:
		}
	}
}

// Run runs a command and delivers its result.
func (p *Player) Run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.Run(cmd)
		}
	case display.Bell, display.Copy:
		p.Effects = append(p.Effects, msg)
	case alarm:
		p.alarms = append(p.alarms, msg)
		slices.SortStableFunc(p.alarms, func(a, b alarm) int { return a.at.Compare(b.at) })
	case signalWait:
		p.watches = append(p.watches, msg)
	case tea.QuitMsg:
		p.Quit = true
	default:
		if p.late != nil {
			*p.late = append(*p.late, msg)
			return
		}
		p.Send(msg)
	}
}

// Wait lets time pass, delivering the ticks that fall due.
func (p *Player) Wait(d time.Duration) {
	end := p.Clock.time.Add(d)
	for len(p.alarms) > 0 && !p.alarms[0].at.After(end) {
		due := p.alarms[0]
		p.alarms = p.alarms[1:]
		if due.at.After(p.Clock.time) { // the other player may have moved the clock on
			p.Clock.time = due.at
		}
		p.Send(due.msg)
	}
	p.Clock.time = end
}

// The screens that come before a game.
var (
	OpenMenu            = screen.ToMenu{}
	OpenBattleshipSetup = screen.ToBattleshipSetup{}
	OpenWarSetup        = screen.ToWarSetup{}
)

// Restart kills the app and starts another, with a new seed, on the same disk.
func (p *Player) Restart() *Player {
	p.Library.Crash()
	return Play(p.T, OpenMenu, p.Library.Use, func(c *screen.Config) { c.Seed, c.Override = 99, p.config.Override })
}

// Still is a tweak that turns motion off.
func Still(c *screen.Config) { c.Override.NoAnimation = true }
