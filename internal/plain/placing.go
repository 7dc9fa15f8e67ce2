package plain

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
)

// placement matches a square and a direction, such as "a1 h" or "a1 down".
var placement = regexp.MustCompile(`^(.+?)[ ,]*(?:(h|horizontal|across|right)|v|vertical|down)$`)

// place carries out a line while the fleet is being placed.
func (b *battle) place(line string) error {
	const scatterBranch = 0
	rules, fleet := b.seen.Rules, b.seen.Fleet
	whole := len(fleet) == len(rules.Fleet)
	switch line {
	case "ready":
		if !whole {
			return errors.New("your fleet is not all placed. Type scatter to place the rest")
		}
		return b.seat.Confirm()
	case "undo":
		if len(b.history) == 0 {
			return errors.New("there is nothing to undo")
		}
		fleet, b.history = b.history[len(b.history)-1], b.history[:len(b.history)-1]
		b.say("Taken back.")
		return b.seat.Arrange(fleet)
	case "previous":
		previous := history.PreviousFleet(b.Library, b.seen.Players[b.seen.Seat], rules)
		if previous == nil {
			return history.ErrNoPreviousFleet
		}
		return b.arrange(previous, 0)
	case "scatter":
		if b.scatters++; whole {
			fleet = nil
		}
		scattered := rules.Scatter(b.Seeds(0).Branch(scatterBranch).Branch(b.scatters).Rand(), fleet)
		if scattered == nil {
			return errors.New("the rest of the fleet does not fit. Type undo")
		}
		return b.arrange(scattered, len(fleet))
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
	return b.arrange(append(slices.Clip(fleet), ship), len(fleet))
}

// arrange replaces the fleet in a way that can be undone, and tells where the ships after the kept ones lie.
func (b *battle) arrange(fleet battleship.Fleet, kept int) error {
	if err := b.seat.Arrange(fleet); err != nil {
		return err
	}
	b.history = append(b.history, b.seen.Fleet)
	for _, ship := range fleet[kept:] {
		b.say("%s.", describe(ship))
	}
	level, whole := b.seen.Players[b.seen.Seat.Other()].Kind, len(fleet) == len(b.seen.Rules.Fleet)
	if whole && coach.Learns(level) && coach.Seen(fleet, history.FleetsOf(b.Library, b.name())) {
		b.say("%s", words.SeenBefore(level))
	}
	return nil
}
