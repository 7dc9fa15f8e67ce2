package model

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

func nameRow(label string, names *[2]string, seat engine.Seat) row {
	return row{label: label, text: &names[seat], placeholder: engine.Names("", "")[seat], columns: engine.NameWidth}
}

// choiceRow offers values for target, each under its label.
func choiceRow[T comparable](label, hint string, target *T, values []T, labels ...string) row {
	if labels == nil {
		for _, value := range values {
			labels = append(labels, fmt.Sprint(value))
		}
	}
	return row{label: label, hint: hint, options: labels, chosen: slices.Index(values, *target), choose: func(i int) { *target = values[i] }}
}

func openBattleshipSetup(e *env) (screen, tea.Cmd) {
	return newForm(e, sheet{
		title: "BATTLESHIP", detail: "set-up", button: "Start",
		rows: battleshipRows,
		rules: func(s Settings) []string {
			if s.Opponent == Remote {
				return append(battleshipRules(s.preset()), "Start opens the port and shows an ssh command to send to your friend. Only the code in it gets in.")
			}
			return battleshipRules(s.preset())
		},
		submit: func(f form) (screen, tea.Cmd) {
			s := f.choices
			if s.Opponent == Remote {
				setup := HostSetup{Name: s.Names[engine.One], Rules: s.preset(), Listen: cmp.Or(s.Listen, DefaultListen)}
				return submitHosting(f, func() (opener, error) { return hostNew(e, setup) })
			}
			setup := BattleshipSetup{Names: s.Names, Opponent: s.Opponent, Rules: s.preset(), SharedScreen: s.SharedScreen}
			if s.Opponent != Friend {
				setup.Names[engine.Two], setup.SharedScreen = "", false
			}
			return startBattleship(e, setup)
		},
	}), nil
}

var opponentHints = map[Opponent]string{
	Easy:   "A computer that fires at random, but follows up a hit.",
	Normal: "A computer that searches with care and follows lines.",
	Hard:   "Works out the odds, and learns from your saved games.",
	Remote: "You host; your friend needs nothing but ssh.",
	Friend: "Two people take turns at this keyboard.",
}

func battleshipRows(s *Settings) []row {
	var presets []string
	for _, rules := range battleship.Presets() {
		presets = append(presets, rules.Name)
	}
	rows := []row{
		choiceRow("Opponent", opponentHints[s.Opponent], &s.Opponent, opponents, "Easy", "Normal", "Hard", "Friend", "Friend over SSH"),
		choiceRow("Rules", presetWords(s.preset()), &s.Rules, presets),
		nameRow("Your name", &s.Names, engine.One),
	}
	if s.Opponent == Remote {
		return append(rows, listenRow(s))
	}
	if s.Opponent != Friend {
		return rows
	}
	watching := "One looks away while the other plays."
	if s.SharedScreen {
		watching = "Place in private, then watch both seas together."
	}
	return append(rows,
		nameRow("Their name", &s.Names, engine.Two),
		choiceRow("Screen", watching, &s.SharedScreen, []bool{false, true}, "pass it on", "shared"),
	)
}

func openWarSetup(e *env) (screen, tea.Cmd) {
	lengths := []int{0, 25, 50, 100}
	if !slices.Contains(lengths, e.Settings.War.Rounds) { // it came from --rounds
		lengths = append(lengths, e.Settings.War.Rounds)
	}
	return newForm(e, sheet{
		title: "WAR", detail: "set-up", button: "Start",
		rows:  func(s *Settings) []row { return warRows(s, lengths) },
		rules: func(s Settings) []string { return warRules(s.War) },
		submit: func(f form) (screen, tea.Cmd) {
			return startWar(e, WarSetup{Names: f.choices.Names, Rules: f.choices.War})
		},
	}), nil
}

func warRows(s *Settings, lengths []int) []row {
	rules := &s.War
	rounds := choiceRow("Rounds", lengthWords(*rules), &rules.Rounds, lengths)
	rounds.options[0] = "no limit"
	return []row{
		rounds,
		choiceRow("Face down", faceDownWords(*rules), &rules.FaceDown, []int{3, 1}),
		choiceRow("When short", shortWords(*rules), &rules.Short, []war.Short{war.LastCard, war.Forfeit}),
		choiceRow("Pickup", pickupWords(*rules), &rules.Pickup, []war.Pickup{war.Shuffled, war.InOrder}),
		nameRow("Left player", &s.Names, engine.One),
		nameRow("Right player", &s.Names, engine.Two),
	}
}
