package setup

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
)

// Challenge is the set-up of a challenge in a club.
type Challenge struct {
	*widget.Form
	choices library.Settings
	members []string
	typed   string // a name, or the start of one
}

// NewChallenge returns the set-up for a challenge to one of the members, or to anybody.
func NewChallenge(env *screen.Env, members []string) *Challenge {
	s := &Challenge{choices: env.Settings(), members: members}
	s.Form = widget.NewForm(env, widget.FormSpec{
		Title: "BATTLESHIP", Detail: "a challenge", Button: "Challenge", Rows: s.rows,
	})
	return s
}

// matches returns the members whom the typed text could mean.
func (s *Challenge) matches() []string {
	typed := strings.ToLower(strings.TrimSpace(s.typed))
	if i := slices.IndexFunc(s.members, func(name string) bool { return strings.ToLower(name) == typed }); i >= 0 {
		return s.members[i : i+1]
	}
	return slices.DeleteFunc(slices.Clone(s.members), func(name string) bool {
		return !strings.HasPrefix(strings.ToLower(name), typed)
	})
}

func (s *Challenge) rows() []widget.Row {
	whom := widget.Row{
		Label:       "Opponent",
		Text:        &s.typed,
		Placeholder: "anybody",
		Columns:     engine.NameWidth,
		Hint:        "No member's name begins like that.",
	}
	switch matches := s.matches(); {
	case len(matches) > 0:
		whom.Hint = "Type a name's start: " + words.SomeNames(matches, len(matches), 3)
	case s.typed == "":
		whom.Hint = "The next member to come can accept."
	}
	rules := rulesRows(&s.choices)
	chosen, _ := library.RulesOf(s.choices)
	if chosen.Salvo {
		const warning = "A salvo cannot be fired ahead: you take turns."
		rules[0].Hint, rules[len(rules)-1].Hint = warning, warning
	}
	rows := append([]widget.Row{whom}, rules...)
	for i := 0; i < len(rows) && chosen.Named().Name == library.Custom; i++ {
		rows[i].Hint = "Unrated. " + rows[i].Hint
	}
	return rows
}

// Update implements screen.Screen.
func (s *Challenge) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if !s.Handle(msg) {
		return nil, nil
	}
	rules, err := library.RulesOf(s.choices)
	if err != nil {
		s.Problem = words.Sentence(err)
		return nil, nil
	}
	name := strings.TrimSpace(s.typed)
	if matches := s.matches(); name != "" && len(matches) == 1 {
		name = matches[0]
	}
	return screen.NewChallenge{Name: name, Rules: rules}, nil
}

// Help implements screen.Screen.
func (s *Challenge) Help() screen.Help {
	rules, _ := library.RulesOf(s.choices) // even rules that cannot be played can be explained
	const challenge = "With no name, any member may accept. " +
		"You hide your fleet at once, and a toss gives the first shot."
	return screen.Help{Topic: "a challenge", Paragraphs: append([]string{challenge}, words.BattleshipRules(rules)...)}
}
