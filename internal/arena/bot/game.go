package bot

import (
	"cmp"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

var resultWords = map[battleship.Mark]string{battleship.Miss: "miss", battleship.Hit: "hit", battleship.Sunk: "sunk"}

// gameLines turns a game into the lines that a bot is told.
type gameLines struct {
	told   int            // how many volleys have been put into lines
	target battleship.Sea // the opponent's sea after those volleys
	unsent []byte
}

func newGame(rules battleship.Rules, opponent string) *gameLines {
	spacing := "apart"
	if rules.MayTouch {
		spacing = "touch"
	}
	line := fmt.Appendf(nil, "opponent %s\ngame %d %s", cmp.Or(engine.CleanName(opponent), "nobody"), rules.Side(), spacing)
	for _, class := range rules.Fleet {
		line = fmt.Appendf(line, " %d", class.Size)
	}
	return &gameLines{unsent: append(line, '\n')}
}

// catchUp adds the lines for the volleys that have not been told.
func (g *gameLines) catchUp(view battleship.View) {
	for ; g.told < len(view.Volleys); g.told++ {
		volley := view.Volleys[g.told]
		if volley.Seat == view.Seat {
			g.addResults(volley.Shots, view.Rules)
			continue
		}
		for _, shot := range volley.Shots {
			g.addf("enemy %v %s\n", shot.Square, resultWords[shot.Result])
		}
	}
}

// addResults adds what came of the bot's own volley, and the water it revealed.
func (g *gameLines) addResults(shots []battleship.Shot, rules battleship.Rules) {
	before := g.target.Marks
	for _, shot := range shots {
		g.target = g.target.After(shot, rules)
		g.addf("result %v %s", shot.Square, resultWords[shot.Result])
		if shot.Result == battleship.Sunk {
			g.addf(" %d %s", shot.Ship.Size, placeOf(shot.Ship))
		}
		g.addf("\n")
	}
	water := ""
	for square, mark := range g.target.Marks {
		if mark == battleship.Clear && before[square] != mark {
			water += " " + battleship.Square(square).String()
		}
	}
	if water != "" {
		g.addf("water%s\n", water)
	}
}

// addFleet adds where the opponent's ships were, if it placed any.
func (g *gameLines) addFleet(fleet battleship.Fleet) {
	if len(fleet) == 0 {
		return
	}
	g.addf("fleet")
	for _, ship := range fleet {
		g.addf(" %s", placeOf(ship))
	}
	g.addf("\n")
}

func placeOf(ship battleship.Ship) string {
	return fmt.Sprintf("%v%c", ship.Head, ship.Orientation.String()[0])
}

func (g *gameLines) addf(format string, args ...any) {
	g.unsent = fmt.Appendf(g.unsent, format, args...)
}

// flush returns the lines that have not been sent, followed by last.
func (g *gameLines) flush(last string) []byte {
	g.addf("%s\n", last)
	lines := g.unsent
	g.unsent = nil
	return lines
}
