package setup

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Challenge is the set-up of a challenge in a club.
type Challenge struct {
	*screen.Form
	choices library.Settings
	notice  func(battleship.Rules) string
	send    func(battleship.Rules) screen.Destination
}

// NewChallenge returns the set-up for a challenge to a member, or to anybody if the name
// is "". notice says if a game under some rules would be unrated, and send challenges under them.
func NewChallenge(
	env *screen.Env, name string, notice func(battleship.Rules) string, send func(battleship.Rules) screen.Destination,
) *Challenge {
	s := &Challenge{choices: env.Settings(), notice: notice, send: send}
	s.Form = screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "you v " + cmp.Or(name, "anybody"), Button: "Challenge", Rows: s.rows,
	})
	return s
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

// Draw implements screen.Screen. That the game is unrated is a notice, which shows wherever the focus is.
func (s *Challenge) Draw(page views.Page) layout.Frame {
	chosen, _ := library.RulesOf(s.choices)
	page.Notice = strings.TrimSpace(s.notice(chosen) + " " + page.Notice)
	return s.Form.Draw(page)
}

// Update implements tea.Model.
func (s *Challenge) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !s.Handle(msg) {
		return s, nil
	}
	rules, err := library.RulesOf(s.choices)
	if err != nil {
		s.Problem = words.Sentence(err)
		return s, nil
	}
	s.Env.ChangeSettings(func(last *library.Settings) { rememberRules(last, rules, "") })
	return s, s.GoTo(s.send(rules))
}

// View implements tea.Model.
func (s *Challenge) View() string { return screen.Frame(s).String() }

// Help implements screen.Screen.
func (s *Challenge) Help() screen.Help {
	rules, _ := library.RulesOf(s.choices) // even rules that cannot be played can be explained
	const challenge = "Any member may accept a challenge to anybody. " +
		"You hide your fleet at once, and a toss gives the first shot."
	return screen.Help{Topic: "a challenge", Paragraphs: append([]string{challenge}, words.BattleshipRules(rules)...)}
}
