package club

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/words"
)

// newsItem is news that is being written.
type newsItem struct {
	kind   membership.NewsKind
	text   string // {1} and {2} stand for the names of about, and {detail} for detail
	detail string // whatever a person has typed goes here, never in text
	about  [2]MemberID
	game   membership.GameNumber

	unread []MemberID // the members involved who have not seen it happen
	known  []MemberID // the members involved who know of it already
}

// addNews stores an item of news, in the same transaction as the event that it reports.
func (c *Club) addNews(tx *transaction, it newsItem) {
	id, _ := value[membership.NewsID](tx, // a failure ends the transaction
		`INSERT INTO news (at, kind, text, detail, one, two, game) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		c.now(), it.kind, it.text, it.detail, it.about[0], it.about[1], it.game)
	for i, member := range slices.Concat(it.unread, it.known) {
		if member != 0 { // the second player of an open challenge
			tx.do(`INSERT OR IGNORE INTO own_news VALUES (?, ?, ?)`, member, id, i < len(it.unread))
		}
	}
}

// Say adds an item of news from the owner.
func (c *Club) Say(text string) error {
	const most = 500
	text = words.OneLine(text)
	if length := utf8.RuneCountInString(text); length == 0 || length > most {
		return fmt.Errorf("an item of news has 1 to %d characters, not %d", most, length)
	}
	return c.change(func(tx *transaction) error {
		c.addNews(tx, newsItem{kind: membership.OwnerNews, text: "The owner says: {detail}", detail: text})
		return nil
	})
}

// Conditions in SQL, for newsFor.
const (
	headlines = `kind NOT IN ('challenge', 'decline', 'lapse', 'reminder')`
	ownUnread = `n.id IN (SELECT item FROM own_news WHERE member = ?1 AND unread ORDER BY item DESC LIMIT 100)`
)

// newsFor returns the items that the rest of a query picks, as a member reads them. Its
// own parameters begin at ?2. It leaves out the winner of a daily sea that the
// reader has yet to finish, and the old names of a member who has been removed.
func newsFor(db database, reader MemberID, rest string, args ...any) ([]membership.News, error) {
	type stored struct {
		membership.News
		names         [2]string
		rated         bool
		before, after [2]float64
	}
	found, err := rows(db, func(s *stored) []any {
		return []any{
			&s.ID,
			timeField{&s.At},
			&s.Kind, &s.Game, &s.Text, &s.Yours, &s.Unread, &s.Detail,
			&s.names[0], &s.names[1], &s.rated, &s.before[0], &s.before[1], &s.after[0], &s.after[1],
		}
	}, `SELECT n.id, n.at, kind, n.game, text, o.item NOTNULL, ifnull(unread, 0), detail,
			iif(a.folded ISNULL, 'Former member', a.name), iif(b.folded ISNULL, 'Former member', b.name),
			ifnull(unrated = '', 0), ifnull(winner_before, 0), ifnull(loser_before, 0),
			ifnull(winner_after, 0), ifnull(loser_after, 0)
		FROM news n LEFT JOIN own_news o ON o.member = ?1 AND o.item = n.id
			LEFT JOIN members a ON a.id = one LEFT JOIN members b ON b.id = two
			LEFT JOIN results r ON kind = 'result' AND r.game = n.game
		WHERE (kind != 'rename' OR a.folded NOTNULL) AND (kind != 'daily' OR NOT EXISTS
			(SELECT 1 FROM saved WHERE attempt = detail AND member = ?1 AND NOT finished)) AND `+rest,
		append([]any{reader}, args...)...)
	news := make([]membership.News, len(found))
	for i, s := range found {
		for who := range s.names {
			if s.rated {
				s.names[who] += fmt.Sprintf(" (%.0f → %.0f)", s.before[who], s.after[who])
			}
		}
		if s.Kind == membership.ResultNews && !s.rated {
			s.Text = strings.TrimSuffix(s.Text, ".") + ", unrated."
		}
		s.Text = strings.NewReplacer("{1}", s.names[0], "{2}", s.names[1], "{detail}", s.Detail).Replace(s.Text)
		news[i], news[i].At = s.News, s.At.UTC()
	}
	return news, err
}

// News implements membership.Member.
func (m *Member) News() ([]membership.News, error) {
	latest, err := newsFor(m.club.reader, m.ID(), `kind != 'reminder' ORDER BY n.id DESC LIMIT 50`)
	unread, unreadErr := newsFor(m.club.reader, m.ID(), ownUnread)
	all := slices.Concat(latest, unread)
	slices.SortFunc(all, func(a, b membership.News) int { return cmp.Compare(b.ID, a.ID) })
	return slices.CompactFunc(all, func(a, b membership.News) bool { return a.ID == b.ID }), errors.Join(err, unreadErr)
}

// MarkRead implements membership.Member.
func (m *Member) MarkRead(upTo membership.NewsID) error {
	return m.exec(`UPDATE own_news SET unread = 0 WHERE member = ? AND unread AND item <= ?`, m.ID(), upTo)
}

// markChallengeRead marks the news of a challenge as read, once that has been answered or has ended.
func markChallengeRead(tx *transaction, id membership.GameNumber) {
	tx.do(`UPDATE own_news SET unread = 0
		WHERE item IN (SELECT id FROM news WHERE game = ? AND kind = 'challenge')`, id)
}

// OpenOutbox marks all existing news as posted, the first time that the club has a webhook.
// The column posted is 0 only until then.
func (c *Club) OpenOutbox() error {
	return c.exec(`UPDATE club SET posted = (SELECT ifnull(max(id), -1) FROM news) WHERE posted = 0`)
}

// Unposted returns the news that is for the webhook and has not been sent, oldest first. None is a day old.
// It chooses one challenge a day for each pair, which stays chosen even if it is withdrawn.
func (c *Club) Unposted() ([]membership.News, error) {
	const fresh = `n.id > (SELECT posted FROM club) AND n.at > ?2`
	dayAgo := c.now() - day.Milliseconds()
	err := c.exec(`REPLACE INTO posted_challenges SELECT min(one, two), max(one, two), min(id), ?1 FROM news n
		WHERE kind = 'challenge' AND `+fresh+` AND NOT EXISTS (SELECT 1 FROM posted_challenges p
			WHERE low = min(one, two) AND high = max(one, two) AND n.at < p.at + ?3)
		GROUP BY 1, 2`, c.now(), dayAgo, day.Milliseconds())
	if err != nil {
		return nil, err
	}
	return newsFor(c.reader, 0, fresh+` AND kind NOT IN ('decline', 'lapse', 'member', 'rename') AND (kind != 'challenge' OR
		n.id = (SELECT item FROM posted_challenges WHERE low = min(one, two) AND high = max(one, two)))
		ORDER BY n.id LIMIT 1000`, dayAgo)
}

// MarkPosted notes that the webhook has been sent the news up to an item.
func (c *Club) MarkPosted(upTo membership.NewsID) error {
	return c.exec(`UPDATE club SET posted = ?`, upTo)
}

// NewsAdded returns a channel that receives a value when the periodic sweep finds new items of news.
func (c *Club) NewsAdded() <-chan struct{} { return c.newsAdded }

// announceNews tells the lobbies and the webhook of new news, which may be from the owner's process.
func (c *Club) announceNews() error {
	latest, err := value[int64](c.reader, `SELECT ifnull(max(id), 0) FROM news`)
	if err == nil && c.latestNews.Swap(latest) != latest {
		c.tellEverybody()
		signal(c.newsAdded)
	}
	return err
}
