package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/views"
)

// warReplay is the replay of a game of War.
type warReplay struct {
	pacer
	header record.Header
}

func openWarReplay(e *env, header record.Header, moves record.War) (screen, tea.Cmd) {
	r := warReplay{pacer: pacer{env: e, show: newPlayback(moves, e.Still), paused: true}, header: header}
	r.show.replay = true
	r.show.rewind(0)
	return r, nil
}

func (r warReplay) Update(msg tea.Msg) (screen, tea.Cmd) {
	press, _ := msg.(tea.KeyMsg)
	ended := r.show.stage == finished
	switch {
	case key.Matches(press, keyFirst):
		r.show.rewind(0)
		r.paused = true
	case key.Matches(press, keyPlay) && ended:
		r.show.rewind(0)
		r.paused = false
	case key.Matches(press, keyLeft) && ended:
		r.show.rewind(r.show.cards)
		r.paused = true
	case key.Matches(press, keyLeft):
		r.show.rewind(r.show.cards - 1)
		r.paused = true
	case !r.update(msg):
		return r, nil
	}
	cmd := r.schedule()
	return r, cmd
}

func (r warReplay) View(page views.Page) views.Frame {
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

func (r warReplay) footer() []key.Binding {
	return replayKeys(!r.paused && r.show.stage != finished, hint("+/-", "speed"))
}

func (r warReplay) help() views.Help {
	return views.Help{
		Topic: "replay",
		Rules: warRules(r.show.moves.Rules),
		Keys:  append(replayKeys(false, hint("+ -", "five speeds"))[:4], keyNextWar, keyMenu),
	}
}
