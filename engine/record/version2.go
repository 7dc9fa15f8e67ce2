package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

const maxTips = 9999

// added is a field that version 2 added. It stays unparsed until the version is
// known, because in version 1 a field of that name is ignored, whatever it holds.
type added = json.RawMessage

// addedField returns a value as a field, which is left out if the value is zero.
func addedField[T bool | int | string | [2]bool | [2]int](value T) added {
	var zero T
	if value == zero {
		return nil
	}
	data, _ := json.Marshal(value) // these types cannot fail
	return data
}

func readAdded[T any](name string, field added, target *T) error {
	if field != nil && json.Unmarshal(field, target) != nil {
		return fmt.Errorf("the field %q has the wrong kind of value", name)
	}
	return nil
}

func readAddedPair[T bool | int](name string, field added, target *[2]T) error {
	var pair []T
	if err := readAdded(name, field, &pair); err != nil || pair == nil {
		return err
	}
	if len(pair) != len(target) {
		return fmt.Errorf("the field %q needs 2 values, not %d", name, len(pair))
	}
	*target = [2]T(pair)
	return nil
}

// oldestVersion returns the first version of the format that can hold the file.
func (f *file) oldestVersion() int {
	var fields []added
	if b := f.Battleship; b != nil {
		fields = []added{b.Rules.Size, b.Resigned, b.TipsAllowed, b.Tips, b.Daily, b.Practice}
	}
	if w := f.War; w != nil {
		fields = []added{w.Hands, w.Paused, w.Pending}
	}
	for seat, player := range f.Players {
		if !player.Kind.maySit(1, f.Game, engine.Seat(seat)) {
			return 2
		}
	}
	if slices.ContainsFunc(fields, func(field added) bool { return field != nil }) {
		return 2
	}
	return 1
}

// maySit reports whether a version of the format allows the kind in a seat.
func (k Kind) maySit(version int, game Game, seat engine.Seat) bool {
	second := seat == engine.Two
	switch {
	case k == Person:
		return true
	case version == 1:
		return game == BattleshipGame && second && (k == Guest || k == Easy || k == Normal || k == Hard)
	case game == WarGame:
		return second && k.Computer()
	default:
		return k.Program() || second && (k == Guest || k == Nobody)
	}
}

func (f *battleshipFile) readVersion2(b *Battleship) error {
	var resigner *int
	err := cmp.Or(
		readAdded("battleship.rules.size", f.Rules.Size, &b.Rules.Size),
		readAdded("battleship.resigned", f.Resigned, &resigner),
		readAddedPair("battleship.tips_allowed", f.TipsAllowed, &b.TipsAllowed),
		readAddedPair("battleship.tips", f.Tips, &b.Tips),
		readAdded("battleship.daily", f.Daily, &b.Daily),
		readAdded("battleship.practice", f.Practice, &b.Practice),
	)
	if b.Rules.Size == battleship.Side {
		b.Rules.Size = 0
	}
	if err != nil || resigner == nil {
		return err
	}
	if *resigner != 0 && *resigner != 1 {
		return fmt.Errorf("resigned is %d, not 0 or 1", *resigner)
	}
	b.Resigned, b.Resigner = true, engine.Seat(*resigner)
	return nil
}

func (f *warFile) readVersion2(w *War) error {
	return cmp.Or(
		readAdded("war.hands", f.Hands, &w.Hands),
		readAdded("war.paused", f.Paused, &w.Paused),
		readAdded("war.pending", f.Pending, &w.Pending),
	)
}

// checkTipsAndDaily says why the tips or the daily sea do not go with the rest
// of the record, or returns nil.
func (b *Battleship) checkTipsAndDaily(players [2]Player) error {
	daily, second := b.Daily != "", players[engine.Two].Kind
	switch {
	case min(b.Tips[0], b.Tips[1]) < 0 || max(b.Tips[0], b.Tips[1]) > maxTips:
		return fmt.Errorf("the tips are not two numbers from 0 to %d", maxTips)
	case (daily || second == Guest) && (b.Tips != [2]int{} || b.TipsAllowed != [2]bool{}):
		return errors.New("there are no tips against a guest or in a daily sea")
	case daily != (second == Nobody):
		return errors.New(`player 2 is of kind "nobody" in a daily sea, and in no other game`)
	case !daily && b.Practice:
		return errors.New("only a daily sea can be practice")
	case !daily:
		return nil
	case players[engine.One].Kind != Person:
		return errors.New("a daily sea is played by a person")
	case b.Rules.Named().Name != battleship.Classic().Name:
		return errors.New("a daily sea has the classic rules")
	}
	if _, err := time.Parse(time.DateOnly, b.Daily); err != nil {
		return fmt.Errorf("daily is %.20q, not a date like 2026-03-14", b.Daily)
	}
	return nil
}
