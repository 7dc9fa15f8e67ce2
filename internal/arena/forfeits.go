package arena

import (
	"cmp"
	"regexp"
	"slices"

	"example.com/warroom/internal/arena/bot"
)

// Forfeits is a bot's forfeits grouped by reason, in the order of their first games.
type Forfeits []ForfeitGroup

// ForfeitGroup is the forfeits that had one reason.
type ForfeitGroup struct {
	Count int64
	Game  int64 // the number of the first
	First bot.Forfeit

	kind string
}

// particulars matches what differs between two cases of one mistake: quoted
// answers, squares and numbers. Without them there are few reasons, which
// bounds the memory that the groups take.
var particulars = regexp.MustCompile(`".*"|\w*\d\w*`)

// Count returns how many games were forfeited.
func (f Forfeits) Count() int64 {
	var count int64
	for _, group := range f {
		count += group.Count
	}
	return count
}

func (f *Forfeits) add(game int64, forfeit bot.Forfeit) {
	kind := particulars.ReplaceAllString(forfeit.Reason, "")
	i := slices.IndexFunc(*f, func(group ForfeitGroup) bool { return group.kind == kind })
	if i < 0 {
		i, *f = len(*f), append(*f, ForfeitGroup{kind: kind})
	}
	group := &(*f)[i]
	group.Count++
	if group.Count == 1 || game < group.Game {
		group.Game, group.First = game, forfeit
		slices.SortFunc(*f, func(a, b ForfeitGroup) int { return cmp.Compare(a.Game, b.Game) })
	}
}
