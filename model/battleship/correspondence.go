package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
)

// Correspondence is what differs in a game whose players come and go, and may fire ahead.
type Correspondence struct {
	// Rematch leads to a new game with the same opponent. It is nil in a tournament.
	Rematch func(opponent string, rules battleship.Rules) screen.Destination
	// Next leads to the next game that needs the player.
	Next screen.Destination
	// UsedFleets are those that the player has used in other such games, if they have yet to confirm this one.
	UsedFleets []battleship.Fleet
	// Stakes says what the game means as it now stands. It runs in a command.
	Stakes func(seen table.State) Stakes
}

// Stakes is what a game by correspondence means to its player.
type Stakes struct {
	Unrated               bool
	Score                 engine.Score // of all the pair's games
	Ratings, BriefRatings string       // what the game did to them, or why it is unrated
	Warning               string       // the player's time left, once it is short
	WarningUntil          time.Time    // when that changes, if it will
}

// stakes keeps the Stakes up to date. In any other game they stay zero.
type stakes struct {
	Stakes
	reading screen.Request[Stakes]
	aging   screen.Timer // runs until the warning is out of date
}

// readStakes asks for them again, as any move may change the deadline or end the game.
func (g *game) readStakes() tea.Cmd {
	if !g.byCorrespondence() {
		return nil
	}
	read, seen := g.Correspondence.Stakes, g.seen
	return g.stakes.reading.Ask(func() Stakes { return read(seen) })
}

func (g *game) updateStakes(msg tea.Msg) tea.Cmd {
	if read, ok := g.stakes.reading.Answer(msg); ok {
		g.stakes.Stakes = read
		return g.stakes.aging.StartAt(g.Env.Clock, read.WarningUntil)
	}
	if g.stakes.aging.Fired(msg) {
		g.stakes.aging.Stop()
		return g.readStakes()
	}
	return nil
}

func (g *game) byCorrespondence() bool { return g.Correspondence != nil }

func (g *game) inTournament() bool { return g.byCorrespondence() && g.Correspondence.Rematch == nil }
