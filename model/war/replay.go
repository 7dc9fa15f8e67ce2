package war

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// Replay is the replay of a game of War.
type Replay struct{ machine }

// NewReplay returns the replay of a record of War, or says why it is not legal.
func NewReplay(env *screen.Env, saved record.Record) (*Replay, error) {
	if _, err := saved.Summary(); err != nil { // a playback trusts its moves
		return nil, err
	}
	show := newPlayback(*saved.War, env.Display().NoAnimation)
	show.replay = true
	return &Replay{machine{game: &game{Base: screen.Base{Env: env}, header: saved.Header, show: show, paused: true}}}, nil
}

// Init implements tea.Model.
func (r *Replay) Init() tea.Cmd { return r.follow(rewound) }

// Update implements tea.Model.
func (r *Replay) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	r.Resize(msg)
	switch {
	case screen.Pressed(msg, screen.KeyHome):
		return r, r.rewind(0, true)
	case screen.Pressed(msg, screen.KeyPlay) && r.show.ended:
		return r, r.rewind(0, false)
	case screen.Pressed(msg, screen.KeyLeft) && r.show.ended:
		return r, r.rewind(r.show.cards, true)
	case screen.Pressed(msg, screen.KeyLeft):
		return r, r.rewind(r.show.cards-1, true)
	}
	happened, cmd := r.state.Update(msg)
	return r, tea.Batch(cmd, r.follow(happened))
}

// View implements tea.Model.
func (r *Replay) View() string { return screen.Frame(r).String() }

// rewind goes back to where the given number of cards had been shown.
func (r *Replay) rewind(cards int, paused bool) tea.Cmd {
	r.show.rewind(cards)
	r.paused = paused
	return r.follow(rewound)
}

// Keys implements screen.Screen.
func (r *Replay) Keys() screen.KeyMap {
	step, jump, play := screen.Hint("←→", "step"), screen.Hint("home end", "jump"), screen.PlayKey(!r.paused && !r.show.ended)
	return screen.KeyMap{
		Short: []key.Binding{step, play, jump, screen.Hint("+/-", "speed"), r.Env.Back, screen.KeyHelp},
		Full:  []key.Binding{step, screen.KeyPlay, jump, screen.KeyFaster, screen.KeySlower, keyNextWar, r.Env.Back},
	}
}

// Help implements screen.Screen.
func (r *Replay) Help() screen.Help {
	return screen.Help{Topic: "replay", Paragraphs: words.WarRules(r.show.moves.Rules)}
}
