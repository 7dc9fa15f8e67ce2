package lobby

import (
	"cmp"
	"fmt"
	"time"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
)

// row is a game, a challenge or an action in the lobby.
type row struct {
	widget.HomeItem
	group, note string
	urgent      bool
	verb        string                // what Enter does
	game        membership.GameNumber // zero unless it is a game or a challenge between members
	cancel      string                // "Decline" or "Withdraw", if the member may cancel this challenge
	trueUntil   time.Time             // when the time left in its note changes, if it will
}

// key names the row, so that the cursor can find it again after the rows have changed.
func (r row) key() string {
	if r.game != 0 {
		return fmt.Sprint(r.game)
	}
	return r.Label
}

// actionRows lists what a member can do besides the games in hand.
func actionRows(practice bool) (rows []row) {
	for _, item := range []widget.HomeItem{
		widget.Item("New challenge", "Challenge a member, or anybody", screen.ToChallengeSetup{}),
		widget.Item("Ladder", "The members' ratings", screen.ToLadder{}),
		widget.Item("Daily sea", "The club's own hidden fleet, one attempt a day", screen.Daily{}),
		widget.Item("Daily board", "Who has sunk today's fleet, and in how many shots", screen.ToDailyBoard{}),
		widget.Item("Battleship", "Against the computer, from easy to master", screen.ToBattleshipSetup{}),
		widget.WarItem,
		widget.SavedGamesItem,
		widget.StatisticsItem,
		widget.PracticeItem,
		widget.SettingsItem,
		widget.Item("Keys and name", "Add another machine, or change your name", screen.ToKeys{}),
		widget.Item("Quit", "Your games keep", screen.Quit{}),
	} {
		if practice || item != widget.PracticeItem {
			rows = append(rows, row{HomeItem: item})
		}
	}
	return rows
}

func shown(rows []row) []viewdata.LobbyItem {
	items := make([]viewdata.LobbyItem, len(rows))
	for i, r := range rows {
		items[i] = viewdata.LobbyItem{Group: r.group, Label: r.Label, Note: r.note, Detail: r.Detail, Urgent: r.urgent}
	}
	return items
}

// gameRows lists the games that need the member first, and then the rest.
func gameRows(r reading, now time.Time) (rows []row) {
	type describer func(it *row, game membership.Game, other, left string)
	add := func(group string, games []membership.Game, describe describer) {
		for _, game := range games {
			other := game.Opponent(r.You.Name)
			left, until := words.TimeLeft(game.Deadline, now)
			it := row{game: game.ID, group: group, verb: "play", trueUntil: until}
			it.To, it.Label, it.note = screen.ClubGame{ID: game.ID}, other, game.Rules.Name+" · "+left
			describe(&it, game, other, left)
			if game.Unrated { // first, as a narrow window drops the rest of a note
				it.note, it.Detail = "unrated · "+left, "Unrated. "+it.Detail
			}
			rows = append(rows, it)
		}
	}
	add("Your move", r.YourMove, func(it *row, game membership.Game, other, left string) {
		it.urgent, it.Detail = true, fmt.Sprintf("Fire at %s, or you lose: %s.", other, left)
		if game.Placing {
			it.Detail = fmt.Sprintf("Hide your fleet, or the game lapses: %s.", left)
		}
	})
	add("Challenges", r.Challenges, func(it *row, game membership.Game, other, _ string) {
		it.To, it.verb, it.Detail = screen.ClubGame{ID: game.ID, Accept: true}, "accept", words.RulesInBrief(game.Rules)
		it.Label = other + " v anybody"
		if game.Players[1] != "" {
			it.Label, it.urgent, it.cancel = other+" challenges you", true, "Decline"
		}
	})
	add("Challenges", r.Sent, func(it *row, game membership.Game, other, _ string) {
		it.Label, it.cancel, it.verb = "You v "+cmp.Or(other, "anybody"), "Withdraw", "open"
		it.Detail = "Waiting for " + cmp.Or(other, "somebody") + " to accept."
		if game.Placing {
			it.Detail += " You can hide your fleet now."
		}
	})
	if r.latest != nil {
		it := row{HomeItem: widget.Item("Continue", words.Players(r.latest.Summary), screen.Continue{Game: *r.latest})}
		it.group, it.note = "Your other games", words.Game(r.latest.Summary)+" · "+words.Progress(r.latest.Summary)
		rows = append(rows, it)
	}
	add("Your other games", r.Waiting, func(it *row, game membership.Game, other, _ string) {
		it.verb, it.Detail = "open", "Waiting for "+other+"."
		if !game.Placing && !game.Rules.Salvo {
			it.Detail += " You can fire ahead."
		}
	})
	add("To watch", r.Watch, func(it *row, game membership.Game, _, _ string) {
		it.To, it.verb, it.Detail = screen.WatchGame{ID: game.ID}, "watch", words.RulesInBrief(game.Rules)
		it.Label, it.note, it.trueUntil = game.Players[0]+" v "+game.Players[1], game.Rules.Name, time.Time{}
	})
	return rows
}
