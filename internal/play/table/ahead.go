package table

import (
	"errors"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Under every rule but salvo, what a player may fire at and what comes of it do
// not depend on the other's shots. So a shot can be answered at once, and wait
// in t.ahead until its turn comes. These methods need the lock.

// hunt returns a game in which a seat has fired all its shots so far, in turn
// and ahead, and nobody has fired back.
func (t *Table) hunt(seat engine.Seat) (*battleship.Game, error) {
	game := t.game.Public()
	var squares []battleship.Square
	for _, volley := range game.Volleys {
		if volley.Seat == seat {
			squares = append(squares, volley.Shots[0].Square)
		}
	}
	hunt, err := battleship.NewSolo(game.Rules, t.game.View(seat.Other()).Fleet)
	for _, square := range append(squares, t.ahead[seat]...) {
		if err == nil {
			_, err = hunt.Fire(engine.One, square)
		}
	}
	return hunt, err
}

func (t *Table) fireAhead(seat engine.Seat, squares []battleship.Square) error {
	hunt, err := t.hunt(seat)
	switch {
	case err != nil:
		return err
	case hunt.Public().Outcome.Over():
		return errors.New("you have sunk the whole fleet")
	}
	if _, err := hunt.Fire(engine.One, squares...); err != nil {
		return err
	}
	t.ahead[seat] = slices.Concat(t.ahead[seat], squares)
	return nil
}

// landShotsAhead fires the shots whose turns have come, each as a move of its own.
func (t *Table) landShotsAhead() {
	for {
		seat := t.game.Public().Turn
		if len(t.ahead[seat]) == 0 {
			return
		}
		err := t.move(func() error {
			square := t.ahead[seat][0]
			t.ahead[seat] = t.ahead[seat][1:]
			return t.fire(seat, square)
		})
		if err != nil {
			return
		}
		event := t.shotEvent(seat)
		for _, s := range t.subscriptions {
			if s.seated && s.seat == seat && event != GameEnded {
				s.tell(Landed)
			} else {
				s.tell(event)
			}
		}
	}
}

// addShotsAhead shows a seat what came of its own shots ahead.
func (t *Table) addShotsAhead(state *State) {
	seat := state.Seat
	state.FiresAhead = t.options.FiresAhead
	state.Replying = state.Turn != seat && len(t.ahead[state.Turn]) > 0
	if len(t.ahead[seat]) == 0 {
		return
	}
	hunt, err := t.hunt(seat)
	if err != nil {
		return // each was checked when it was fired
	}
	hunted := hunt.Public()
	state.Ahead, state.Seas[seat.Other()] = len(t.ahead[seat]), hunted.Seas[engine.Two]
	for _, volley := range hunted.Volleys[len(hunted.Volleys)-state.Ahead:] {
		state.Volleys = append(state.Volleys, battleship.Volley{Seat: seat, Shots: volley.Shots})
	}
}
