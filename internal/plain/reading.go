package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
)

// readSea answers a line that asks about a sea, and reports whether it was one.
func (s *Session) readSea(line string, rules battleship.Rules, sea battleship.Sea) bool {
	side := rules.Side()
	what, which, _ := strings.Cut(line, " ")
	column, _ := strconv.Atoi(which)
	middle, err := rules.ParseSquare(which)
	switch {
	case what == "row" && len(which) == 1 && which[0] >= 'a' && int(which[0]-'a') < side:
		row := int(which[0] - 'a')
		s.say("Row %c: %s.", 'A'+row, marks(rules, sea, func(i int) battleship.Square { return battleship.At(row, i) }))
	case (what == "column" || what == "col") && column >= 1 && column <= side:
		at := func(i int) battleship.Square { return battleship.At(i, column-1) }
		s.say("Column %d: %s.", column, marks(rules, sea, at))
	case what == "row" || what == "column" || what == "col":
		s.say("Rows are A to %c, and columns 1 to %d. Type row c or column 4.", 'A'+side-1, side)
	case line == "board":
		for row := range side {
			s.readSea(fmt.Sprintf("row %c", 'a'+row), rules, sea)
		}
	case what == "around" && err == nil:
		s.say("Around %v: %s.", middle, around(middle, side, sea))
	case what == "around":
		s.say("%s", words.Sentence(err))
	case line == "hits":
		s.say("Hits on ships afloat: %s.", cmp.Or(hitsOn(sea, func(battleship.Square) bool { return true }), "none"))
	case line == "ships":
		s.say("Still to sink, with their lengths: %s.", afloat(rules, sea))
	default:
		return false
	}
	return true
}

// answerQuery answers a line that asks how the game stands, and reports whether it was one.
func (b *battle) answerQuery(line string) bool {
	seen := b.seen
	switch what, _, _ := strings.Cut(line, " "); {
	case !seen.Ready[seen.Seat] && (line == "board" || what == "row" || what == "column" || what == "col"):
		b.say("That reads the other sea, where you have not fired yet. Type fleet to hear your own ships.")
	case line == "last" && len(seen.Volleys) == 0:
		b.say("No shots yet.")
	case line == "last":
		b.sayLast()
	case line == "fleet" && !seen.Solo:
		b.sayFleet()
	case !b.readSea(line, seen.Rules, seen.Seas[seen.Seat.Other()]):
		return false
	case line == "ships" && !seen.Solo:
		b.say("Your own ships afloat: %s.", afloat(seen.Rules, seen.Seas[seen.Seat]))
	}
	return true
}

// sayChances names the squares that are brightest on the screen's heat map.
func (s *Session) sayChances(position *ai.Position) {
	const named = 5
	var squares []battleship.Square
	for square := range battleship.Square(battleship.Squares) {
		if position.Chances[square] > 0 {
			squares = append(squares, square)
		}
	}
	slices.SortStableFunc(squares, func(a, b battleship.Square) int {
		return cmp.Compare(position.Chances[b], position.Chances[a])
	})
	var chances []string
	for _, square := range squares[:min(len(squares), named)] {
		chances = append(chances, fmt.Sprintf("%v %.0f%%", square, 100*position.Chances[square]))
	}
	s.say("The likeliest squares: %s.", strings.Join(chances, ", "))
}

var markWords = map[battleship.Mark]string{
	battleship.Miss:  "miss",
	battleship.Hit:   "hit",
	battleship.Sunk:  "sunk",
	battleship.Clear: "ruled out",
}

// marks reads out one row or column of a sea.
func marks(rules battleship.Rules, sea battleship.Sea, at func(i int) battleship.Square) string {
	var marked []string
	for i := range rules.Side() {
		if word := markWords[sea.Marks[at(i)]]; word != "" {
			marked = append(marked, fmt.Sprint(at(i), " ", word))
		}
	}
	switch len(marked) {
	case 0:
		return "all open"
	case rules.Side():
		return strings.Join(marked, ", ")
	default:
		return strings.Join(marked, ", ") + ", the rest open"
	}
}

func around(middle battleship.Square, side int, sea battleship.Sea) string {
	var beside []string
	for _, step := range [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if row, col := middle.Row()+step[0], middle.Col()+step[1]; min(row, col) >= 0 && max(row, col) < side {
			square := battleship.At(row, col)
			beside = append(beside, fmt.Sprint(square, " ", cmp.Or(markWords[sea.Marks[square]], "open")))
		}
	}
	return strings.Join(beside, ", ")
}

// hitsOn lists the hits on ships afloat, among some squares.
func hitsOn(sea battleship.Sea, among func(battleship.Square) bool) string {
	var hits []string
	for square := range battleship.Square(battleship.Squares) {
		if sea.Marks[square] == battleship.Hit && among(square) {
			hits = append(hits, square.String())
		}
	}
	return strings.Join(hits, ", ")
}

// sayVolley also tells which of the player's ships was hit, and where the other's sunk ship lay.
func (b *battle) sayVolley(volley battleship.Volley) {
	mine := volley.Seat == b.seen.Seat
	told := words.VolleyWith(b.seen.Names[volley.Seat], volley.Shots, func(shot battleship.Shot) string {
		if mine && shot.Result == battleship.Sunk {
			return strings.TrimPrefix(describe(shot.Ship), shot.Ship.Name)
		}
		for _, ship := range b.seen.Fleet {
			if !mine && shot.Result == battleship.Hit && slices.Contains(ship.Squares(), shot.Square) {
				return " your " + ship.Name
			}
		}
		return ""
	})
	if !mine {
		told = strings.ReplaceAll(told, " sank the ", " sank your ")
	}
	b.say("%s", told)
}

// sayLast repeats the player's latest volley, and those after it.
func (b *battle) sayLast() {
	from := max(len(b.seen.Volleys)-1, 0)
	for from > 0 && b.seen.Volleys[from].Seat != b.seen.Seat {
		from--
	}
	for _, volley := range b.seen.Volleys[from:] {
		b.sayVolley(volley)
	}
}

func (b *battle) sayFleet() {
	b.say("Your fleet has %s placed.", words.Count(len(b.seen.Fleet), "ship"))
	sea := b.seen.Seas[b.seen.Seat]
	for _, ship := range b.seen.Fleet {
		switch hits := hitsOn(sea, func(s battleship.Square) bool { return slices.Contains(ship.Squares(), s) }); {
		case sea.Marks[ship.Head] == battleship.Sunk:
			b.say("%s: sunk.", describe(ship))
		case hits != "":
			b.say("%s: hit at %s.", describe(ship), hits)
		default:
			b.say("%s.", describe(ship))
		}
	}
}

func afloat(rules battleship.Rules, sea battleship.Sea) string {
	var ships []string
	for _, class := range sea.Afloat(rules) {
		ships = append(ships, fmt.Sprint(class.Name, " ", class.Size))
	}
	return cmp.Or(strings.Join(ships, ", "), "none")
}

func describe(ship battleship.Ship) string {
	if squares := ship.Squares(); len(squares) > 1 {
		return fmt.Sprintf("%s from %v to %v", ship.Name, ship.Head, squares[len(squares)-1])
	}
	return fmt.Sprintf("%s at %v", ship.Name, ship.Head)
}
