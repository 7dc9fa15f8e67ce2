package club

import (
	"path/filepath"
	"testing"
	"time"
)

func (c *testClub) unposted() (texts []string) {
	for _, item := range must(c.Unposted()) {
		texts = append(texts, item.Text)
	}
	return texts
}

func TestANewWebhookIsNotOwedOldNews(t *testing.T) {
	c := newClub(t)
	check(t, c.Say("old"))
	check(t, c.OpenOutbox())
	check(t, c.Say("new"))
	same(t, "unposted", c.unposted(), []string{"The owner says: new"})
}

func TestUnpostedNewsOutlastsARestartButNotADay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "club.db")
	c := openClub(t, path)
	restart := func() {
		check(t, c.Close())
		c = openClub(t, path)
		check(t, c.OpenOutbox())
	}
	restart()
	check(t, c.Say("one"))
	check(t, c.Say("two"))
	restart()
	same(t, "with nothing posted", c.unposted(), []string{"The owner says: one", "The owner says: two"})
	check(t, c.MarkPosted(must(c.Unposted())[0].ID))
	restart()
	c.clock = c.clock.Add(day - time.Second)
	same(t, "within the day", c.unposted(), []string{"The owner says: two"})
	c.clock = c.clock.Add(time.Second)
	same(t, "after it", c.unposted(), nil)
}

func TestOnlyASweepThatFindsNewsWakesTheWebhook(t *testing.T) {
	c := newClub(t)
	check(t, c.Say("hello"))
	c.Sweep()
	same(t, "wakings after news", len(c.NewsAdded()), 1)
	<-c.NewsAdded()
	c.runFor(time.Minute)
	same(t, "wakings while idle", len(c.NewsAdded()), 0)
}

func TestAPairsChallengeIsPostedOnceADay(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	c.join("Cat")
	post := func(from *Member, to string) int {
		id := must(from.Challenge(to, classic))
		items := must(c.Unposted())
		same(t, "what is tried again", must(c.Unposted()), items)
		if check(t, from.Cancel(id)); len(items) > 0 {
			check(t, c.MarkPosted(items[0].ID))
		}
		return len(items)
	}
	same(t, "posts", []int{post(ann, "Bob"), post(ann, "Bob"), post(bob, "Ann"), post(ann, "Cat"), post(ann, ""), post(ann, "")}, []int{1, 0, 0, 1, 1, 0})
	c.clock = c.clock.Add(day)
	same(t, "posts a day later", []int{post(bob, "Ann"), post(ann, "Bob")}, []int{1, 0})
}
