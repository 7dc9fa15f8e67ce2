package setup

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
)

// Practice asks whose practice to open, where several people play.
type Practice struct {
	*screen.Form
	name string
}

// NewPractice returns the question.
func NewPractice(env *screen.Env, to screen.WhosePractice) *Practice {
	s := &Practice{name: to.Name}
	s.Form = screen.NewForm(env, screen.FormSpec{Title: "PRACTICE", Button: "Start", Rows: func() []screen.Row {
		return []screen.Row{screen.ChoiceRow("Whose?", to.Name+" has positions to practise.", &s.name, to.Among)}
	}})
	return s
}

// Update implements tea.Model.
func (s *Practice) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !s.Handle(msg) {
		return s, nil
	}
	return s, s.GoTo(screen.ToPractice{Name: s.name})
}

// View implements tea.Model.
func (s *Practice) View() string { return screen.Frame(s).String() }

// Help implements screen.Screen.
func (*Practice) Help() screen.Help {
	return screen.Help{Topic: "practice", Paragraphs: []string{"Each person practises their own mistakes."}}
}
