package club

import "example.com/warroom/internal/club/membership"

// OpenOutbox marks all existing news as posted, the first time that the club has a webhook.
// The column posted is 0 only until then.
func (c *Club) OpenOutbox() error {
	return c.exec(`UPDATE club SET posted = (SELECT ifnull(max(id), -1) FROM news) WHERE posted = 0`)
}

// Unposted returns the news that is for the webhook and has not been sent, oldest first. None is a day old.
func (c *Club) Unposted() ([]membership.News, error) {
	return newsFor(c.reader, 0, `n.id > (SELECT posted FROM club) AND n.at > ?2
		AND kind NOT IN ('decline', 'lapse', 'member', 'rename') ORDER BY n.id LIMIT 1000`, c.now()-day.Milliseconds())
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
