package player

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// sweeper is a bot that fires at each square in turn, unless it is told to fail.
type sweeper struct {
	fleetErr, shotsErr error
	beforeShot         func()
	placed             int
	endings            []engine.Outcome
}

func (*sweeper) Name() string { return "sweeper" }
func (*sweeper) Close()       {}
func (*sweeper) Meet(string)  {}

func (s *sweeper) Fleet(rules battleship.Rules, _ *rand.Rand) (battleship.Fleet, error) {
	s.placed++
	return inTopRows(rules), s.fleetErr
}

func (s *sweeper) Shots(view battleship.View) ([]battleship.Square, error) {
	if s.beforeShot != nil {
		s.beforeShot()
	}
	return nextSquare(view), s.shotsErr
}

func (s *sweeper) GameOver(view battleship.View) { s.endings = append(s.endings, view.Outcome) }

func nextSquare(view battleship.View) []battleship.Square {
	fired, _ := view.Tally(view.Seat)
	return []battleship.Square{battleship.At(fired/10, fired%10)}
}

// inTopRows returns a ship at the left of each row. A sweeper sinks the classic ones in 42 shots.
func inTopRows(rules battleship.Rules) (fleet battleship.Fleet) {
	for row, class := range rules.Fleet {
		fleet = append(fleet, battleship.Ship{Class: class, Head: battleship.At(row, 0)})
	}
	return fleet
}

var errBroken = errors.New("broke down")

func TestPlayOutNamesTheLoserAndTellsThoseWhoPlaced(t *testing.T) {
	for name, c := range map[string]struct {
		bots            [2]sweeper
		first, loser    engine.Seat
		forfeit         error
		resigned        bool
		toldOfTheEnding [2]bool
	}{
		"one is first":      {first: engine.One, loser: engine.Two, toldOfTheEnding: [2]bool{true, true}},
		"two is first":      {first: engine.Two, loser: engine.One, toldOfTheEnding: [2]bool{true, true}},
		"two cannot place":  {[2]sweeper{1: {fleetErr: errBroken}}, 0, 1, errBroken, false, [2]bool{true, false}},
		"neither can place": {[2]sweeper{{fleetErr: errBroken}, {fleetErr: errBroken}}, 1, 1, errBroken, false, [2]bool{}},
		"one cannot fire":   {[2]sweeper{{shotsErr: errBroken}}, 1, 0, errBroken, true, [2]bool{true, true}},
	} {
		game := battleship.New(battleship.Classic(), c.first)
		loser, forfeit := PlayOut(game, [2]Side{{Player: OfBot(&c.bots[0])}, {Player: OfBot(&c.bots[1])}})
		if loser != c.loser || !errors.Is(forfeit, c.forfeit) || game.Public().Resigned != c.resigned {
			t.Errorf("%s: loser %v, forfeit %v, resigned %v", name, loser, forfeit, game.Public().Resigned)
		}
		for seat, bot := range c.bots {
			var want []engine.Outcome
			if c.toldOfTheEnding[seat] {
				want = append(want, engine.WinFor(c.loser.Other()))
			}
			if !slices.Equal(bot.endings, want) {
				t.Errorf("%s: seat %d was told %v, want %v", name, seat, bot.endings, want)
			}
		}
	}
}

func TestSinkAloneCountsTheShots(t *testing.T) {
	rules, shooter := battleship.Classic(), Side{Player: OfBot(new(sweeper))}
	if shots, err := SinkAlone(rules, inTopRows(rules), shooter); shots != 42 || err != nil {
		t.Errorf("%d shots, %v", shots, err)
	}
	if _, err := SinkAlone(rules, inTopRows(rules)[:2], shooter); err == nil {
		t.Error("half a fleet was accepted")
	}
}
