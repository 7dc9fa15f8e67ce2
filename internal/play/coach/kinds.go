package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

// MistakeKind is one kind of mistake, as often as it was made in some games.
type MistakeKind struct {
	Kind, Advice string
	Times        int
	Cost         float64
}

// ByKind adds up the mistakes of some games by kind, the costliest kind first.
func ByKind(games ...*Shooting) (kinds []MistakeKind) {
	for _, game := range games {
		for _, mistake := range game.Mistakes {
			i := slices.IndexFunc(kinds, func(h MistakeKind) bool { return h.Kind == mistake.Kind })
			if i < 0 {
				i, kinds = len(kinds), append(kinds, MistakeKind{Kind: mistake.Kind, Advice: mistake.Advice})
			}
			kinds[i].Times++
			kinds[i].Cost += mistake.Cost
		}
	}
	slices.SortStableFunc(kinds, func(a, b MistakeKind) int { return cmp.Compare(b.Cost, a.Cost) })
	return kinds
}

// Recent returns how the named person fired in the last few games that they finished before a time.
func Recent(ctx context.Context, kept library.Library, name string, before time.Time) ([]*Shooting, error) {
	const most = 5
	var games []*Shooting
	for part := range history.PartsOf(kept, name) {
		if !part.Played.Before(before) || !Judgeable(part.Summary, part.Seat) {
			continue
		}
		notes, err := SavedNotes(ctx, kept, part.ID)
		if err != nil {
			return nil, err
		}
		if shooting := notes[part.Seat]; shooting != nil {
			games = append(games, shooting)
		}
		if len(games) == most {
			break
		}
	}
	return games, nil
}
