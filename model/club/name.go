package club

import (
	"cmp"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// longestHold is how long keys wait for a name to be saved. After that the form answers them again.
const longestHold = 500 * time.Millisecond

// Name asks a new member for their name, or a member for a new one.
type Name struct {
	*screen.Form
	member  membership.Identity
	next    screen.Destination
	typed   string
	offered string
	joined  bool

	saving screen.Request[error]
	hold   screen.Timer // runs while keys are held back for the next screen
}

// newNameForm returns the question, whose answer leads to next.
func newNameForm(env *screen.Env, member membership.Identity, next screen.Destination) *Name {
	s := &Name{member: member, next: next}
	s.offered, s.joined = member.Name()
	hint := "Type the name that the other members will see."
	spec := screen.FormSpec{Title: "THE CLUB", Detail: "welcome", Button: "Join", Rows: func() []screen.Row {
		return []screen.Row{{
			Label:       "Your name",
			Text:        &s.typed,
			Placeholder: s.offered,
			Columns:     engine.NameWidth,
			Hint:        hint,
		}}
	}}
	if s.joined {
		spec.Detail, spec.Button = "a new name", "Rename"
	} else {
		hint += " " + membership.AlreadyJoined
	}
	s.Form = screen.NewForm(env, spec)
	return s
}

// Update implements tea.Model.
func (s *Name) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if failed, ok := msg.(screen.FailedMsg); ok { // the name is saved, but the next screen did not open
		return s, s.GoTo(screen.ToMenu{Problem: failed.Err})
	}
	if err, ok := s.saving.Answer(msg); ok {
		s.hold.Stop()
		s.Problem = words.Sentence(err)
		if err != nil {
			return s, nil
		}
		return s, s.GoTo(s.onward())
	}
	var cmd tea.Cmd
	if s.hold.Fired(msg) {
		s.hold.Stop()
	} else if s.Handle(msg) && !s.saving.Waiting() {
		cmd = tea.Batch(s.hold.Start(s.Env.Clock, longestHold), s.save())
	}
	if s.saving.Waiting() && !s.hold.Running() {
		s.Problem = "Waiting for the club…"
	}
	return s, cmd
}

// View implements tea.Model.
func (s *Name) View() string { return screen.Frame(s).String() }

// save gives the club the name in a command, because its database may be busy.
func (s *Name) save() tea.Cmd {
	env, member, name := s.Env, s.member, cmp.Or(strings.TrimSpace(s.typed), s.offered)
	return s.saving.Ask(func() error {
		if err := member.SetName(name); err != nil {
			return err
		}
		// The member may have left this screen by now, and the set-ups still need the name.
		saved, _ := member.Name()
		env.ChangeSettings(func(settings *library.Settings) { settings.Names[engine.One] = saved })
		return nil
	})
}

// onward returns where to go once the name is saved.
func (s *Name) onward() screen.Destination {
	if game, ok := s.next.(screen.NewBattleship); ok {
		game.Setup.Names[engine.One], _ = s.member.Name()
		return game
	}
	return s.next
}

// HoldsInput implements screen.Screen.
func (s *Name) HoldsInput(tea.Msg) bool { return s.hold.Running() }

// Keys implements screen.Screen. Before joining there is no lobby to go back to.
func (s *Name) Keys() screen.KeyMap {
	keys := s.Form.Keys()
	if !s.joined && !s.Typing() {
		keys.Short = []key.Binding{keys.Short[0], screen.KeyQuit, screen.KeyHelp}
	}
	return keys
}

// Help implements screen.Screen.
func (*Name) Help() screen.Help {
	return screen.Help{
		Topic: "your name",
		Paragraphs: []string{"The club knows you by your SSH key, so there is no password. " +
			"You can change your name later."},
	}
}
