package screen

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// SettleTime is how long a guarded screen ignores everything: a doubled or
// slapped key arrives within it.
const SettleTime = 250 * time.Millisecond

// KeyRepeatGuard keeps a held, doubled or slapped key, or a double click, from
// carrying through a screen that must be seen. The zero value is off.
type KeyRepeatGuard struct{ since time.Time }

// On starts guarding.
func (g *KeyRepeatGuard) On(env *Env) { g.since = env.Clock.Now() }

// Off stops guarding, once the player has shown that they are in control.
func (g *KeyRepeatGuard) Off() { g.since = time.Time{} }

// Refusal returns advice for the player if msg is a key or a click that must be
// ignored, and otherwise "".
func (g *KeyRepeatGuard) Refusal(env *Env, msg tea.Msg) string {
	press, isKey := msg.(tea.KeyMsg)
	switch repeated := env.Input.Repeated; {
	case g.since.IsZero(), !IsInput(msg):
		return ""
	// A held key cannot be told from a quickly tapped one, so the advice suits both.
	case repeated && isKey && press.Type == tea.KeyEnter:
		return "Enter again? Pause a moment, or press Space."
	case repeated && isKey && press.Type == tea.KeySpace:
		return "Space again? Pause a moment, or press Enter."
	case repeated && isKey:
		return "That key again? Pause a moment, or press Enter."
	case repeated, env.InputTime().Sub(g.since) < SettleTime:
		return "Too quick: wait a moment and try again."
	default:
		return ""
	}
}
