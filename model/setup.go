package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

func nameRow(label string, names *[2]string, seat engine.Seat) row {
	return row{label: label, text: &names[seat], placeholder: engine.Names("", "")[seat], columns: engine.NameWidth}
}

func nameRows(s *Settings) []row {
	return []row{nameRow("First name", &s.Names, engine.One), nameRow("Second name", &s.Names, engine.Two)}
}

func openBattleshipSetup(e *env) (screen, tea.Cmd) {
	return newForm(e, sheet{
		title: "BATTLESHIP", detail: "set-up", button: "Start",
		rows:  nameRows,
		rules: func(Settings) []string { return battleshipRules(battleship.Classic()) },
		submit: func(f form) (screen, tea.Cmd) {
			return startBattleship(e, BattleshipSetup{Names: f.choices.Names, Rules: battleship.Classic()})
		},
	}), nil
}

func openWarSetup(e *env) (screen, tea.Cmd) {
	return newForm(e, sheet{
		title: "WAR", detail: "set-up", button: "Start",
		rows:  nameRows,
		rules: func(Settings) []string { return warRules(war.Standard()) },
		submit: func(f form) (screen, tea.Cmd) {
			return startWar(e, WarSetup{Names: f.choices.Names, Rules: war.Standard()})
		},
	}), nil
}
