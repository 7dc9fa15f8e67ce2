package club

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// awayNews is the member's own news that a visit has shown. The club then counts it
// as read, but it stays on show until the visit ends. The zero value begins a visit.
type awayNews struct {
	begun         bool
	before, since []membership.News // the visit began; latest first
}

// with returns a with any items that are new to it. A challenge that comes
// during the visit is left to its own row.
func (a awayNews) with(unread []membership.News) awayNews {
	if !a.begun {
		return awayNews{begun: true, before: unread}
	}
	a.since = append(slices.DeleteFunc(slices.Clone(unread), func(news membership.News) bool {
		return a.holds(news) || news.Kind == membership.ChallengeNews
	}), a.since...)
	return a
}

func (a awayNews) holds(news membership.News) bool {
	same := func(held membership.News) bool { return held.ID == news.ID }
	return slices.ContainsFunc(a.before, same) || slices.ContainsFunc(a.since, same)
}

// awayRows lists the items. A challenge acts as its row among the games, and goes when that does.
func (v *Visit) awayRows(a awayNews, games []row, now time.Time) []row {
	rows := v.newsRows("Since you came", a.since, now)
	for i, it := range v.newsRows("While you were away", a.before, now) {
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

func (v *Visit) newsRows(group string, items []membership.News, now time.Time) (rows []row) {
	for _, news := range items {
		news.At = news.At.In(now.Location())
		it := itemRow(group, screen.Item(news.Text, news.Text, v.toArticle(news)))
		it.id, it.verb = fmt.Sprint("news ", news.ID), "read"
		it.Note, it.Brief = news.At.Format("2 Jan"), news.At.Format("2 Jan")
		switch news.Kind {
		case membership.ResultNews:
			it.to, it.verb = v.toReplay(news.Game), "review"
			it.Label, it.Longer = ratingChange.ReplaceAllString(news.Text, ""), news.Text
		case membership.DailyNews:
			it.Label, it.Longer = seaOfDate.ReplaceAllString(news.Text, "a daily sea"), news.Text
		case membership.TournamentNews:
			it.to, it.verb = v.toTournament(tournamentPlace{which: tournament.Title{Name: news.Detail}}), "open"
		}
		rows = append(rows, it)
	}
	return rows
}

// toArticle shows an item of news whole, as the owner's words may be longer than the lobby has room for.
func (v *Visit) toArticle(news membership.News) screen.Open {
	return func() (screen.Screen, error) {
		view := views.Message{Title: "NEWS", Headline: news.At.Format("2 January"), Text: news.Text}
		help := screen.Help{Topic: "news", Paragraphs: []string{"The lobby lists the club's latest news."}}
		draw := func(page views.Page) layout.Frame { return page.Message(view) }
		return &textPage{Base: screen.Base{Env: v.env}, draw: draw, help: help}, nil
	}
}
