package setup

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// warChoices is the set-up of a new game of War.
type warChoices struct {
	choices  screen.WarSetup
	asksName bool  // of the player on the left
	custom   bool  // the rules other than the length are on show
	lengths  []int // the round limits on offer
}

// NewWar returns the set-up, with the last choices made.
func NewWar(env *screen.Env) *screen.Form {
	last := env.Settings()
	s := &warChoices{
		choices:  screen.WarSetup{Names: last.Names, Rules: last.War, Players: last.WarPlayers},
		asksName: env.FixedName == nil,
		lengths:  []int{0, 25, 50, 100},
	}
	if rounds := s.choices.Rules.Rounds; !slices.Contains(s.lengths, rounds) { // it came from --rounds
		s.lengths = append(s.lengths, rounds)
	}
	s.custom = s.choices.Rules != s.standard()
	return screen.NewForm(env, screen.FormSpec{
		Title: "WAR", Detail: "set-up", Button: "Start", Rows: s.rows,
		Submit: func() (screen.Destination, error) { return screen.NewWar{Setup: s.setup()}, nil },
		Help:   func() screen.Help { return screen.Help{Topic: "set-up", Paragraphs: words.WarRules(s.setup().Rules)} },
	})
}

func (s *warChoices) rows() []screen.Row {
	rules := &s.choices.Rules
	rows := []screen.Row{screen.ChoiceRow(
		"Who plays", words.WarPlayers(s.choices.Players),
		&s.choices.Players, []int{0, 1, 2}, "just watch", "one player", "two players",
	)}
	if s.choices.Players == 1 {
		rows = append(rows, screen.NameRow("Your name", &s.choices.Names, engine.One))
	} else {
		rows = append(
			rows,
			screen.NameRow("Left player", &s.choices.Names, engine.One),
			screen.NameRow("Right player", &s.choices.Names, engine.Two),
		)
	}
	if !s.asksName {
		rows = slices.Delete(rows, 1, 2)
	}
	rows = append(rows, s.lengthRow(), screen.ChoiceRow(
		"Rules", "Custom changes wars, running out and won cards.",
		&s.custom, []bool{false, true}, "standard", "custom",
	))
	if !s.custom {
		return rows
	}
	return append(rows,
		screen.ChoiceRow(
			"In a war", words.FaceDown(*rules),
			&rules.FaceDown, []int{3, 1}, "3 cards down", "1 card down",
		),
		screen.ChoiceRow(
			"Running out", words.Short(*rules),
			&rules.Short, []war.Short{war.LastCard, war.Forfeit}, "last one fights", "you lose",
		),
		screen.ChoiceRow(
			"Won cards", words.Pickup(*rules),
			&rules.Pickup, []war.Pickup{war.Shuffled, war.InOrder}, "shuffled", "kept in order",
		),
	)
}

// standard returns the standard rules, at the length chosen.
func (s *warChoices) standard() war.Rules {
	rules := war.Standard()
	rules.Rounds = s.choices.Rules.Rounds
	return rules
}

// setup returns the choices in force. Custom rules are kept while they are folded away.
func (s *warChoices) setup() screen.WarSetup {
	setup := s.choices
	if !s.custom {
		setup.Rules = s.standard()
	}
	return setup
}

func (s *warChoices) lengthRow() screen.Row {
	var labels []string
	for _, rounds := range s.lengths {
		rules := s.setup().Rules
		rules.Rounds = rounds
		labels = append(labels, words.WarLength(rules, s.choices.Players))
	}
	hint := words.WarLengthHint(s.setup().Rules, s.choices.Players)
	return screen.ChoiceRow("Length", hint, &s.choices.Rules.Rounds, s.lengths, labels...)
}
