package setup

import (
	"cmp"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// NewChallenge returns the set-up for a challenge to a club's member, or to anybody if the name
// is "". notice says if a game under some rules would be unrated, and send challenges under them.
func NewChallenge(
	env *screen.Env, name string, notice func(battleship.Rules) string, send func(battleship.Rules) screen.Destination,
) *screen.Form {
	choices := env.Settings()
	return screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "you v " + cmp.Or(name, "anybody"), Button: "Challenge",
		Rows: func() []screen.Row { return challengeRows(&choices) },
		// That the game is unrated is a notice, which shows wherever the focus is.
		Amend: func(page *views.Page, _ *views.Form) {
			rules, _ := library.RulesOf(choices)
			page.Notice = strings.TrimSpace(notice(rules) + " " + page.Notice)
		},
		Submit: func() (screen.Destination, error) {
			rules, err := library.RulesOf(choices)
			if err != nil {
				return nil, err
			}
			env.ChangeSettings(func(last *library.Settings) { rememberRules(last, rules, "") })
			return send(rules), nil
		},
		Help: func() screen.Help {
			rules, _ := library.RulesOf(choices) // even rules that cannot be played can be explained
			const challenge = "Any member may accept a challenge to anybody. " +
				"You hide your fleet at once, and a toss gives the first shot."
			return screen.Help{Topic: "a challenge", Paragraphs: append([]string{challenge}, words.BattleshipRules(rules)...)}
		},
	})
}

func challengeRows(choices *library.Settings) []screen.Row {
	rows := rulesRows(choices)
	if chosen, _ := library.RulesOf(*choices); chosen.Salvo {
		const warning = "A salvo cannot be fired ahead: you take turns."
		rows[0].Hint, rows[len(rows)-1].Hint = warning, warning
	}
	return rows
}
