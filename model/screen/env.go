package screen

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/views/draw"
)

// Env is what the screens of one app share, and the one owner of its settings.
// It has no records: a screen that needs them is given them when it is opened.
type Env struct {
	Clock  Clock
	Games  library.Summaries
	Advise coach.Adviser
	Venue

	// The app writes these.

	Theme *draw.Theme
	// Notice is for the foot of every screen.
	Notice string
	// Context ends when the screen is left or the app ends.
	Context context.Context
	// Back is Esc, described by where it leads.
	Back key.Binding
	// Input is the recent history of keys and clicks.
	Input InputHistory
	// SaveError says why saving fails, if it does.
	SaveError error

	seed engine.Seed
	save func(library.Settings)

	mu       sync.Mutex // a screen may be opened in a command
	settings library.Settings
	display  library.Display
	games    int // how many seeds have been handed out
}

// Venue is what differs between playing on one's own machine and in a club.
type Venue struct {
	// FixedName returns the only name that the player may play under, which can change
	// from one call to the next. It is nil where players type their own names.
	FixedName func() string
	// Opponents are those that Battleship's set-up offers.
	Opponents []library.Opponent
	// CalendarHelp is what the daily sea's help says of the calendar.
	CalendarHelp string
	// ShareCommand prints a daily result. It is "" if the player cannot run commands here.
	ShareCommand string
}

var ownMachine = Venue{
	Opponents:    library.Opponents(),
	CalendarHelp: "Tab opens the calendar, with past days to practise. Somebody else can take their own attempt there.",
	ShareCommand: "warroom daily --share",
}

// NewEnv returns the environment of a new app.
func NewEnv(c Config) *Env {
	settings := library.Tidy(c.Settings)
	return &Env{
		Clock: c.Clock, Games: c.Library, Advise: coach.AdviserFor(c.Library), Venue: ownMachine,
		Theme: c.Theme, Context: context.Background(), Back: Bind("esc", "menu", "esc"),
		seed: c.Seed, save: c.Library.SaveSettings,
		settings: settings, display: library.Overridden(settings.Display, c.Override),
	}
}

// InputTime returns when the key or the click being handled came, however long it was queued.
func (e *Env) InputTime() time.Time { return e.Clock.Now().Add(-e.Input.Queued) }

// Settings returns the choices that were made last.
func (e *Env) Settings() library.Settings {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.settings
}

// ChangeSettings changes the settings, for this run and the next.
func (e *Env) ChangeSettings(change func(*library.Settings)) {
	e.mu.Lock()
	defer e.mu.Unlock()
	change(&e.settings)
	e.settings = library.Tidy(e.settings)
	e.save(e.settings)
}

// Display returns what is in force: the saved choices, and over them those for this run.
func (e *Env) Display() library.Display {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.display
}

// SetDisplay puts choices in force. It saves only those that differ from the
// ones in force before, so that a flag lasts for one run.
func (e *Env) SetDisplay(now library.Display) {
	e.ChangeSettings(func(s *library.Settings) {
		keepChange(&s.Display.Glyphs, e.display.Glyphs, now.Glyphs)
		keepChange(&s.Display.HighContrast, e.display.HighContrast, now.HighContrast)
		keepChange(&s.Display.NoAnimation, e.display.NoAnimation, now.NoAnimation)
		keepChange(&s.Display.NoMouse, e.display.NoMouse, now.NoMouse)
		keepChange(&s.Display.NoBell, e.display.NoBell, now.NoBell)
		e.display = now
	})
}

func keepChange[T comparable](saved *T, before, now T) {
	if now != before {
		*saved = now
	}
}

// NextSeed returns the seed for another game.
func (e *Env) NextSeed() engine.Seed {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.games++
	return e.seed.Branch(e.games)
}

// NextSeeds returns the seeds that NextSeed is going to return, counted from 0.
func (e *Env) NextSeeds() func(n int) engine.Seed {
	e.mu.Lock()
	defer e.mu.Unlock()
	next := e.games + 1
	return func(n int) engine.Seed { return e.seed.Branch(next + n) }
}

// Bell rings the terminal's bell, unless it is turned off.
func (e *Env) Bell() tea.Cmd {
	if e.Display().NoBell {
		return nil
	}
	return func() tea.Msg { return display.Bell{} }
}

// Copy offers text to the terminal's clipboard.
func Copy(text string) tea.Cmd { return func() tea.Msg { return display.Copy{Text: text} } }

// UnsavedWarning is the LeaveWarning of an unfinished game: "" unless saving fails.
func (e *Env) UnsavedWarning() string {
	if e.SaveError == nil {
		return ""
	}
	return "It cannot be saved, so what you have played will be lost."
}

// Person returns the name of whoever is at the keyboard: the one given, or else the last player's.
func (e *Env) Person(name string) string {
	if e.FixedName != nil {
		name = e.FixedName()
	}
	return library.PersonNamed(cmp.Or(name, e.Settings().Names[engine.One]))
}

// Today returns the date on the clock.
func (e *Env) Today() daily.Date { return daily.DateOf(e.Clock.Now()) }

// Practice returns today's practice for Person(name).
func (e *Env) Practice(kept library.Library, name string) coach.Practice {
	return coach.Practice{Library: kept, Name: e.Person(name), Today: e.Today()}
}
