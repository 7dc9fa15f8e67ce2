package lobby

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
)

// Name asks a new member for their name, or a member for a new one.
type Name struct {
	*widget.Form
	env     *screen.Env
	member  membership.Identity
	next    screen.Destination
	typed   string
	offered string
	joined  bool
}

// NewName returns the question, whose answer leads to next.
func NewName(env *screen.Env, member membership.Identity, next screen.Destination) *Name {
	s := &Name{env: env, member: member, next: next}
	s.offered, s.joined = member.Name()
	spec := widget.FormSpec{Title: "THE CLUB", Detail: "welcome", Button: "Join", Rows: func() []widget.Row {
		return []widget.Row{{Label: "Your name", Text: &s.typed, Placeholder: s.offered, Columns: engine.NameWidth, Hint: "Type the name that the other members will see."}}
	}}
	if s.joined {
		spec.Detail, spec.Button = "a new name", "Rename"
	}
	s.Form = widget.NewForm(env, spec)
	return s
}

// Update implements screen.Screen.
func (s *Name) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if failed, ok := msg.(screen.FailedMsg); ok { // the name was taken, but not the next step
		return screen.ToMenu{Problem: failed.Err}, nil
	}
	if !s.Handle(msg) {
		return nil, nil
	}
	if err := s.member.SetName(cmp.Or(strings.TrimSpace(s.typed), s.offered)); err != nil {
		s.Problem = words.Sentence(err)
		return nil, nil
	}
	name, _ := s.member.Name()
	s.env.ChangeSettings(func(settings *library.Settings) { settings.Names[engine.One] = name })
	if game, ok := s.next.(screen.NewBattleship); ok {
		game.Setup.Names[engine.One] = name
		return game, nil
	}
	return s.next, nil
}

// Keys implements screen.Screen. Before joining there is no lobby to go back to.
func (s *Name) Keys() screen.KeyMap {
	keys := s.Form.Keys()
	if !s.joined && !s.Captures(tea.KeyMsg{}) {
		keys.Short = []key.Binding{keys.Short[0], screen.KeyQuit, screen.KeyHelp}
	}
	return keys
}

// Help implements screen.Screen.
func (*Name) Help() screen.Help {
	return screen.Help{Topic: "your name", Paragraphs: []string{"The club knows you by your SSH key, so there is no password. You can change your name later."}}
}
