package setup

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
)

// War is the set-up of a new game of War.
type War struct {
	*widget.Form
	choices config.WarSetup
	lengths []int // the round limits on offer
}

// NewWar returns the set-up, with the last choices made.
func NewWar(env *screen.Env) *War {
	s := &War{choices: config.WarSetup{Names: env.Settings.Names, Rules: env.Settings.War}, lengths: []int{0, 25, 50, 100}}
	if rounds := s.choices.Rules.Rounds; !slices.Contains(s.lengths, rounds) { // it came from --rounds
		s.lengths = append(s.lengths, rounds)
	}
	s.Form = widget.NewForm(env, widget.FormSpec{Title: "WAR", Detail: "set-up", Button: "Start", Rows: s.rows})
	return s
}

func (s *War) rows() []widget.Row {
	rules := &s.choices.Rules
	rounds := widget.ChoiceRow("Rounds", words.Length(*rules), &rules.Rounds, s.lengths)
	rounds.Options[0] = "no limit"
	return []widget.Row{
		rounds,
		widget.ChoiceRow("Face down", words.FaceDown(*rules), &rules.FaceDown, []int{3, 1}),
		widget.ChoiceRow("When short", words.Short(*rules), &rules.Short, []war.Short{war.LastCard, war.Forfeit}),
		widget.ChoiceRow("Pickup", words.Pickup(*rules), &rules.Pickup, []war.Pickup{war.Shuffled, war.InOrder}),
		widget.NameRow("Left player", &s.choices.Names, engine.One),
		widget.NameRow("Right player", &s.choices.Names, engine.Two),
	}
}

// Update implements screen.Screen.
func (s *War) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if !s.Handle(msg) {
		return nil, nil
	}
	return screen.NewWar{Setup: s.choices}, nil
}

// Help implements screen.Screen.
func (s *War) Help() screen.Help {
	return screen.Help{Topic: "set-up", Paragraphs: words.WarRules(s.choices.Rules)}
}
