package club

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// row is a game, a challenge, an item of news or an action in the lobby.
type row struct {
	views.LobbyItem
	to        screen.Destination
	verb      string                // what Enter does
	id        string                // tells it from other rows, if its label does not
	game      membership.GameNumber // zero unless it is a game or a challenge between members
	cancel    string                // "Decline" or "Withdraw", if the member may cancel this challenge
	trueUntil time.Time             // when the time left in its note changes, if it will
}

// key names the row, so that the cursor can find it again after the rows have changed.
func (r row) key() string { return cmp.Or(r.id, r.Label) }

func itemRow(group string, item screen.HomeItem) row {
	return row{LobbyItem: views.LobbyItem{Group: group, Label: item.Label, Detail: item.Detail}, to: item.To}
}

// actionRows lists what a member can do besides the games in hand.
func (v *Visit) actionRows(practice bool) (rows []row) {
	add := func(group string, items ...screen.HomeItem) {
		for _, item := range items {
			if practice || item.Label != screen.PracticeItem.Label {
				rows = append(rows, itemRow(group, item))
			}
		}
	}
	add("The club",
		screen.Item("New challenge", "Challenge a member, or anybody", v.toOpponents("")),
		screen.Item("Ladder", "The members' ratings", v.toLadder("")),
		screen.Item("Daily sea", "The club's own hidden fleet, one attempt a day", screen.Daily{}),
		screen.Item("Daily board", "Who has sunk today's fleet, and in how many shots", v.toDailyBoard("", 0)))
	add("Against the computer",
		screen.Item("Battleship", "Against the computer, from easy to master", screen.ToBattleshipSetup{}),
		screen.WarItem)
	add("Your own", screen.SavedGamesItem, screen.StatisticsItem, screen.PracticeItem, screen.SettingsItem,
		screen.Item("Keys and name", "Add another machine, or change your name", screen.Open(v.openKeys)))
	return rows
}

// tournamentRows holds the running or last tournament, if there is one.
func (v *Visit) tournamentRows(t membership.TournamentSummary) []row {
	if t.Name == "" {
		return nil
	}
	it := itemRow("", screen.Item("✦ "+t.Name, "The "+t.Format+"'s games and results", v.toTournament(tournamentPlace{})))
	switch {
	case t.Finished && t.Leader != "":
		it.Brief = t.Leader + " won"
	case t.Finished:
		it.Brief = "finished"
	case t.StillIn != nil:
		it.Brief = tournament.WhoIsStillIn(t.StillIn)
		it.Detail = "Still in: " + words.SomeNames(t.StillIn, len(t.StillIn), 8)
	case t.Leader != "":
		it.Brief = t.Leader + " leads"
	default:
		it.Brief = "under way"
	}
	it.Note, it.Urgent, it.verb = t.Format+" · "+it.Brief, true, "open"
	if strings.Contains(strings.ToLower(t.Name), t.Format) {
		it.Note = it.Brief
	}
	return []row{it}
}

const newsHeading = "News"

// feedRows lists all but the actions and the tournament. The latest news comes
// before the games to watch, so that neither list can bury the other.
func (v *Visit) feedRows(r reading, away awayNews, now time.Time) []row {
	const first = 5
	games, news := v.gameRows(r, now), v.newsRows(newsHeading, slices.DeleteFunc(slices.Clone(r.News), away.holds), now)
	split := min(len(news), first)
	for i := split; i < len(news) && len(r.Watch) > 0; i++ {
		news[i].Group = "Earlier news"
	}
	return slices.Concat(v.awayRows(away, games, now), games, news[:split], v.watchRows(r.Watch), news[split:])
}

// gameRows lists the member's own games, those that need them first, and then the challenges.
func (v *Visit) gameRows(r reading, now time.Time) (rows []row) {
	type describer func(it *row, game membership.Game, other, left string)
	add := func(group string, games []membership.Game, describe describer) {
		for _, game := range games {
			other := game.Opponent(r.You.Name)
			left, until := words.TimeLeft(game.Deadline, now)
			it := itemRow(group, screen.Item(other, "", v.toGame(game.ID)))
			it.id, it.game, it.verb, it.trueUntil = fmt.Sprint(game.ID), game.ID, "play", until
			it.Note, it.Brief = cmp.Or(game.Tournament, game.Rules.Name)+" · "+left, left
			describe(&it, game, other, left)
			if game.Unrated {
				it.Note, it.Brief, it.Detail = "unrated · "+left, "unrated · "+left, "Unrated. "+it.Detail
			}
			rows = append(rows, it)
		}
	}
	// One member's challenges have one row, which stands for the first of them.
	addFolded := func(games []membership.Game, describe describer) {
		count, firsts := map[string]int{}, []membership.Game{}
		for _, game := range games {
			other := game.Opponent(r.You.Name)
			if count[other]++; count[other] == 1 {
				firsts = append(firsts, game)
			}
		}
		add("Challenges", firsts, func(it *row, game membership.Game, other, left string) {
			if describe(it, game, other, left); count[other] > 1 {
				it.Label += fmt.Sprintf(" ×%d", count[other])
				it.Detail = fmt.Sprintf("The first of %d. %s", count[other], it.Detail)
			}
		})
	}
	add("Your move", r.YourMove, func(it *row, game membership.Game, other, left string) {
		it.Urgent, it.Detail = true, fmt.Sprintf("Fire at %s, or you lose: %s.", other, left)
		if game.Placing && game.Tournament != "" {
			it.Detail = fmt.Sprintf("Hide your fleet, or you forfeit: %s.", left)
		} else if game.Placing {
			it.Detail = fmt.Sprintf("Hide your fleet, or the game lapses: %s.", left)
		}
	})
	if r.latest != nil {
		game := r.latest.Summary
		resume := screen.Item("Continue", words.Players(game), screen.Continue{Game: *r.latest})
		it := itemRow("Your other games", resume)
		it.Note, it.Brief = words.Game(game)+" · "+words.Progress(game), words.Game(game)
		rows = append(rows, it)
	}
	add("Your other games", r.Waiting, func(it *row, game membership.Game, other, _ string) {
		it.verb, it.Detail = "open", "Waiting for "+other+"."
		if !game.Placing && !game.Rules.Salvo {
			it.Detail += " You can fire ahead."
		}
	})
	addFolded(r.Challenges, func(it *row, game membership.Game, other, _ string) {
		it.to, it.verb = v.toAccept(game.ID), "accept"
		it.Label, it.Detail = other+" v anybody", words.RulesInBrief(game.Rules)
		if game.Players[1] != "" {
			it.Label, it.Urgent, it.cancel = other+" challenges you", true, "Decline"
		}
	})
	addFolded(r.Sent, func(it *row, game membership.Game, other, _ string) {
		it.Label, it.cancel, it.verb = "You v "+cmp.Or(other, "anybody"), "Withdraw", "open"
		it.Detail = "Waiting for " + cmp.Or(other, "somebody") + " to accept."
		if game.Placing {
			it.Detail += " You can hide your fleet now."
		}
	})
	return rows
}

func (v *Visit) watchRows(games []membership.Game) (rows []row) {
	for _, game := range games {
		players := game.Players[0] + " v " + game.Players[1]
		it := itemRow("To watch", screen.Item(players, words.RulesInBrief(game.Rules), v.toWatch(game.ID)))
		it.id, it.verb, it.Note = fmt.Sprint(game.ID), "watch", cmp.Or(game.Tournament, game.Rules.Name)
		rows = append(rows, it)
	}
	return rows
}
