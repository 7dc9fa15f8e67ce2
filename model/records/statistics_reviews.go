package records

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// measured is the notes on the game of a stats.Game.Index.
type measured struct {
	index int
	notes coach.Notes
}

// reviews works out the notes on one game at a time. Each answer starts the next.
type reviews struct {
	kept    library.Library
	games   []library.SavedGame // newest first
	known   map[int]coach.Notes // by stats.Game.Index, with the games that could not be read
	request screen.Request[measured]
}

func (r *reviews) game(index int) library.SavedGame { return r.games[len(r.games)-1-index] }

func (r *reviews) receive(msg tea.Msg) {
	if answer, ok := r.request.Answer(msg); ok {
		r.known[answer.index] = answer.notes
	}
}

// shooting returns the notes on a player's part in a game, or nil if they are not known.
func (r *reviews) shooting(game stats.Game) *coach.Shooting { return r.known[game.Index][game.Seat] }

// next drops a set's games that are too short to judge, fills in its aim as far
// as that is known, and starts on the newest game that lacks it, unless a
// command is running.
func (r *reviews) next(ctx context.Context, set *stats.RuleSet) (cmd tea.Cmd) {
	if set == nil {
		return nil
	}
	set.Latest = slices.DeleteFunc(set.Latest, func(game stats.Game) bool {
		return !coach.Judgeable(r.game(game.Index).Summary, game.Seat)
	})
	for i, game := range slices.Backward(set.Latest) {
		if shooting := r.shooting(game); shooting != nil {
			set.Latest[i].Aim = &shooting.Aim
		}
		if _, known := r.known[game.Index]; !known && !r.request.Waiting() {
			kept, id := r.kept, r.game(game.Index).ID
			cmd = r.request.Compute(ctx, func(ctx context.Context) (measured, error) {
				notes, err := coach.SavedNotes(ctx, kept, id)
				return measured{game.Index, notes}, err
			})
		}
	}
	return cmd
}

// mistakes returns the kinds of mistake in a set's games, the commonest first.
func (r *reviews) mistakes(set *stats.RuleSet) (kinds []views.MistakeKind) {
	if set == nil {
		return nil
	}
	var games []*coach.Shooting
	for _, game := range set.Latest {
		if shooting := r.shooting(game); shooting != nil {
			games = append(games, shooting)
		}
	}
	for _, kind := range coach.Commonest(games) {
		kinds = append(kinds, views.MistakeKind{
			Name: kind.Kind, Advice: kind.Advice, PerGame: float64(kind.Times) / float64(len(games)),
		})
	}
	return kinds
}
