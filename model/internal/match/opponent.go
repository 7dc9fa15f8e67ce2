package match

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
)

// Opponent is whoever sits in the other seat: a *Friend at this keyboard, the
// *Computer, a *Bot, a *Guest over SSH or, seen from the guest's side, the
// *Host. In a daily sea it is *Nobody.
type Opponent interface {
	// Begin is called as each game is taken up, with a seed for that game.
	Begin(seed engine.Seed) tea.Cmd
	// TakeTurn is called when the screen starts to wait for the opponent.
	TakeTurn() tea.Cmd
	// Update sees every message. Any move that it makes arrives as an Event.
	Update(msg tea.Msg) tea.Cmd
	// Close is called when the screen leaves the match.
	Close()
}

// passive is embedded by the opponents that the program does not move for.
type passive struct{ match *match }

func (passive) Begin(engine.Seed) tea.Cmd { return nil }
func (passive) TakeTurn() tea.Cmd         { return nil }
func (passive) Update(tea.Msg) tea.Cmd    { return nil }
func (p *passive) Close()                 { p.match.close() }
