package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/display"
	"example.com/warroom/model/internal/config"
)

// Env is what the screens of one app share. Only Init and Update change it.
type Env struct {
	config.Config
	Clock Clock
	// Display is what is in force: the saved choices, and over them those for this run.
	Display config.Display
	// Back is Esc, described by where it leads: a guest has no menu.
	Back key.Binding
	// Strokes is the recent history of keys and clicks. The app writes it.
	Strokes Strokes
	// SaveError says why saving fails, if it does. The app writes it.
	SaveError error

	games int // how many seeds have been handed out
}

// NewEnv returns the environment of a new app.
func NewEnv(c config.Config, clock Clock) *Env {
	c = config.WithDefaults(c)
	return &Env{Config: c, Clock: clock, Display: config.DisplayOf(c), Back: Bind("esc", "menu", "esc")}
}

// Bell rings the terminal's bell, unless it is turned off.
func (e *Env) Bell() tea.Cmd {
	if e.Display.NoBell {
		return nil
	}
	return func() tea.Msg { return display.Bell{} }
}

// Copy offers text to the terminal's clipboard.
func Copy(text string) tea.Cmd { return func() tea.Msg { return display.Copy{Text: text} } }

// PeekSeed returns the seed that NextSeed will return next.
func (e *Env) PeekSeed() engine.Seed { return e.Seed.Branch(e.games + 1) }

// NextSeed returns the seed for another game.
func (e *Env) NextSeed() engine.Seed {
	e.games++
	return e.Seed.Branch(e.games)
}

// SaveSettings changes the settings, for this run and the next.
func (e *Env) SaveSettings(change func(*config.Settings)) {
	change(&e.Settings)
	e.Settings = config.Tidy(e.Settings)
	e.Library.SaveSettings(e.Settings)
}

// UnsavedWarning is the LeaveWarning of an unfinished game: "" unless saving fails.
func (e *Env) UnsavedWarning() string {
	if e.SaveError == nil {
		return ""
	}
	return "It cannot be saved, so what you have played will be lost."
}
