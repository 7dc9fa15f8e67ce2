package setup

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Challenge is the set-up of a challenge in a club.
type Challenge struct {
	*screen.Form
	choices  library.Settings
	opponent membership.Profile // zero for anybody
}

// LoadChallenge returns the set-up for a challenge to a member, or to anybody if the
// name is "". It may wait for the database.
func LoadChallenge(env *screen.Env, member membership.Games, name string) (s *Challenge, err error) {
	s = &Challenge{choices: env.Settings()}
	if name != "" {
		s.opponent, err = member.Profile(name)
	}
	s.Form = screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "you v " + cmp.Or(name, "anybody"), Button: "Challenge", Rows: s.rows,
	})
	return s, err
}

func (s *Challenge) rows() []screen.Row {
	rows := rulesRows(&s.choices)
	chosen, _ := library.RulesOf(s.choices)
	if chosen.Salvo {
		const warning = "A salvo cannot be fired ahead: you take turns."
		rows[0].Hint, rows[len(rows)-1].Hint = warning, warning
	}
	return rows
}

// View implements screen.Screen. That the game is unrated is a notice, which shows wherever the focus is.
func (s *Challenge) View(page views.Page) layout.Frame {
	chosen, _ := library.RulesOf(s.choices)
	page.Notice = strings.TrimSpace(s.opponent.UnratedNotice(chosen) + " " + page.Notice)
	return s.Form.View(page)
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
	return screen.NewChallenge{Name: s.opponent.Name, Rules: rules}, nil
}

// Help implements screen.Screen.
func (s *Challenge) Help() screen.Help {
	rules, _ := library.RulesOf(s.choices) // even rules that cannot be played can be explained
	const challenge = "Any member may accept a challenge to anybody. " +
		"You hide your fleet at once, and a toss gives the first shot."
	return screen.Help{Topic: "a challenge", Paragraphs: append([]string{challenge}, words.BattleshipRules(rules)...)}
}
