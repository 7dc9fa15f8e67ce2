package match

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

// Start begins a match at this keyboard, or says why it cannot be played.
func Start(env *screen.Env, setup config.BattleshipSetup) (*Seat, Opponent, error) {
	kind := record.Kind(setup.Opponent)
	switch command, isBot := strings.CutPrefix(string(setup.Opponent), config.BotPrefix); {
	case isBot:
		return startWithBot(env, setup, command)
	case setup.Opponent == config.Friend, setup.Opponent == "":
		kind = record.Person
	case kind.Computer():
		setup.Names[engine.Two] = cmp.Or(setup.Names[engine.Two], "Computer")
	default:
		return nil, nil, fmt.Errorf("there is no opponent %q at this keyboard", setup.Opponent)
	}
	m, err := newMatch(env, setup.Rules, setup.First, config.Players(setup.Names, kind))
	if err != nil {
		return nil, nil, err
	}
	m.sharedScreen = setup.SharedScreen
	if kind == record.Person {
		m.tipsAllowed = setup.Tips
	}
	seat, opponent := m.sitHere(env)
	return seat, opponent, nil
}

// Continue takes up a saved match at this keyboard. It may wait for the disk.
func Continue(env *screen.Env, game config.SavedGame) (*Seat, Opponent, error) {
	m, err := claimMatch(env, game)
	if err != nil {
		return nil, nil, err
	}
	seat, opponent := m.sitHere(env)
	return seat, opponent, nil
}

func (m *match) sitHere(env *screen.Env) (*Seat, Opponent) {
	seat := m.sit(engine.One)
	if m.day.Date != "" {
		return seat, &Nobody{passive{m}, m.day}
	}
	if m.header.Players[computerSeat].Kind.Program() {
		return seat, newComputer(m, env.Library)
	}
	return seat, &Friend{passive: passive{m}, SharedScreen: m.sharedScreen, seat: seat}
}
