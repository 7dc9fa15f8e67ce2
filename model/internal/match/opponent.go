package match

import (
	"cmp"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

// Opponent is whoever sits in the other seat: a *Friend at this keyboard, the
// *Computer, a *Bot, a *Guest over SSH or, seen from the guest's side, the
// *Host. In a daily sea it is *Nobody.
type Opponent interface {
	// Begin is called as each game is taken up, with a seed for that game.
	Begin(seed engine.Seed) tea.Cmd
	// TakeTurn is called when the screen starts to wait for the opponent.
	TakeTurn() tea.Cmd
	// Update sees every message. Any move that it makes arrives as an Event.
	Update(msg tea.Msg) tea.Cmd
	// Close is called when the screen leaves the match.
	Close()
}

// passive is embedded by the opponents that the program does not move for.
type passive struct{ match *match }

func (passive) Begin(engine.Seed) tea.Cmd { return nil }
func (passive) TakeTurn() tea.Cmd         { return nil }
func (passive) Update(tea.Msg) tea.Cmd    { return nil }
func (p *passive) Close()                 { p.match.close() }

// Friend is a second person at this keyboard.
type Friend struct {
	passive
	// SharedScreen means that both watch together once the fleets are placed.
	SharedScreen bool

	seat *Seat
}

// PassKeyboard moves the screen's Seat to the player who must act next. It is
// the only way for a screen to change whose secrets it holds.
func (f *Friend) PassKeyboard() {
	defer f.match.lock()()
	f.seat.seat = SeatToAct(f.match.game.Public())
}

// SeatToAct returns the seat that must act next when two share a keyboard.
func SeatToAct(game battleship.Public) engine.Seat {
	for _, seat := range engine.Seats() {
		if !game.Ready[seat] {
			return seat
		}
	}
	return game.Turn
}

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
