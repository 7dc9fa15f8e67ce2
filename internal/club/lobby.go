package club

import (
	"errors"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
)

// The most open challenges, games to watch and names that a lobby lists.
const mostListed = 20

// lobbyNews is how many items of the club's news fill a large window. Every connected member holds them in memory.
const lobbyNews = 20

// Lobby implements membership.Member.
func (m *Member) Lobby() (membership.Lobby, error) {
	c, self := m.club, m.ID()
	you, err := standingOf(c.reader, self)
	own, ownErr := unfinishedOf(c.reader, self)
	open, openErr := games(c.reader, `WHERE two ISNULL AND stage = 'challenge' AND one != ? ORDER BY g.id LIMIT ?`, self, mostListed)
	others, othersErr := games(c.reader, `WHERE stage = 'battle' AND volleys > 0 AND one != ?1 AND two != ?1
		ORDER BY moved DESC LIMIT ?2`, self, mostListed)
	lobby := membership.Lobby{Club: c.options.Name, You: you.at(c.now()), Now: c.options.Now()}
	const toAccept = `SELECT count(*) FROM games WHERE stage = 'challenge' AND (two = ?1 OR two ISNULL AND one != ?1)`
	var countErr, tournamentErr error
	lobby.Tournament, tournamentErr = tournamentSummary(c.reader)
	lobby.ChallengeCount, countErr = value[int](c.reader, toAccept, self)
	for _, g := range slices.Concat(own, open, others) {
		list := &lobby.Waiting
		switch seat, playing := g.seatOf(self); {
		case g.stage == challenge && playing && seat == engine.One:
			list = &lobby.Sent
		case g.stage == challenge:
			list = &lobby.Challenges
		case !playing:
			list = &lobby.Watch
		case g.needs.has(seat):
			list = &lobby.YourMove
		}
		if list != &lobby.Watch {
			if list == &lobby.Challenges { // judge an open challenge as if this member had accepted it
				g.members[engine.Two] = self
			}
			why, _ := c.knownUnrated(c.reader, g) // if this fails, the game's own screen says so
			g.Unrated = why != ""
		}
		*list = append(*list, g.Game)
	}
	var awayErr, newsErr, leadersErr error
	lobby.Away, awayErr = newsFor(c.reader, self, ownUnread+` ORDER BY n.id DESC`)
	lobby.News, newsErr = newsFor(c.reader, self, headlines+` ORDER BY n.id DESC LIMIT ?2`, lobbyNews)
	lobby.Leaders, leadersErr = c.leaders()
	here := c.namesHere(self)
	slices.Sort(here)
	lobby.Here, lobby.HereCount = slices.Clone(here[:min(len(here), mostListed)]), len(here)
	return lobby, errors.Join(err, ownErr, openErr, othersErr, countErr, tournamentErr, awayErr, newsErr, leadersErr)
}

func (c *Club) namesHere(except MemberID) (names []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, visits := range c.visits {
		if id != except && slices.ContainsFunc(visits, func(m *Member) bool { return !m.visitor.Script }) {
			names = append(names, visits[0].name)
		}
	}
	return names
}
