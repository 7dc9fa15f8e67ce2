package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

// Replay is the replay of a game of War.
type Replay struct {
	speedControl
	header record.Header
}

// NewReplay returns the replay of a record of War, or says why it is not legal.
func NewReplay(env *screen.Env, game record.Record) (*Replay, error) {
	if _, err := game.Summary(); err != nil { // a playback trusts its moves
		return nil, err
	}
	r := &Replay{speedControl: speedControl{env: env, show: newPlayback(*game.War, env.Display().NoAnimation), paused: true}, header: game.Header}
	r.show.replay = true
	r.show.rewind(0)
	return r, nil
}

// Init implements screen.Screen.
func (*Replay) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (r *Replay) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	switch ended := r.show.stage == finished; {
	case screen.Pressed(msg, screen.KeyHome):
		r.show.rewind(0)
		r.paused = true
	case screen.Pressed(msg, widget.KeyPlay) && ended:
		r.show.rewind(0)
		r.paused = false
	case screen.Pressed(msg, screen.KeyLeft) && ended:
		r.show.rewind(r.show.cards)
		r.paused = true
	case screen.Pressed(msg, screen.KeyLeft):
		r.show.rewind(r.show.cards - 1)
		r.paused = true
	case !r.update(msg):
		return nil, nil
	}
	return nil, r.schedule()
}

// View implements screen.Screen.
func (r *Replay) View(page views.Page) views.Frame {
	if r.show.stage == finished && r.show.game.Outcome().Over() {
		view := r.show.ending(r.header)
		view.Progress = 1
		return page.WarOver(view)
	}
	view := r.view(r.header.Names())
	view.Detail = "replay · " + view.Detail
	if r.show.stage == finished {
		view.Caption = "The game has got no further than this."
	}
	return page.War(view)
}

// Keys implements screen.Screen.
func (r *Replay) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: widget.ReplayKeys(!r.paused && r.show.stage != finished, screen.Hint("+/-", "speed"), r.env.Back, screen.KeyHelp),
		Full:  widget.ReplayKeys(false, widget.KeyFaster, widget.KeySlower, keyNextWar, r.env.Back),
	}
}

// Help implements screen.Screen.
func (r *Replay) Help() screen.Help {
	return screen.Help{Topic: "replay", Paragraphs: words.WarRules(r.show.moves.Rules)}
}
