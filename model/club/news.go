package club

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Away is the member's own news that a visit has shown. The club then counts it
// as read, but it stays on show until the visit ends. The zero value begins a visit.
type Away struct {
	begun         bool
	before, since []membership.News // the visit began; latest first
}

// with returns a with any items that are new to it. A challenge that comes
// during the visit is left to its own row.
func (a Away) with(unread []membership.News) Away {
	if !a.begun {
		return Away{begun: true, before: unread}
	}
	a.since = append(slices.DeleteFunc(slices.Clone(unread), func(news membership.News) bool {
		return a.holds(news) || news.Kind == membership.ChallengeNews
	}), a.since...)
	return a
}

func (a Away) holds(news membership.News) bool {
	same := func(held membership.News) bool { return held.ID == news.ID }
	return slices.ContainsFunc(a.before, same) || slices.ContainsFunc(a.since, same)
}

// rows lists the items. A challenge acts as its row among the games, and goes when that does.
func (a Away) rows(games []row, now time.Time) []row {
	rows := newsRows("Since you came", a.since, now)
	for i, it := range newsRows("While you were away", a.before, now) {
		if news := a.before[i]; news.Kind == membership.ChallengeNews {
			at := slices.IndexFunc(games, func(game row) bool { return game.game == news.Game && game.cancel != "" })
			if at < 0 {
				continue
			}
			it.to, it.verb, it.Detail = games[at].to, games[at].verb, games[at].Detail
			it.game, it.cancel = news.Game, games[at].cancel
		}
		rows = append(rows, it)
	}
	for i := range rows {
		rows[i].Urgent = true
	}
	return rows
}

// What is left out of a row of news that has no room for it.
var (
	ratingChange = regexp.MustCompile(` \(-?\d+ → -?\d+\)`)
	seaOfDate    = regexp.MustCompile(`the daily sea of [\d-]{10}`)
)

func newsRows(group string, items []membership.News, now time.Time) (rows []row) {
	for _, news := range items {
		news.At = news.At.In(now.Location())
		it := itemRow(group, screen.Item(news.Text, news.Text, screen.ToNews{News: news}))
		it.id, it.verb = fmt.Sprint("news ", news.ID), "read"
		it.Note, it.Brief = news.At.Format("2 Jan"), news.At.Format("2 Jan")
		switch news.Kind {
		case membership.ResultNews:
			it.to, it.verb = screen.ReplayGame{ID: news.Game}, "review"
			it.Label, it.Longer = ratingChange.ReplaceAllString(news.Text, ""), news.Text
		case membership.DailyNews:
			it.Label, it.Longer = seaOfDate.ReplaceAllString(news.Text, "a daily sea"), news.Text
		case membership.TournamentNews:
			it.to, it.verb = screen.ToTournament{}, "open"
		}
		rows = append(rows, it)
	}
	return rows
}

// article shows an item of news whole, as the owner's words may be longer than the lobby has room for.
type article struct {
	list
	news membership.News
}

// NewArticle returns the screen for an item of news.
func NewArticle(env *screen.Env, news membership.News) screen.Screen {
	return &article{newList(env, views.List{Title: "NEWS"}, "The lobby lists the club's latest news."), news}
}

// View implements screen.Screen.
func (a *article) View(page views.Page) layout.Frame {
	return page.Message(views.Message{Title: a.view.Title, Headline: a.news.At.Format("2 January"), Text: a.news.Text})
}

// Keys implements screen.Screen.
func (a *article) Keys() screen.KeyMap {
	return screen.KeyMap{Short: []key.Binding{a.env.Back, screen.KeyHelp}, Full: []key.Binding{a.env.Back}}
}
