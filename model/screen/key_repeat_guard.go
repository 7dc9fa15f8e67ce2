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
type KeyRepeatGuard struct {
	since  time.Time
	settle time.Duration
}

// On starts guarding.
func (g *KeyRepeatGuard) On(env *Env) { *g = KeyRepeatGuard{env.Clock.Now(), SettleTime} }

// OnForRepeats guards only against the latest key or click coming again. Any other acts at once.
func (g *KeyRepeatGuard) OnForRepeats(env *Env) { *g = KeyRepeatGuard{since: env.Input.Latest.At} }

// Off stops guarding, once the player has shown that they are in control.
func (g *KeyRepeatGuard) Off() { *g = KeyRepeatGuard{} }

// Refusal returns advice for the player if msg is a key or a click that must be
// ignored, and otherwise "". A refused key restarts no wait, so steady tapping gets through.
func (g *KeyRepeatGuard) Refusal(env *Env, msg tea.Msg) string {
	press, waited := env.Input.Latest, env.InputTime().Sub(g.since)
	switch repeated := press.Key != "" && (press.Held() || press.gap < KeyRest && waited < KeyRest); {
	case g.since.IsZero(), !IsInput(msg):
		return ""
	// A held key cannot be told from a quickly tapped one, so the advice suits both.
	case repeated && press.Key == "enter":
		return "Enter again? Pause a moment, or press Space."
	case repeated && press.Key == " ":
		return "Space again? Pause a moment, or press Enter."
	case repeated:
		return "That key again? Pause a moment, or press Enter."
	case waited < g.settle, Clicked(msg) && press.gap < DoubleClick:
		return "Too quick: wait a moment and try again."
	default:
		return ""
	}
}
