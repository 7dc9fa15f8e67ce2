// Package screen defines what a screen is, what it is given and where it can lead,
// and holds the components that several screens share, such as a form and a list.
package screen

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Screen is a Bubble Tea model that fills the window. Screens are pointers: Update
// changes the screen in place and returns it. Base implements most of the other methods.
//
// A screen's constructor may run in a command, so it must only read the Env.
type Screen interface {
	tea.Model
	// Draw lays the screen out. Unlike the text of View, a frame knows what lies under the mouse.
	Draw(page views.Page) layout.Frame
	Page() views.Page
	Size() tea.WindowSizeMsg
	Keys() KeyMap
	Help() Help

	// Captures reports whether the screen takes a key ahead of the app, as when
	// Esc must close a text field and q is only a letter.
	Captures(press tea.KeyMsg) bool
	// HoldsInput reports whether a key or a mouse event must wait for background
	// work. The app then queues it, with all the input that follows.
	HoldsInput(msg tea.Msg) bool

	// The app reads these two after each Update.
	Status() Status
	TakeDestination() Destination

	// Close is called on leaving. Whatever may wait, such as releasing a game, is in its command.
	Close() tea.Cmd
}

// Status is what the app needs to know of a screen.
type Status struct {
	Title         string // for the window
	Notice        string // must be seen even while a replay covers the screen
	LeaveWarning  string // what leaving now would cost
	Home          bool   // it is the screen that Esc leads back to
	Unfinished    bool   // it has a game that is not over
	ReleasesMouse bool   // it has text for the player to select
}

// State is one state of a screen that has several. Its Update returns an event, which
// is zero if nothing has happened, and the screen's method next says where that leads.
type State[Event comparable] interface {
	Update(msg tea.Msg) (Event, tea.Cmd)
	View(page views.Page) layout.Frame
	Keys() KeyMap
	Captures(press tea.KeyMsg) bool
}

// Help is the text that ? shows above a screen's keys.
type Help struct {
	Topic      string
	Paragraphs []string
}

// Frame draws a screen in its window, with its keys in the footer.
func Frame(s Screen) layout.Frame {
	page := s.Page()
	if !page.Fits() {
		return page.TooSmall()
	}
	page.Keys = s.Keys().Short
	return s.Draw(page)
}

// Base is embedded in every screen. It keeps the window's size and the
// destination, and has the defaults for the methods that few screens need.
type Base struct {
	Env *Env

	size        tea.WindowSizeMsg
	destination Destination
}

// Resize keeps the window's size, if msg brings it. Every Update begins with it.
func (b *Base) Resize(msg tea.Msg) {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		b.size = size
	}
}

// Size returns the size that Resize has kept, if any.
func (b *Base) Size() tea.WindowSizeMsg { return b.size }

// Page returns an empty page for the window, which is 80×24 until its size is known.
func (b *Base) Page() views.Page {
	size := cmp.Or(b.size, tea.WindowSizeMsg{Width: 80, Height: 24})
	return views.Page{Theme: b.Env.Theme, Width: size.Width, Height: size.Height, Notice: b.Env.Notice}
}

// GoTo asks the app to go to a destination as soon as Update returns. The command
// is always nil: while a real one ran, the next key could still reach this screen.
func (b *Base) GoTo(to Destination) tea.Cmd {
	b.destination = to
	return nil
}

// TakeDestination returns what GoTo was last given, once.
func (b *Base) TakeDestination() (to Destination) {
	to, b.destination = b.destination, nil
	return to
}

// Init starts nothing.
func (*Base) Init() tea.Cmd { return nil }

// Help has no text.
func (*Base) Help() Help { return Help{} }

// Captures takes no key.
func (*Base) Captures(tea.KeyMsg) bool { return false }

// HoldsInput holds nothing.
func (*Base) HoldsInput(tea.Msg) bool { return false }

// Status has nothing to report.
func (*Base) Status() Status { return Status{} }

// Close has nothing to close.
func (*Base) Close() tea.Cmd { return nil }
