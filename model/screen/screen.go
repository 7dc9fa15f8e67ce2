// Package screen defines what a screen is, what it is given, and where it can
// lead. Every other package of the model builds on it.
package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Screen is a model that fills the window. Screens are pointers: Update
// changes the screen in place, and View, Keys and Help change nothing.
//
// A screen's constructor may run in a command, so it must only read the Env.
// Init runs in the main loop, just before the screen is first shown.
type Screen interface {
	Overlay
	Init() tea.Cmd
	Help() Help
}

// Overlay is the part of a Screen that is enough to cover one, as the help does.
type Overlay interface {
	// Update returns nil to stay, or else where to go. The app goes there at
	// once, so the very next key already reaches the new screen.
	Update(msg tea.Msg) (Destination, tea.Cmd)
	View(page views.Page) layout.Frame
	Keys() KeyMap
}

// State is one state of a screen that has several. Each is a type in a file of
// its own. Its Update returns an event, which is zero if nothing has happened,
// and the screen's method next says which state each event leads to.
type State[Event comparable] interface {
	Update(msg tea.Msg) (Event, tea.Cmd)
	View(page views.Page) layout.Frame
	Keys() KeyMap
}

// Help is the text that ? shows above a screen's keys.
type Help struct {
	Topic      string
	Paragraphs []string
}

// KeyCapturer is a screen that sometimes takes keys ahead of the app, as when
// Esc must close a text field and q is only a letter.
type KeyCapturer interface {
	Captures(press tea.KeyMsg) bool
}

// Captures reports whether a screen, or a state of one, takes a key ahead of the app.
func Captures(s interface{ Keys() KeyMap }, press tea.KeyMsg) bool {
	capturer, ok := s.(KeyCapturer)
	return ok && capturer.Captures(press)
}

// InputHolder is a screen that sometimes waits a moment for background work, and
// would lose a key or a click meanwhile. The app holds that input back, with all
// that follows it, until the screen is ready.
type InputHolder interface {
	HoldsInput(msg tea.Msg) bool
}

// Closer is a screen that holds something open, such as a saved game or a port.
// The app closes it on leaving.
type Closer interface{ Close() }

// LeaveWarner says what leaving now would cost, or returns "" if nothing.
type LeaveWarner interface{ LeaveWarning() string }

// Home is the screen that Esc leads back to.
type Home interface{ IsHome() }

// Finisher is a screen whose game comes to an end.
type Finisher interface {
	Finished() bool
}

// Noticer is a screen with news that must be seen even while its replay covers it.
type Noticer interface {
	Notice() string
}

// Asker is a screen on which a slip of the finger could press a costly key.
type Asker interface {
	// AsksFirst returns the question that the app must ask before it acts on a key.
	AsksFirst(press tea.KeyMsg) (Question, bool)
}

// Question is answered with yes or no.
type Question struct {
	Title, Text string
	Yes         string // the label of the button that agrees
	No          string // the label of the other, if it is not "Keep playing"
}

// MouseReleaser is a screen that sometimes leaves the mouse to the terminal, so
// that text can be selected.
type MouseReleaser interface {
	ReleasesMouse() bool
}

// Resizer is a screen that scrolls, and so must know how much the window holds.
// The app calls it after every message.
type Resizer interface {
	Resize(page views.Page)
}

// Titler is a screen with news for the window's title.
type Titler interface {
	Title() string
}
