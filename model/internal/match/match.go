// Package match referees Battleship, and saves every move. It is the only
// holder of a whole game: a screen gets a Seat, which shows and moves one
// side, and an Opponent, which stands for the other.
package match

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

// Event is news for the screen that holds a seat.
type Event string

// The events of a match.
const (
	FleetChanged   Event = "fleet changed"   // this seat's ships moved
	FleetConfirmed Event = "fleet confirmed" // by this seat
	BattleBegan    Event = "battle began"    // the other seat confirmed the second fleet
	TurnKept       Event = "turn kept"       // a shot landed, and the shooter goes again
	TurnPassed     Event = "turn passed"     // a shot landed, and the other seat is to move
	GameEnded      Event = "game ended"      // a shot sank the last ship
	Resigned       Event = "resigned"
	RematchBegan   Event = "rematch began"
	GuestArrived   Event = "guest arrived"
)

// match is a run of games between the same two players. A host's screen and a
// guest's share it. Nothing waits while it is locked, so neither can hold up
// the other.
type match struct {
	clock        screen.Clock
	sharedScreen bool
	day          Day

	mu      sync.Mutex
	seats   []*Seat       // the handles in use, each with its own news
	changed chan struct{} // closed when there is news for a screen elsewhere
	closed  bool
	saves   *config.SaveHandle
	header  record.Header

	first       engine.Seat
	tossed      bool // first was chosen by a toss
	game        *battleship.Game
	tipsAllowed [2]bool // by the set-up; against the computer they always are
	tips        [2]int  // taken in this game
	tippedAt    int     // the number of the volley that the latest tip was for
	rematch     [2]bool // who has asked for one

	previous [2]battleship.Fleet // of the game before this one

	hostSuspended bool
	guest         Presence
	named         bool // the guest has given a name
}

// newMatch returns a match with empty seas, or says what is wrong with the rules.
func newMatch(env *screen.Env, rules battleship.Rules, first config.FirstShot, players [2]record.Player) (*match, error) {
	if rules.Name == "" && rules.Fleet == nil {
		rules = battleship.Classic()
	}
	rules.Name = cmp.Or(rules.Name, "custom")
	game := record.Record{Header: record.Header{Players: players}, Battleship: &record.Battleship{Rules: rules}}
	switch first {
	case config.FirstPlayer, "":
	case config.SecondPlayer:
		game.Battleship.First = engine.Two
	case config.Toss:
		game.Battleship.First = engine.Seat(env.PeekSeed().Branch(tossBranch).Rand().IntN(2))
	default:
		return nil, fmt.Errorf("the first shot goes to 1, 2 or toss, not %q", first)
	}
	m, err := restore(env, game, config.NewSaveHandle(env.Library))
	if err == nil {
		m.tossed = first == config.Toss
	}
	return m, err
}

// claimMatch takes up a saved game. It may wait for the disk.
func claimMatch(env *screen.Env, listed config.SavedGame) (*match, error) {
	game, saves, err := config.Claim(env.Library, listed)
	if err != nil {
		return nil, err
	}
	return restore(env, game, saves)
}

func restore(env *screen.Env, from record.Record, saves *config.SaveHandle) (*match, error) {
	moves := from.Battleship
	game, err := moves.Replay()
	if err != nil {
		saves.Release()
		return nil, err
	}
	return &match{
		clock: env.Clock, sharedScreen: moves.SharedScreen, changed: make(chan struct{}),
		day:   Day{daily.Date(moves.Daily), moves.Practice},
		saves: saves, header: from.Header, first: moves.First, game: game, tipsAllowed: moves.TipsAllowed, tips: moves.Tips,
		named: from.Players != hostedPlayers(from.Players[engine.One].Name, DefaultGuestName),
	}, nil
}

// lock locks the match, and returns the function that unlocks it.
func (m *match) lock() (unlock func()) {
	m.mu.Lock()
	return m.mu.Unlock
}

// sit returns a new handle on a seat.
func (m *match) sit(seat engine.Seat) *Seat {
	defer m.lock()()
	handle := &Seat{match: m, seat: seat}
	m.seats = append(m.seats, handle)
	return handle
}

func (m *match) close() {
	defer m.lock()()
	m.closed = true
	m.saves.Release()
	m.announce()
}

// The methods below need the lock.

// move makes a move and, unless it is refused, saves the game.
func (m *match) move(try func() error) error {
	if m.closed {
		return errors.New("the host has left")
	}
	if err := try(); err != nil {
		return err
	}
	m.save()
	return nil
}

func (m *match) fire(seat engine.Seat, squares []battleship.Square) error {
	err := m.move(func() error {
		_, err := m.game.Fire(seat, squares...)
		return err
	})
	switch game := m.game.Public(); {
	case err != nil:
	case game.Outcome.Over():
		m.announce(GameEnded)
	case game.Turn == seat:
		m.announce(TurnKept)
	default:
		m.announce(TurnPassed)
	}
	return err
}

func (m *match) allowsTips(seat engine.Seat) bool {
	kind := m.header.Players[engine.Two].Kind
	return kind.Program() || kind == record.Person && m.tipsAllowed[seat]
}

// startRematch clears both seas and lets the other player shoot first.
func (m *match) startRematch() {
	last := m.game.Public()
	m.previous = last.Revealed
	m.saves.Release()
	m.header.Score = m.header.Score.After(last.Outcome)
	m.first, m.tossed, m.rematch = m.first.Other(), false, [2]bool{}
	m.tips, m.tippedAt = [2]int{}, 0
	m.game = battleship.New(last.Rules, m.first)
	m.announce(RematchBegan)
}

func (m *match) record() record.Record {
	moves := record.OfBattleship(m.game, m.first)
	moves.SharedScreen, moves.TipsAllowed, moves.Tips = m.sharedScreen, m.tipsAllowed, m.tips
	moves.Daily, moves.Practice = string(m.day.Date), m.day.Practice
	return record.Record{Header: m.header, Battleship: moves}
}

func (m *match) save() {
	m.header.Played = m.clock.Now()
	m.saves.Save(m.record())
}

// announce gives the events to every seat, and wakes the screens that watch.
func (m *match) announce(events ...Event) {
	for _, seat := range m.seats {
		seat.news = append(seat.news, events...)
	}
	close(m.changed)
	m.changed = make(chan struct{})
}
