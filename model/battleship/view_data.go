package battleship

import (
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// This file turns what the seat knows into the plain data that views draw.

func (g *game) contest() views.GameHeader {
	return views.GameHeader{Rules: g.seen.Rules, Names: g.seen.Names, Score: g.seen.Score, Level: g.level()}
}

// level names the computer's level or says that the game is unrated, or else returns "".
func (g *game) level() string {
	if kind := g.seen.Players[engine.Two].Kind; kind.Program() {
		return string(kind)
	}
	if g.stakes.Unrated {
		return "unrated"
	}
	return ""
}

// tossResult says who won the toss, until the first shot.
func (g *game) tossResult() string {
	if !g.seen.Tossed || len(g.seen.Volleys) > 0 || g.byCorrespondence() && !g.seen.Firing() { // or its loser could withdraw
		return ""
	}
	return g.seen.Names[g.seen.Turn] + " won the toss."
}

// fleetView returns the player's own sea while its fleet is being placed.
func (g *game) fleetView(prompt layout.Prompt) views.Placing {
	view := views.Placing{
		Rules: g.seen.Rules, Level: g.level(), Name: g.name(), Prompt: prompt,
		Board: sea.Board{Title: "Your fleet", Owner: g.seen.Seat, Side: g.seen.Rules.Side(), Ships: g.seen.Fleet},
	}
	switch {
	case g.private():
		view.Aside = g.otherName() + ", look away."
	case g.remote():
		view.Aside = g.activity()
	}
	view.Aside = strings.TrimSpace(g.stakes.Ratings + g.tossResult() + " " + view.Aside)
	return view
}

func (g *game) battleView(prompt layout.Prompt) views.Battle {
	return views.Battle{
		GameHeader: g.contest(), Turn: screen.TurnNumber(g.seen.Volleys, g.seen.Turn), Boards: g.boards(),
		Log: g.recentVolleys(), Note: g.tossResult(), Prompt: prompt, OtherBoard: g.otherBoard, OneKeyboard: g.Seat.Shared(),
	}
}

// recentVolleys returns the last two volleys, or all since the player's own last one.
func (g *game) recentVolleys() []battleship.Volley {
	for i, volley := range slices.Backward(g.seen.Volleys) {
		if volley.Seat == g.seen.Seat {
			return g.latest(max(len(g.seen.Volleys)-i, 2))
		}
	}
	return g.latest(2)
}

// boards returns the sea that the player fires at, then their own. Players who
// watch together get seas that stay where they are and show no ships.
func (g *game) boards() [2]sea.Board {
	near := g.seen.Seat
	if g.sharedScreen() {
		near = engine.One
	}
	boards := [2]sea.Board{g.publicBoard(near.Other()), g.publicBoard(near)}
	if !g.sharedScreen() && !g.seen.Outcome.Over() {
		boards[1].Title, boards[1].Ships = "Your fleet", g.seen.Fleet
	}
	return boards
}

// publicBoard returns owner's sea as anybody may see it.
func (g *game) publicBoard(owner engine.Seat) sea.Board {
	return screen.PublicBoard(g.seen, owner, g.impacts[owner])
}
