package plain

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

// placement matches a square and a direction, such as "a1 h" or "a1 down".
var placement = regexp.MustCompile(`^(.+?)[ ,]*(?:(h|horizontal|across|right)|v|vertical|down)$`)

// place carries out a line while the fleet is being placed.
func (b *battle) place(line string) error {
	rules, fleet := b.seen.Rules, b.seen.Fleet
	whole := len(fleet) == len(rules.Fleet)
	switch line {
	case "ready":
		if !whole {
			return errors.New("your fleet is not all placed. Type scatter to place the rest")
		}
		return b.seat.Confirm()
	case "undo":
		undone, err := b.draft.Undo(b.seen)
		if err == nil {
			err = b.seat.Arrange(undone.Fleet)
		}
		if err == nil {
			b.draft = undone
			b.say("Taken back.")
		}
		return err
	case "previous":
		previous, err := b.draft.Previous(b.seen, b.Library)
		if err != nil {
			return err
		}
		return b.arrange(previous, nil)
	case "scatter":
		return b.arrange(b.draft.Scatter(b.seen, b.Seeds(0)), fleet)
	}
	head, err := battleship.ParseSquare(placement.ReplaceAllString(line, "$1"))
	parts := placement.FindStringSubmatch(line)
	if parts == nil || whole || err != nil {
		b.notUnderstood(line, b.commands())
		return nil
	}
	ship := battleship.Ship{Class: rules.Fleet[len(fleet)], Head: head}
	if parts[2] == "" {
		ship.Orientation = battleship.Vertical
	}
	if err := rules.CheckPlacement(fleet, ship); err != nil {
		return fmt.Errorf("not a valid placement: %w", err)
	}
	return b.arrange(b.draft.Replace(b.seen, append(slices.Clip(fleet), ship)), fleet)
}

// arrange makes a change, and tells where the ships lie. It leaves out those of told, if they have all stayed.
func (b *battle) arrange(changed match.Draft, told battleship.Fleet) error {
	fleet := changed.Fleet
	if err := b.seat.Arrange(fleet); err != nil {
		return err
	}
	if b.draft = changed; len(told) >= len(fleet) || !slices.Equal(fleet[:len(told)], told) {
		told = nil
	}
	for _, ship := range fleet[len(told):] {
		b.say("%s.", describe(ship))
	}
	if len(fleet) == len(b.seen.Rules.Fleet) && coach.Seen(fleet, b.knownFleets()) {
		b.say("%s", words.SeenBefore(b.seen.Players[b.seen.Seat.Other()].Kind))
	}
	return nil
}

// knownFleets returns the player's fleets that the opponent may know.
func (b *battle) knownFleets() []battleship.Fleet {
	switch {
	case b.usedFleets != nil:
		return b.usedFleets()
	case coach.Learns(b.seen.Players[b.seen.Seat.Other()].Kind):
		return history.FleetsOf(b.Library, b.name())
	default:
		return nil
	}
}
