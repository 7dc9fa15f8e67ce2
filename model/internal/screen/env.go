package screen

import (
	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/engine"
	"example.com/warroom/model/internal/config"
)

// Env is what the screens of one app share. Only Init and Update change it.
type Env struct {
	config.Config
	Clock Clock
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
	return &Env{Config: config.WithDefaults(c), Clock: clock, Back: Bind("esc", "menu", "esc")}
}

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
