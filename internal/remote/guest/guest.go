// Package guest declares how the app lets somebody in over SSH. The app and
// the server both import it, so that neither needs the other.
package guest

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/views/draw"
)

// App returns the app for somebody who has just connected, and a function to call once
// they have gone. newcomer is nil for the guest who gets the seat, and there is one of
// those at a time. Any number of newcomers may find the seat taken.
type App func(theme *draw.Theme, seed engine.Seed, newcomer Newcomer) (app tea.Model, leave func())

// Hosting is a port that is open for a guest.
type Hosting struct {
	Invite      library.Invite // with the port and the code that are really in use
	Commands    []string       // that a guest could connect with, likeliest first
	Fingerprint string         // of the host key
	Close       func()         // closes the port, without waiting
}

// Server lets guests in.
type Server interface {
	// Host opens a port. It makes up a code if the invite has none.
	Host(invite library.Invite, app App) (Hosting, error)
}

// Newcomer is the connection of somebody who found the seat taken.
type Newcomer interface {
	// GuestAnswers pings the guest who had the seat then. It waits a moment at most.
	GuestAnswers() bool
	// ReplaceGuest takes the seat from that guest, unless another has done so first.
	ReplaceGuest() bool
	// TakeSeat takes the seat from whoever has it, and tells them so.
	TakeSeat()
}
