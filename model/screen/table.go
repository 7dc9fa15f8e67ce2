package screen

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/sea"
)

// KeyOtherBoard turns to the other board, in a window that holds only one.
var KeyOtherBoard = Bind("tab", "the other board", "tab")

// TurnNumber returns the number of the turn in which shooter fires after these
// volleys. A turn holds both players' shots.
func TurnNumber(volleys []battleship.Volley, shooter engine.Seat) int {
	changes := 0
	for _, volley := range slices.Backward(volleys) {
		if volley.Seat != shooter {
			changes, shooter = changes+1, volley.Seat
		}
	}
	return changes/2 + 1
}

// PublicBoard returns owner's sea as anybody may see it, with the impact of the latest volley there.
func PublicBoard(seen table.State, owner engine.Seat, impact Animation) sea.Board {
	board := sea.Board{
		Title: words.Waters(seen.Names[owner]),
		Owner: owner,
		Side:  seen.Rules.Side(),
		Sea:   seen.Seas[owner],
		Ships: seen.Revealed[owner],
	}
	for _, volley := range seen.Volleys {
		if volley.Seat != owner {
			board.Last, board.Impact = volley.Shots, impact.Progress
		}
	}
	return board
}

// Feed sends a screen a message whenever its table has an update for it.
type Feed struct {
	from   *table.Subscription
	signal chan struct{}
}

type feedMsg struct{ signal chan struct{} }

// Start begins to wait for updates.
func (f *Feed) Start(env *Env, from *table.Subscription) tea.Cmd {
	signal := make(chan struct{}, 1)
	*f = Feed{from, signal}
	from.OnUpdate(func() {
		select {
		case signal <- struct{}{}:
		default:
		}
	})
	return f.Update(env, feedMsg{signal})
}

// Update waits again, if msg is the feed's own.
func (f *Feed) Update(env *Env, msg tea.Msg) tea.Cmd {
	if fed, ok := msg.(feedMsg); !ok || fed.signal != f.signal || f.from.Ended() {
		return nil
	}
	return env.Clock.When(f.signal, msg)
}
