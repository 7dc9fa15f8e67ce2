// Package setup holds the forms that come before a game.
package setup

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
)

// Battleship is the set-up of a new game of Battleship.
type Battleship struct {
	*widget.Form
	choices config.Settings
}

// NewBattleship returns the set-up, with the last choices made.
func NewBattleship(env *screen.Env) *Battleship {
	s := &Battleship{choices: env.Settings}
	s.Form = widget.NewForm(env, widget.FormSpec{Title: "BATTLESHIP", Detail: "set-up", Button: "Start", Rows: s.rows})
	return s
}

var opponentHints = map[config.Opponent]string{
	config.Easy:   "A computer that fires at random, but follows up a hit.",
	config.Normal: "A computer that searches with care and follows lines.",
	config.Hard:   "Works out the odds, and learns from your saved games.",
	config.Remote: "You host; your friend needs nothing but ssh.",
	config.Friend: "Two people take turns at this keyboard.",
}

func (s *Battleship) rows() []widget.Row {
	c := &s.choices
	var presets []string
	for _, rules := range battleship.Presets() {
		presets = append(presets, rules.Name)
	}
	rows := []widget.Row{
		widget.ChoiceRow("Opponent", opponentHints[c.Opponent], &c.Opponent, config.Opponents(), "Easy", "Normal", "Hard", "Friend", "Friend over SSH"),
		widget.ChoiceRow("Rules", words.RulesInBrief(config.Preset(c.Rules)), &c.Rules, presets),
		widget.NameRow("Your name", &c.Names, engine.One),
	}
	switch c.Opponent {
	case config.Remote:
		return append(rows, listenRow(&c.Listen))
	case config.Friend:
		watching := "One looks away while the other plays."
		if c.SharedScreen {
			watching = "Place in private, then watch both seas together."
		}
		return append(rows,
			widget.NameRow("Their name", &c.Names, engine.Two),
			widget.ChoiceRow("Screen", watching, &c.SharedScreen, []bool{false, true}, "pass it on", "shared"),
		)
	default:
		return rows
	}
}

// Update implements screen.Screen.
func (s *Battleship) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if !s.Handle(msg) {
		return nil, nil
	}
	c, rules := s.choices, config.Preset(s.choices.Rules)
	if c.Opponent == config.Remote {
		return screen.NewHostedGame{Setup: config.HostSetup{Name: c.Names[engine.One], Rules: rules, Listen: cmp.Or(c.Listen, config.DefaultListen)}}, nil
	}
	if c.Opponent != config.Friend {
		c.Names[engine.Two], c.SharedScreen = "", false
	}
	return screen.NewBattleship{Setup: config.BattleshipSetup{Names: c.Names, Opponent: c.Opponent, Rules: rules, SharedScreen: c.SharedScreen}}, nil
}

// Help implements screen.Screen.
func (s *Battleship) Help() screen.Help {
	text := words.BattleshipRules(config.Preset(s.choices.Rules))
	if s.choices.Opponent == config.Remote {
		text = append(text, "Start opens the port and shows an ssh command to send to your friend. Only the code in it gets in.")
	}
	return screen.Help{Topic: "set-up", Paragraphs: text}
}
