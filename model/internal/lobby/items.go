package lobby

import (
	"cmp"
	"fmt"
	"time"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
)

// item is a row of the lobby.
type item struct {
	viewdata.LobbyItem
	key    string // by which the cursor finds it again
	to     screen.Destination
	verb   string // what Enter does
	game   membership.GameNumber
	cancel string // "Decline" or "Withdraw", for a challenge that can be
}

// push returns where an item leads, with the way back to it.
func (it item) push() screen.Destination {
	if _, covers := it.to.(screen.ToSettings); covers {
		return it.to
	}
	return screen.Push{To: it.to, Back: screen.ToMenu{Selected: it.key}}
}

func action(label, detail string, to screen.Destination) item {
	return item{LobbyItem: viewdata.LobbyItem{Label: label, Detail: detail}, key: label, to: to}
}

var actions = []item{
	action("New challenge", "Challenge a member, or anybody", screen.ToChallengeSetup{}),
	action("Ladder", "The members' ratings", screen.ToLadder{}),
	action("Daily sea", "The club's own hidden fleet, one attempt a day", screen.Daily{}),
	action("Daily board", "Who has sunk today's fleet, and in how many shots", screen.ToDailyBoard{}),
	action("Battleship", "Against the computer, from easy to master", screen.ToBattleshipSetup{}),
	action("War", "The higher card takes all: play by hand, or watch", screen.ToWarSetup{}),
	action("Saved games", "Go back to a game, or replay and review it", screen.ToSavedGames{}),
	action("Statistics", "Your aim over time, your mistakes and your record", screen.ToStatistics{}),
	action("Settings", "Glyphs, contrast, animation, mouse and bell", screen.ToSettings{}),
	action("Keys and name", "Add another machine, or change your name", screen.ToKeys{}),
	action("Quit", "Your games keep", screen.Quit{}),
}

func shown(items []item) []viewdata.LobbyItem {
	rows := make([]viewdata.LobbyItem, len(items))
	for i, it := range items {
		rows[i] = it.LobbyItem
	}
	return rows
}

// gameItems lists the games that need the member first, and then the rest.
func gameItems(r reading, now time.Time) (items []item) {
	add := func(group string, games []membership.Game, describe func(it *item, game membership.Game, other, until string)) {
		for _, game := range games {
			other, until := game.Opponent(r.You.Name), words.Deadline(game.Deadline, now)
			it := item{key: fmt.Sprint(game.ID), game: game.ID, to: screen.ClubGame{ID: game.ID}, verb: "play"}
			it.Group, it.Label, it.Note = group, other, game.Rules.Name+" · until "+until
			describe(&it, game, other, until)
			items = append(items, it)
		}
	}
	add("Your move", r.YourMove, func(it *item, game membership.Game, other, until string) {
		it.Urgent, it.Detail = true, fmt.Sprintf("Fire at %s by %s, or you lose.", other, until)
		if game.Placing {
			it.Detail = fmt.Sprintf("Hide your fleet by %s, or the game lapses.", until)
		}
	})
	add("Challenges", r.Challenges, func(it *item, game membership.Game, other, _ string) {
		it.to, it.verb, it.Detail = screen.ClubGame{ID: game.ID, Accept: true}, "accept", words.RulesInBrief(game.Rules)
		it.Label = other + " v anybody"
		if game.Players[1] != "" {
			it.Label, it.Urgent, it.cancel = other+" challenges you", true, "Decline"
		}
	})
	add("Challenges", r.Sent, func(it *item, game membership.Game, other, _ string) {
		it.Label, it.cancel, it.verb = "You v "+cmp.Or(other, "anybody"), "Withdraw", "open"
		it.Detail = "Waiting for " + cmp.Or(other, "somebody") + " to accept."
		if game.Placing {
			it.Detail += " You can hide your fleet now."
		}
	})
	if r.latest != nil {
		it := action("Continue", words.Players(r.latest.Summary), screen.Continue{Game: *r.latest})
		it.Group, it.Note = "Your other games", words.Game(r.latest.Summary)+" · "+words.Progress(r.latest.Summary)
		items = append(items, it)
	}
	add("Your other games", r.Waiting, func(it *item, game membership.Game, other, _ string) {
		it.verb, it.Detail = "open", "Waiting for "+other+"."
		if !game.Placing && !game.Rules.Salvo {
			it.Detail += " You can fire ahead."
		}
	})
	add("To watch", r.Watch, func(it *item, game membership.Game, _, _ string) {
		it.to, it.verb, it.Detail = screen.WatchGame{ID: game.ID}, "watch", words.RulesInBrief(game.Rules)
		it.Label, it.Note = game.Players[0]+" v "+game.Players[1], game.Rules.Name
	})
	return items
}
