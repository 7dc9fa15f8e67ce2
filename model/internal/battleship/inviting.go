package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

var keyCopy = screen.Bind("c", "copy the line", "c")

// inviting shows the host the line to send, until the guest connects.
type inviting struct {
	*game
	copied bool
}

func (s *inviting) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.Pressed(msg, screen.KeySelect) && s.guard.Refusal(s.env, msg) == "" {
		s.guard.On(s.env)
		return inviteClosed, nil
	}
	if screen.Pressed(msg, keyCopy) && len(s.hosting.Commands) > 0 {
		s.copied = true
		return nothing, screen.Copy(s.hosting.Commands[0])
	}
	return nothing, nil
}

func (s *inviting) View(page views.Page) views.Frame {
	return page.Invitation(views.Invitation{Contest: s.contest(), Commands: s.hosting.Commands, Fingerprint: s.hosting.Fingerprint, Copied: s.copied})
}

func (s *inviting) Keys() screen.KeyMap {
	if s.seen.Ready[s.seen.Seat] {
		return s.keyMap(keyCopy, screen.Described(screen.KeySelect, "go to the game meanwhile"))
	}
	return s.keyMap(keyCopy, screen.Described(screen.KeySelect, "place your fleet meanwhile"))
}
