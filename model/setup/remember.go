package setup

import (
	"cmp"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/screen"
)

// Remember saves the choices that a new game was started with, for the set-up
// to offer next time.
func Remember(env *screen.Env, to screen.Destination) {
	switch to := to.(type) {
	case screen.NewBattleship:
		env.ChangeSettings(func(s *library.Settings) {
			s.Names[engine.One] = to.Setup.Names[engine.One]
			if slices.Contains(library.Opponents(), to.Setup.Opponent) { // never a bot's command
				s.Opponent = to.Setup.Opponent
			}
			rememberRules(s, to.Setup.Rules, to.Setup.First)
			if to.Setup.Opponent == library.Friend {
				s.Names, s.SharedScreen, s.Tips = to.Setup.Names, to.Setup.SharedScreen, to.Setup.Tips
			}
		})
	case screen.NewHostedGame:
		env.ChangeSettings(func(s *library.Settings) {
			s.Names[engine.One], s.Opponent, s.Listen = to.Name, library.Remote, to.Listen
			rememberRules(s, to.Rules, to.First)
		})
	case screen.Daily:
		if to.Name != "" && env.FixedName == nil {
			env.ChangeSettings(func(s *library.Settings) { s.Names[engine.One] = to.Name })
		}
	case screen.NewWar:
		env.ChangeSettings(func(s *library.Settings) {
			s.Names[engine.One], s.War, s.WarPlayers = to.Setup.Names[engine.One], to.Setup.Rules, to.Setup.Players
			if s.WarPlayers != 1 { // the computer has the other seat
				s.Names = to.Setup.Names
			}
		})
	}
}

func rememberRules(s *library.Settings, rules battleship.Rules, first library.FirstShot) {
	s.Rules, s.First = rules.Name, cmp.Or(first, s.First)
	if rules.Name == library.Custom {
		s.House = library.HouseRulesOf(rules)
	}
}
