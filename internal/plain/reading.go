package plain

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
)

// readOut answers a line that asks how the game stands, and reports whether it was one.
func (b *battle) readOut(line string) bool {
	side := b.seen.Rules.Side()
	what, which, _ := strings.Cut(line, " ")
	column, _ := strconv.Atoi(which)
	switch {
	case !b.seen.Firing() && (line == "board" || what == "row" || what == "column" || what == "col"):
		b.say("That reads the other sea, where you have not fired yet. Type fleet to hear your own ships.")
	case what == "row" && len(which) == 1 && which[0] >= 'a' && int(which[0]-'a') < side:
		b.sayRow(int(which[0] - 'a'))
	case (what == "column" || what == "col") && column >= 1 && column <= side:
		b.say("Column %d: %s.", column, b.marks(func(i int) battleship.Square { return battleship.At(i, column-1) }))
	case what == "row" || what == "column" || what == "col":
		b.say("Rows are A to %c, and columns 1 to %d. Type row c or column 4.", 'A'+side-1, side)
	case line == "board":
		for row := range side {
			b.sayRow(row)
		}
	case line == "fleet" && !b.seen.Solo:
		b.sayFleet()
	case line == "ships":
		b.sayAfloat()
	default:
		return false
	}
	return true
}

func (b *battle) sayRow(row int) {
	b.say("Row %c: %s.", 'A'+row, b.marks(func(i int) battleship.Square { return battleship.At(row, i) }))
}

var markWords = map[battleship.Mark]string{
	battleship.Miss:  "miss",
	battleship.Hit:   "hit",
	battleship.Sunk:  "sunk",
	battleship.Clear: "clear",
}

// marks reads out one row or column of the other's sea.
func (b *battle) marks(at func(i int) battleship.Square) string {
	var marked []string
	for i := range b.seen.Rules.Side() {
		if word := markWords[b.seen.Seas[b.seen.Seat.Other()].Marks[at(i)]]; word != "" {
			marked = append(marked, fmt.Sprint(at(i), " ", word))
		}
	}
	switch len(marked) {
	case 0:
		return "all open"
	case b.seen.Rules.Side():
		return strings.Join(marked, ", ")
	default:
		return strings.Join(marked, ", ") + ", the rest open"
	}
}

func (b *battle) sayFleet() {
	b.say("Your fleet has %s placed.", words.Count(len(b.seen.Fleet), "ship"))
	marks := b.seen.Seas[b.seen.Seat].Marks
	for _, ship := range b.seen.Fleet {
		var hits []string
		for _, square := range ship.Squares() {
			if marks[square] == battleship.Hit {
				hits = append(hits, square.String())
			}
		}
		switch {
		case marks[ship.Head] == battleship.Sunk:
			b.say("%s: sunk.", describe(ship))
		case hits != nil:
			b.say("%s: hit at %s.", describe(ship), strings.Join(hits, ", "))
		default:
			b.say("%s.", describe(ship))
		}
	}
}

func (b *battle) sayAfloat() {
	afloat := func(sea battleship.Sea) string {
		var ships []string
		for _, class := range sea.Afloat(b.seen.Rules) {
			ships = append(ships, fmt.Sprint(class.Name, " ", class.Size))
		}
		return strings.Join(ships, ", ")
	}
	b.say("Still to sink, with their lengths: %s.", afloat(b.seen.Seas[b.seen.Seat.Other()]))
	if !b.seen.Solo {
		b.say("Your own ships afloat: %s.", afloat(b.seen.Seas[b.seen.Seat]))
	}
}

func describe(ship battleship.Ship) string {
	if squares := ship.Squares(); len(squares) > 1 {
		return fmt.Sprintf("%s from %v to %v", ship.Name, ship.Head, squares[len(squares)-1])
	}
	return fmt.Sprintf("%s at %v", ship.Name, ship.Head)
}
