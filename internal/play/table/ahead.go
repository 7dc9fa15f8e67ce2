package table

import (
	"errors"
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Under every rule but salvo, what a player may fire at and what comes of it do
// not depend on the other's shots. So a shot can be answered at once, and wait
// in the position until its turn comes.

// solo returns a one-sided game in which a seat has fired all its shots so far, in turn
// and ahead, and nobody has fired back.
func (p *position) solo(seat engine.Seat) (*battleship.Game, error) {
	game := p.game.Public()
	var squares []battleship.Square
	for _, volley := range game.Volleys {
		if volley.Seat == seat {
			squares = append(squares, volley.Shots[0].Square)
		}
	}
	solo, err := battleship.NewSolo(game.Rules, p.game.View(seat.Other()).Fleet)
	for _, square := range append(squares, p.ahead[seat]...) {
		if err == nil {
			_, err = solo.Fire(engine.One, square)
		}
	}
	return solo, err
}

func (p *position) fireAhead(seat engine.Seat, squares []battleship.Square) error {
	solo, err := p.solo(seat)
	switch {
	case err != nil:
		return err
	case solo.Public().Outcome.Over():
		return errors.New("you have sunk the whole fleet")
	}
	if _, err := solo.Fire(engine.One, squares...); err != nil {
		return err
	}
	p.ahead[seat] = slices.Concat(p.ahead[seat], squares)
	return nil
}

// withReplies returns a position, and then the position after each shot that
// was fired ahead and now has its turn.
func (p *position) withReplies() ([]*position, error) {
	steps := []*position{p}
	for seat := p.game.Public().Turn; len(p.ahead[seat]) > 0; seat = p.game.Public().Turn {
		square := p.ahead[seat][0]
		var err error
		if p, err = positionOf(p.saved()); err != nil {
			return nil, err
		}
		p.ahead[seat] = p.ahead[seat][1:]
		if err := p.fire(seat, square); err != nil {
			return nil, err
		}
		steps = append(steps, p)
	}
	return steps, nil
}

// announceLanding tells every subscriber of the latest shot, which was fired ahead and has now had its turn.
func (t *Table) announceLanding() {
	volleys := t.now.game.Public().Volleys
	shooter := volleys[len(volleys)-1].Seat
	event := t.now.shotEvent(shooter)
	for _, s := range t.subscriptions {
		if s.seated && s.seat == shooter && event != GameEnded {
			s.tell(Landed)
		} else {
			s.tell(event)
		}
	}
}

// addShotsAhead shows a seat what came of its own shots ahead.
func (p *position) addShotsAhead(state *State) {
	seat := state.Seat
	state.Replying = state.Turn != seat && len(p.ahead[state.Turn]) > 0
	if len(p.ahead[seat]) == 0 {
		return
	}
	solo, err := p.solo(seat)
	if err != nil {
		return // each was checked when it was fired
	}
	shown := solo.Public()
	state.Ahead, state.Seas[seat.Other()] = len(p.ahead[seat]), shown.Seas[engine.Two]
	for _, volley := range shown.Volleys[len(shown.Volleys)-state.Ahead:] {
		state.Volleys = append(state.Volleys, battleship.Volley{Seat: seat, Shots: volley.Shots})
	}
}

// LongestWait is how long a front end has a player wait for an opponent who is at the table.
const LongestWait = 30 * time.Second

// MayFire reports whether the seat's player is to aim, and not to wait. The table always
// takes a shot ahead, so waiting for somebody who is there is only a courtesy.
func (s State) MayFire(waitedEnough bool) bool {
	switch {
	case !s.Firing(), s.SunkAhead():
		return false
	case s.Turn == s.Seat:
		return true
	case !s.FiresAhead, s.Replying:
		return false
	default:
		return s.Ahead > 0 || s.Presence[s.Seat.Other()] != Present || waitedEnough
	}
}

// SunkAhead reports whether the seat has sunk the whole fleet by firing ahead.
func (s State) SunkAhead() bool {
	return s.Ahead > 0 && len(s.Seas[s.Seat.Other()].Wrecks) == len(s.Rules.Fleet)
}
