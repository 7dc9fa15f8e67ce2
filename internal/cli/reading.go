package cli

import (
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/internal/terminal/input"
	"example.com/warroom/views"
)

// errGaveUp says that the player quit while the games were being read.
var errGaveUp = errors.New("gave up waiting")

// unlessGaveUp returns err, except that quitting is no failure.
func unlessGaveUp(err error) error {
	if errors.Is(err, errGaveUp) {
		return nil
	}
	return err
}

// whileReading runs work that reads every saved game. If that takes long enough
// to notice, a frame says so until it is done.
func (f screenFlags) whileReading(saved library.Display, work func()) error {
	const noticeable = 100 * time.Millisecond
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	select {
	case <-done:
		return nil
	case <-time.After(noticeable):
	}
	if terminal.Check() != nil { // the command itself reports that there is no terminal
		<-done
		return nil
	}
	display := library.Overridden(saved, f.override())
	frame := &reading{
		done: done,
		page: views.Page{
			Theme:  terminal.NewTheme(os.Getenv).With(display.Glyphs, display.HighContrast),
			Width:  80,
			Height: 24,
		},
	}
	if err := terminal.Run(frame); !frame.finished {
		return cmp.Or(err, errGaveUp)
	}
	return nil
}

var keyGiveUp = key.NewBinding(key.WithKeys("q", "ctrl+c"), key.WithHelp("q", "quit"))

// reading is the frame that shows until done is closed.
type reading struct {
	done     <-chan struct{}
	page     views.Page
	finished bool
}

type readMsg struct{}

// Init implements tea.Model.
func (r *reading) Init() tea.Cmd {
	return func() tea.Msg {
		<-r.done
		return readMsg{}
	}
}

// Update implements tea.Model.
func (r *reading) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		r.page.Width, r.page.Height = msg.Width, msg.Height
	case tea.KeyMsg:
		if key.Matches(input.Command(msg), keyGiveUp) {
			return r, tea.Quit
		}
	case readMsg:
		r.finished = true
		return r, tea.Quit
	}
	return r, nil
}

// View implements tea.Model.
func (r *reading) View() string {
	page := r.page
	if !page.Fits() {
		return page.TooSmall().String()
	}
	page.Keys = []key.Binding{keyGiveUp}
	return page.Question(views.Question{Title: "Reading saved games…", Text: "With so many, it takes a moment."}).String()
}
