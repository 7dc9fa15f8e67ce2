package battleship

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var (
	keyCopy       = screen.Bind("c", "copy the line", "c")
	keyUnfinished = screen.Bind("g", "go on with that game", "g")
)

// inviting shows the host the line to send, until the guest connects.
type inviting struct {
	*game
	copied bool

	search     screen.Request[*library.SavedGame]
	unfinished *library.SavedGame
	withdrawn  bool // the host has chosen that one instead
}

func (s *inviting) Init() tea.Cmd {
	if s.Resumed { // only the host of a new game may have meant an unfinished one
		return nil
	}
	games := s.Env.Games
	hosted := func(game library.SavedGame) bool {
		return game.Players[engine.Two].Kind == record.Guest && !game.Outcome.Over()
	}
	today := s.Env.Today()
	return s.search.Ask(func() *library.SavedGame { return history.Latest(games, today, hosted) })
}

func (s *inviting) Update(msg tea.Msg) (event, tea.Cmd) {
	if game, ok := s.search.Answer(msg); ok {
		s.unfinished = game
	}
	if s.unfinished != nil && screen.Pressed(msg, keyUnfinished) {
		s.withdrawn = true
		return nothing, s.GoTo(screen.HostInstead{Game: *s.unfinished})
	}
	if screen.Pressed(msg, screen.KeySelect) && s.guard.Refusal(s.Env, msg) == "" {
		s.guard.On(s.Env)
		return inviteClosed, nil
	}
	if screen.Pressed(msg, keyCopy) && len(s.Hosting.Commands) > 0 {
		s.copied = true
		return nothing, screen.Copy(s.Hosting.Commands[0])
	}
	return nothing, nil
}

func (s *inviting) View(page views.Page) layout.Frame {
	if s.unfinished != nil {
		page.Notice = cmp.Or(page.Notice, "Your game with "+s.unfinished.Players[engine.Two].Name+" is unfinished. Press g to go on with it, under its old code.")
	}
	return page.Invitation(views.Invitation{GameHeader: s.contest(), Commands: s.Hosting.Commands, Fingerprint: s.Hosting.Fingerprint, Copied: s.copied})
}

func (s *inviting) Keys() screen.KeyMap {
	meanwhile := screen.Described(screen.KeySelect, "place your fleet meanwhile")
	if s.seen.Ready[s.seen.Seat] {
		meanwhile = screen.Described(screen.KeySelect, "go to the game meanwhile")
	}
	if s.unfinished != nil {
		return s.keyMap(keyUnfinished, keyCopy, meanwhile)
	}
	return s.keyMap(keyCopy, meanwhile)
}
