package coach

import (
	"context"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
)

// Step is a step of the method, named as the habit that neglects it. It is "" for none.
type Step string

// Advice is what the coach tells one player of one game. Its strings are whole sentences of at most 76 columns,
// and all but Line may be empty.
type Advice struct {
	Step     Step   // the first that was clearly neglected
	Line     string // follows "To improve: ". With no Step it says "Well played", and stands alone.
	Cost     int    // of neglecting Step, roughly, in shots
	Price    string // says Cost
	Trend    string // compares Step with recent games of the same rules and kind of opponent
	Mastered string // names a step that earlier games neglected and this one did not, and the next
	Praise   string // one thing done well
	Example  *Example
}

// Headline returns Line with its lead, such as "To improve, Ann: ". The name may be empty.
func (a Advice) Headline(name string) string {
	switch {
	case a.Step == "" && name == "":
		return a.Line
	case a.Step == "":
		return name + ": " + a.Line
	case name == "":
		return "To improve: " + a.Line
	}
	return "To improve, " + name + ": " + a.Line
}

// Example shows a step on a board of the game: Owner's sea, as it was before a shot.
type Example struct {
	Volley, Shot int // index the game's volleys, and that volley's shots
	Owner        engine.Seat
	Sea          battleship.Sea
	Square       battleship.Square   // where the shot went
	Marks        []battleship.Square // such as the pattern, the gap or the line
	Caption      string              // clear without the board too
}

// Advise finds the first step of the method that a seat neglected in a finished game. It may wait for a disk.
func Advise(
	_ context.Context, _ library.Library, saved record.Record, seat engine.Seat, notes Notes,
) (Advice, error) {
	worst := notes[seat].Worst(1)
	played, err := saved.Battleship.Replay()
	if err != nil || len(worst) == 0 {
		return Advice{Line: "Well played. You kept to every step of the method."}, err
	}
	game, m := played.Public(), worst[0]
	example := &Example{
		Volley: m.Volley, Shot: m.Shot, Owner: seat.Other(), Sea: seaBefore(game, m.Volley),
		Square: game.Volleys[m.Volley].Shots[m.Shot].Square, Marks: m.About, Caption: words.Capital(m.Reason) + ".",
	}
	return Advice{Step: Step(m.Kind), Line: m.Advice + ".", Example: example}, nil
}

// seaBefore returns the sea that a volley was fired at, as it was before.
func seaBefore(game battleship.Public, volley int) (sea battleship.Sea) {
	for _, earlier := range game.Volleys[:volley] {
		for _, shot := range earlier.Shots {
			if earlier.Seat == game.Volleys[volley].Seat {
				sea = sea.After(shot, game.Rules)
			}
		}
	}
	return sea
}
