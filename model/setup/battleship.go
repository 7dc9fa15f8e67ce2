// Package setup holds the forms that come before a game.
package setup

import (
	"cmp"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// battleshipChoices is the set-up of a new game of Battleship.
type battleshipChoices struct {
	env     *screen.Env
	choices library.Settings
}

// NewBattleship returns the set-up with the last choices made.
func NewBattleship(env *screen.Env) *screen.Form {
	s := &battleshipChoices{env: env, choices: env.Settings()}
	s.choices.First = cmp.Or(s.choices.First, library.Toss)
	return screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "set-up", Button: "Start", Rows: s.rows, Amend: s.amend, Submit: s.submit, Help: s.help,
	})
}

var opponents = map[library.Opponent]struct{ label, hint string }{
	library.Easy:   {"Easy", "A computer that fires at random, but follows up a hit."},
	library.Normal: {"Normal", "A computer that searches with care and follows lines."},
	library.Hard:   {"Hard", "Works out the odds, and learns from your saved games."},
	library.Master: {"Master", "Expects a person, and reads your style as it plays."},
	library.Friend: {"Friend", "Two people take turns at this keyboard."},
	library.Remote: {"Over SSH", "Enter opens a port for a friend, who needs only ssh."},
}

func (s *battleshipChoices) rows() []screen.Row {
	c, env := &s.choices, s.env
	var labels []string
	for _, opponent := range env.Opponents {
		labels = append(labels, opponents[opponent].label)
	}
	rows := []screen.Row{screen.ChoiceRow("Opponent", opponents[c.Opponent].hint, &c.Opponent, env.Opponents, labels...)}
	if c.Opponent == library.Friend {
		rows = append(rows, screenRow(&c.SharedScreen))
	}
	rows = append(rows, rulesRows(c)...)
	rows = append(rows, screen.ChoiceRow(
		"First shot", "", &c.First, []library.FirstShot{library.Toss, library.FirstPlayer, library.SecondPlayer},
		"toss for it", "you", "your opponent",
	))
	if env.FixedName == nil {
		rows = append(rows, screen.NameRow("Your name", &c.Names, engine.One))
	}
	switch c.Opponent {
	case library.Remote:
		return append(rows, listenRow(&c.Listen))
	case library.Friend:
		return append(rows, screen.NameRow("Their name", &c.Names, engine.Two), screen.ChoiceRow(
			"Tips for", "A handicap: t shows that player a good square.", &c.Tips,
			[][2]bool{{}, {true, false}, {false, true}, {true, true}}, "nobody", "you", "them", "both",
		))
	default:
		return rows
	}
}

func screenRow(shared *bool) screen.Row {
	hint := "You see your own fleet, so one looks away each turn."
	if *shared {
		hint = "Both watch, with ships hidden: one press fewer a turn."
	}
	return screen.ChoiceRow("Screen", hint, shared, []bool{false, true}, "pass the keyboard", "share the screen")
}

func (s *battleshipChoices) submit() (screen.Destination, error) {
	c := s.choices
	rules, err := library.RulesOf(c)
	if c.Opponent == library.Remote {
		listen := cmp.Or(c.Listen, library.DefaultListen)
		return screen.NewHostedGame{Name: c.Names[engine.One], Rules: rules, First: c.First, Listen: listen}, err
	}
	if c.Opponent != library.Friend {
		c.Names[engine.Two], c.SharedScreen = "", false
	}
	return screen.NewBattleship{Setup: match.Setup{
		Names: c.Names, Opponent: c.Opponent, Rules: rules, First: c.First, SharedScreen: c.SharedScreen, Tips: c.Tips,
	}}, err
}

// amend has the button say if it opens a port, since Enter starts the game from any row.
func (s *battleshipChoices) amend(_ *views.Page, form *views.Form) {
	if s.choices.Opponent == library.Remote {
		form.Button = "Open a port to the network"
	}
}

func (s *battleshipChoices) help() screen.Help {
	rules, _ := library.RulesOf(s.choices) // even rules that cannot be played can be explained
	text := words.BattleshipRules(rules)
	if s.choices.Opponent == library.Remote {
		text = append(text, "Starting opens the port and shows an ssh command to send to your friend. "+
			"Only the code in it gets in.")
	}
	return screen.Help{Topic: "set-up", Paragraphs: text}
}
