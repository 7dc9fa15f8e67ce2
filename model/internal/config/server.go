package config

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/views"
)

// DefaultListen is port 2222 on every interface.
const DefaultListen = ":2222"

// Invite is what brings a game's other player back, and so must stay out of a
// record that may be shared: where a hosted game listens and the code that lets
// its guest in, or a bot's command.
type Invite struct {
	Listen string `json:"listen"`
	Code   string `json:"code"`
	Bot    string `json:"bot,omitempty"`
}

// GuestSeat returns the app for a guest who has just connected, and a function
// to call once they have gone. It serves one guest at a time.
type GuestSeat func(theme *views.Theme, seed engine.Seed) (app tea.Model, leave func())

// Hosting is a port that is open for a guest.
type Hosting struct {
	Invite      Invite   // with the port and the code that are really in use
	Commands    []string // that a guest could connect with, likeliest first
	Fingerprint string   // of the host key
	Close       func()   // closes the port, without waiting
}

// Server lets guests in.
type Server interface {
	// Host opens a port. It makes up a code if the invite has none.
	Host(invite Invite, seat GuestSeat) (Hosting, error)
}
