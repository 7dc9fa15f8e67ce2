package battleship

import (
	"context"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
)

var tipKeys = struct{ tip, heatMap key.Binding }{
	tip:     screen.Bind("t", "tip", "t"),
	heatMap: screen.Bind("m", "heat map", "m"),
}

// tips gives a player advice on where to shoot. It studies the other sea in a
// command, from what that seat can see of it.
type tips struct {
	heatMap [2]bool // who has turned it on

	request  screen.Request[*ai.Position]
	sea      [battleship.Squares]battleship.Mark // as it was asked about
	seat     engine.Seat                         // who asked
	position *ai.Position                        // the latest answer for that seat
	ready    bool                                // position answers the latest question
}

// study starts studying the other sea, unless that is done or under way.
func (t *tips) study(ctx context.Context, seen table.State) tea.Cmd {
	other := seen.Seat.Other()
	sea := seen.Seas[other]
	if (t.ready || t.request.Waiting()) && t.seat == seen.Seat && t.sea == sea.Marks {
		return nil
	}
	if t.seat != seen.Seat {
		t.position = nil
	}
	t.sea, t.seat, t.ready = sea.Marks, seen.Seat, false
	return t.request.Compute(ctx, func(ctx context.Context) (*ai.Position, error) {
		return coach.Study(ctx, seen.Rules, sea, seen.Players[other])
	})
}

// update takes the answer, if msg is the one that is awaited.
func (t *tips) update(msg tea.Msg) {
	if position, ok := t.request.Answer(msg); ok {
		t.position, t.ready = position, true
	}
}

// keepHeatMap brings the heat map up to date, if the seat has it on.
func (t *tips) keepHeatMap(ctx context.Context, seen table.State) tea.Cmd {
	if !t.heatMap[seen.Seat] {
		return nil
	}
	return t.study(ctx, seen)
}

// heat returns the chances to draw for a seat, or nil.
func (t *tips) heat(seat engine.Seat) *[battleship.Squares]float64 {
	if !t.heatMap[seat] || t.seat != seat || t.position == nil {
		return nil
	}
	return &t.position.Chances
}
